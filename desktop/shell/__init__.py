"""What surrounds the panels: tab bar, menus, dialogs and files."""
