import pytest

from tests.rules.sitting import Sitting


@pytest.fixture
def play():
    """Ana and Bram, each with 16 HP, no armor, every stat at 0 and 3 supplies."""
    sitting = Sitting("stonetop")
    sitting.add("Ana", supplies=3, pronouns="she/her")
    sitting.add("Bram", supplies=3)
    with sitting.campaign:
        yield sitting
