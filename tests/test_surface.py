"""A program written against one release keeps working in every later one."""

from pathlib import Path

from tests.surface import surface


def test_all_that_was_promised_is_still_there():
    promised = set(Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines())
    assert promised - set(surface()) == set(), "This breaks a promise. Mend the code, and leave surface.txt as it is."
