"""Scenes that draw as many kinds of control as they can. Each is the moves that follow the sample party's arrival."""

from deathsdoor import moves

FIGHT = (
    (
        moves.Set(
            "Maelis", weapons=("sword", "maul", "javelins"), moves=("payback", "blood-soaked-past", "battle-joy")
        ),
        (),
    ),
    (moves.Pool("Maelis", "XP", set=8), ()),
    (moves.Add("Crew", max_hp=6, count=2, follower_of="Maelis"), ()),
    (moves.Wound("Maelis", "a gashed thigh", "bleeding"), ()),
    (moves.Wound("Wren", "a bite", "infection", secret=True), ()),
    (moves.Wound("Wren", "a sprain"), ()),
    (moves.AskToTend("Wren", "sprain", "a splint"), ()),
    (moves.Debility("Maelis", "weakened"), ()),
    (moves.Threat("The Hagr", new=True, type="villain", doom="the village burns", portents=("smoke", "flames")), ()),
    (moves.Foe("Wolf", count=2, hp=12, attacks=("bite d8",)), ()),
    (moves.Defend("Maelis"), (6, 6)),
    (moves.Strike("Wolf 1", "Maelis"), (7,)),
)
DOOR = (
    (moves.Damage("Tegan", "40"), ()),
    (moves.Die("Tegan"), ()),
    (moves.Wound("Osric", "a lost eye", permanent=True), ()),
    (moves.Debility("Osric", "dazed"), ()),
    (moves.Night(), ()),
    (moves.Damage("Osric", "40"), ()),
)
THRALL = (
    (moves.Insert("Osric", "thrall"), ()),
    (moves.Choose("Osric", ("red-wrath",), choice="thrall-mark"), ()),
    (moves.Pool("Osric", "Favor", set=3), ()),
    (moves.Foe("Wolf", hp=12, attacks=("bite d8",)), ()),
)
BOG = (
    (moves.Wound("Quill", "cracked ribs", "broken"), ()),
    (moves.Damage("Quill", "3"), ()),
    (moves.Damage("Juniper", "40"), ()),
)
