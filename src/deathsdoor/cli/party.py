"""The party at a glance, and one character's whole sheet."""

from itertools import groupby

from rich.text import Text

from deathsdoor.cli.screen import Screen
from deathsdoor.core.state import Character
from deathsdoor.core.text import clean
from deathsdoor.games.common.state import Foe
from deathsdoor.presenters.actions import as_typed
from deathsdoor.presenters.foes import ShownFoe, creature, kind_now, shown_foe
from deathsdoor.presenters.overview import overview, whole_sheet
from deathsdoor.presenters.party import ShownCard, Vitals
from deathsdoor.table.viewers import View

BAR = 16
BESIDE_NAME = BAR + len("   20/20 HP  retired, away")
CONDITION_STYLES = {"up": "green", "out": "yellow", "dying": "bold red", "doomed": "bold red"}
HEALTH_STYLES = {"hale": "green", "hurt": "yellow", "low": "red"}


def print_party(screen: Screen, view: View) -> None:
    party = overview(view)
    screen.say(Text(clean(party.title.name), "bold") + Text(f"  {' · '.join(party.title.facts)}", "dim"))
    if not party.characters:
        screen.say("Nobody is here yet.", indent=2)
        need = "--playbook PLAYBOOK" if party.has_playbooks else "--max-hp N"
        screen.command(f"{screen.program} add NAME {need}")
    names = [*(who.vitals.name for who in party.characters), *(foe.name for foe, _ in party.foes)]
    lengths = (Text(name).cell_len for name in names)
    width = max((length for length in lengths if length + BESIDE_NAME <= screen.console.width), default=0)
    for who in party.characters:
        screen.say()
        _print_vitals(screen, who.vitals, width)
        screen.say(" · ".join(who.facts), "dim", 2)
        for card in who.cards:
            screen.say(_title(card) + Text(f"  {clean(card.text)}" if card.text else "", "dim"), indent=2)
        _print_epitaph(screen, who.epitaph)
    if party.foes:
        screen.heading("Foes")
    for kind, alike in groupby(party.foes, lambda each: each[1]):
        for foe, _ in alike:
            _print_foe(screen, foe, width)
        screen.rows(kind.rows)


def print_foe(screen: Screen, foe: Foe) -> None:
    _print_foe(screen, shown_foe(foe), 0)
    screen.rows(creature(kind_now(foe)).rows)


def _print_foe(screen: Screen, foe: ShownFoe, width: int) -> None:
    if foe.vitals:
        _print_vitals(screen, foe.vitals, width)
    else:
        screen.say(f"{foe.name}  {foe.health}", "bold")
    if foe.marks:
        screen.say(", ".join(foe.marks), "dim", 2)
    if foe.members:
        screen.say(f"run as one, {foe.members}", "dim", 2)


def print_sheet(screen: Screen, view: View, who: Character) -> None:
    sheet = whole_sheet(view, who)
    _print_vitals(screen, sheet.summary.vitals, 0)
    screen.say(" · ".join(sheet.summary.facts), "dim", 2)
    scores = [f"{stat.upper()} {score:+}" for stat, score in sheet.scores]
    across = 4 if len(scores) > 6 else 6
    screen.rows(tuple(scores[start : start + across]) for start in range(0, len(scores), across))
    for card in sheet.summary.cards:
        screen.say(_title(card), indent=2)
        if card.text:
            screen.say(card.text, indent=4)
        screen.offers((as_typed(view, each) for each in card.actions), 4)
    for text in sheet.healed:
        screen.say(f"healed: {text}", "dim", 2)
    _print_epitaph(screen, sheet.summary.epitaph)


def _print_epitaph(screen: Screen, epitaph: str) -> None:
    if epitaph:
        screen.say(f"“{epitaph}”", "italic", 2)


def _title(card: ShownCard) -> Text:
    kind = Text(f"secret {card.kind}: ", "magenta") if card.secret else Text(f"{card.kind}: ", "dim")
    return kind + Text(clean(card.title), "red" if card.kind in ("wound", "debility") else "bold")


def _print_vitals(screen: Screen, vitals: Vitals, width: int) -> None:
    """A name too long to share a line with its bar gets one of its own."""
    name = Text(clean(vitals.name), "bold")
    if name.cell_len + BESIDE_NAME > screen.console.width:
        screen.say(name)
        name = Text()
    name.pad_right(max(width - name.cell_len, 0))
    filled = -(-BAR * vitals.hp // vitals.max_hp)
    full, empty = "#." if screen.console.options.ascii_only else "█░"
    away = any(badge.kind == "away" for badge in vitals.badges)
    line = Text.assemble(
        name,
        "  ",
        (full * filled, HEALTH_STYLES[vitals.health]),
        (empty * (BAR - filled), "dim"),
        f" {vitals.hp:>2}/{vitals.max_hp:<2} HP  ",
        (vitals.condition, CONDITION_STYLES.get(vitals.condition, "dim")),
        (", away" if away else "", "dim"),
    )
    screen.say(line)
