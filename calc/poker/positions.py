"""The names of the seats at a table, in the order of acting before the flop."""


def seat_names(players: int) -> list[str]:
    """
    >>> seat_names(2), seat_names(6), seat_names(8)[:3]
    (['SB', 'BB'], ['UTG', 'HJ', 'CO', 'BTN', 'SB', 'BB'], ['UTG', 'UTG+1', 'LJ'])
    """
    late = ["LJ", "HJ", "CO", "BTN", "SB", "BB"]
    if players < len(late):
        return late[len(late) - players :]
    early = ["UTG", *(f"UTG+{step}" for step in range(1, players - len(late)))]
    return early + late[len(late) - (players - len(early)) :]
