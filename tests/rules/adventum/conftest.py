import pytest

from tests.rules.sitting import Sitting


@pytest.fixture
def play():
    """Ana, with 16 HP, no armor and every attribute at 0."""
    sitting = Sitting("adventum")
    sitting.add("Ana", pronouns="she/her")
    with sitting.campaign:
        yield sitting
