"""A sample Stonetop party, and what befalls it."""

from deathsdoor.games.interface.samples import Samples
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.moves import Clash
from deathsdoor.games.stonetop.harm.moves import Aid, Debility
from deathsdoor.games.stonetop.recovery.moves import Camp, Convalesce, Recover, Tend


def _stats(*scores: int) -> dict[str, int]:
    return dict(zip(("str", "dex", "int", "wis", "con", "cha"), scores, strict=True))


SAMPLES = Samples(
    party=(
        moves.Add("Maelis", playbook="heavy", armor=2, stats=_stats(2, 1, -1, 0, 1, 0), supplies=2, pronouns="she/her"),
        moves.Add(
            "Osric",
            playbook="seeker",
            stats=_stats(-1, 0, 2, 1, 0, 1),
            supplies=3,
            gear=("bedroll",),
            pronouns="he/him",
        ),
        moves.Add(
            "Tegan",
            playbook="blessed",
            stats=_stats(0, -1, 0, 2, 1, 1),
            supplies=4,
            gear=("mess-kit",),
            moves=("healers-arts",),
        ),
        moves.Add(
            "Wren",
            playbook="ranger",
            armor=1,
            stats=_stats(0, 2, 0, 1, 1, -1),
            supplies=2,
            gear=("bedroll",),
            pronouns="she/her",
        ),
    ),
    bad_night=(
        (moves.Set("Maelis", weapons=("battleaxe",)), ()),
        (moves.Set("Wren", weapons=("iron bow", "knife")), ()),
        (moves.Foe("crinwin", 3), ()),
        (moves.Strike("Crinwin 1", "Wren", attackers=3), (5,)),
        (moves.Wound("Wren", "a bite on the forearm", "infection"), ()),
        (moves.Strike("Wren", "Crinwin 3"), (6,)),
        (moves.Scene(), ()),
        (moves.Foe("cave bear"), ()),
        (moves.Strike("Maelis", "Cave bear"), (6,)),
        (moves.Strike("Cave bear", "Maelis"), (6,)),
        (moves.Wound("Maelis", "a gashed thigh", "bleeding"), ()),
        (Debility("Tegan", "dazed"), ()),
        (moves.Strike("Cave bear", "Osric"), (8,)),
    ),
    scene=(
        ("Dusk in the Great Wood. Something thin and pale drops from the branches.", moves.Foe("crinwin")),
        ("Wren goes for it with her knife.", Clash("Wren", "Crinwin", weapon="knife")),
        ("The noise has woken something far bigger.", moves.Foe("cave bear")),
        ("Maelis is the first thing that it sees.", moves.Strike("Cave bear", "Maelis")),
        ("Its claws go deep.", moves.Wound("Maelis", "a gashed thigh")),
        ("She answers with the axe.", moves.Strike("Maelis", "Cave bear", "battleaxe")),
        ("It swats Tegan aside.", Debility("Tegan", "dazed")),
        (
            "Then it rears over Osric, and comes down with all its weight.",
            moves.Damage("Osric", "2d6+14", source="Cave bear"),
        ),
        ("Wren drives it off with a burning branch.", moves.Remove("Cave bear")),
        ("The crinwin is forgotten in the dark.", moves.Remove("Crinwin")),
        ("Tegan kneels in the mud.", Aid("Tegan", "Osric", "packs the wound with moss")),
        ("The wood has gone quiet, but for the crows.", moves.Door("Osric")),
        ("They catch their breath.", Recover(("Maelis",), carer="Tegan")),
        ("Someone must see to that leg.", Tend("Maelis", "thigh", "needle and gut", ("camp",))),
        ("They get a fire going.", Camp()),
        ("At last the Stone shows above the trees, and they are home.", Convalesce(weeks=True, healer=True)),
    ),
)
