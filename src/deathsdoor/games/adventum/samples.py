"""A sample Adventum party, and what befalls it."""

from deathsdoor.games.adventum.moves import Learn, Wishes
from deathsdoor.games.common import moves
from deathsdoor.games.interface.samples import Samples

SAMPLES = Samples(
    party=(
        moves.Add("Juniper", max_hp=10, stats={"clever": 3, "magical": 2, "strong": -1}, pronouns="she/her"),
        moves.Add("Bertram", max_hp=14, armor=1, stats={"holy": 3, "martial": 2}, pronouns="he/him"),
        moves.Add("Quill", max_hp=12, stats={"dextrous": 2, "irreverent": 2, "holy": -1}),
        Learn("Juniper", "Ember Dart", magical=True),
        Learn("Bertram", "Parting Blessing", on_death=True),
        Wishes("Juniper", "Let it buy the others time. Next, a retired smuggler."),
    ),
    bad_night=(
        (moves.Damage("Bertram", "2d6", source="the bog troll"), (5, 4)),
        (moves.Wound("Bertram", "cracked ribs", "broken"), ()),
        (moves.Damage("Juniper", "2d6", source="the bog troll"), (3, 4)),
    ),
    scene=(
        ("The causeway ends in mist. Something heaves itself out of the bog.", moves.Roll("Quill", "dextrous")),
        ("Bertram steps in its way.", moves.Damage("Bertram", "2d4", source="the bog troll")),
        ("It throws half a tree at Juniper.", moves.Damage("Juniper", "2d6+8", source="the bog troll")),
        ("The water closes over her.", moves.Door("Juniper")),
        ("The troll sinks out of sight. Quill has one potion left.", moves.Heal("Bertram", "2d4+2")),
    ),
)
