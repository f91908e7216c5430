"""A sample party for each game, for the demo and for a first look at the live table."""

from deathsdoor import moves
from deathsdoor.core.dice import TypedDice
from deathsdoor.core.move import Move
from deathsdoor.table.table import Table


def _stats(*scores: int) -> dict[str, int]:
    return dict(zip(("str", "dex", "int", "wis", "con", "cha"), scores, strict=True))


PARTIES: dict[str, tuple[Move, ...]] = {
    "stonetop": (
        moves.Add("Maelis", "heavy", armor=2, stats=_stats(2, 1, -1, 0, 1, 0), supplies=2, pronouns="she/her"),
        moves.Add("Osric", "seeker", stats=_stats(-1, 0, 2, 1, 0, 1), supplies=3, gear=("bedroll",), pronouns="he/him"),
        moves.Add(
            "Tegan", "blessed", stats=_stats(0, -1, 0, 2, 1, 1), supplies=4, gear=("mess-kit",), moves=("healers-arts",)
        ),
        moves.Add(
            "Wren",
            "ranger",
            armor=1,
            stats=_stats(0, 2, 0, 1, 1, -1),
            supplies=2,
            gear=("bedroll",),
            pronouns="she/her",
        ),
    ),
    "adventum": (
        moves.Add("Juniper", max_hp=10, stats={"clever": 3, "magical": 2, "strong": -1}, pronouns="she/her"),
        moves.Add("Bertram", max_hp=14, armor=1, stats={"holy": 3, "martial": 2}, pronouns="he/him"),
        moves.Add("Quill", max_hp=12, stats={"dextrous": 2, "irreverent": 2, "holy": -1}),
        moves.Learn("Juniper", "Ember Dart", magical=True),
        moves.Learn("Bertram", "Parting Blessing", on_death=True),
        moves.Wishes("Juniper", "Let it buy the others time. Next, a retired smuggler."),
    ),
}

BAD_NIGHTS: dict[str, tuple[tuple[Move, tuple[int, ...]], ...]] = {
    "stonetop": (
        (moves.Damage("Wren", "d6 (hand)", source="a crinwin", attackers=3), (5,)),
        (moves.Wound("Wren", "a bite on the forearm", "infection"), ()),
        (moves.Scene(), ()),
        (moves.Damage("Maelis", "d10+2 (messy, 1 piercing)", source="the cave bear"), (8,)),
        (moves.Wound("Maelis", "a gashed thigh", "bleeding"), ()),
        (moves.Debility("Tegan", "dazed"), ()),
        (moves.Damage("Osric", "d10+2 (messy, 1 piercing)", source="the cave bear"), (10,)),
    ),
    "adventum": (
        (moves.Damage("Bertram", "2d6", source="the bog troll"), (5, 4)),
        (moves.Wound("Bertram", "cracked ribs", "broken"), ()),
        (moves.Damage("Juniper", "2d6", source="the bog troll"), (3, 4)),
    ),
}


def seat_party(table: Table) -> None:
    for move in PARTIES[table.game.book.id]:
        table.play(move, TypedDice(()))


def have_a_bad_night(table: Table) -> None:
    for move, faces in BAD_NIGHTS[table.game.book.id]:
        table.play(move, TypedDice(faces))
