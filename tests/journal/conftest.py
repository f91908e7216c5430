import pytest

from deathsdoor import Campaign, moves


@pytest.fixture
def path(tmp_path):
    """A closed campaign, alone in its folder. Vahid has 1,000 HP, so that each blow of 1 can be counted."""
    path = tmp_path / "campaigns" / "spring.deathsdoor"
    path.parent.mkdir()
    with Campaign.new("Spring", "stonetop", path) as campaign:
        campaign.play(moves.Add("Vahid", max_hp=1000))
    return path
