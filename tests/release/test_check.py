import sys

import pytest
from PySide6.QtGui import QImage

from desktop.shell.picture import png


def picture(text):
    image = QImage(4, 4, QImage.Format.Format_RGB32)
    image.fill(0)
    return png(image, text)


@pytest.mark.parametrize(
    "text", ["42.84 %", "Exact: all 1,712,304 boards, på svenska\n" * 3, "A♠", "A♠ K♥ 42.84 %\n" * 9]
)
def test_the_answer_is_read_from_each_kind_of_text_chunk(script, text):
    assert script("check").description(picture(text)).split() == text.split()


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for the program is a shell script")
@pytest.mark.parametrize(
    ("text", "status", "fault"),
    [
        ("42.84 % and 57.16 %. Exact: all 1,712,304 boards", 0, None),
        ("42.83 % and 57.16 %. Exact: all 1,712,304 boards", 0, "the answer lacks ['42.84']"),
        ("42.84 % and 57.16 %. Simulated: 1,712,304 deals", 0, "the answer lacks ['exact']"),
        ("42.84 % and 57.16 %. Exact: all 1,712,304 boards", 1, "exit status 1"),
    ],
)
def test_only_the_right_answer_and_a_clean_exit_pass(script, tmp_path, text, status, fault):
    (tmp_path / "shown.png").write_bytes(picture(text))
    program = tmp_path / "program"
    program.write_text(f"#!/bin/sh\ncp '{tmp_path}/shown.png' \"${{2#--screenshot=}}\"\nexit {status}\n")
    program.chmod(0o755)
    check = script("check")
    found = check.fault(program, *check.EQUITY)
    assert (found and found.partition(":")[0]) == fault
