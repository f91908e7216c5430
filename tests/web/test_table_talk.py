"""No id, option name, flag or word of the other game reaches a page, from any form, menu, choice, card or result."""

import json
import re
from collections import Counter
from contextlib import suppress
from html.parser import HTMLParser

import msgspec
import pytest
from msgspec.structs import replace

from deathsdoor import moves
from deathsdoor.core.dice import Dice
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import fields_of, offer
from deathsdoor.core.state import Pending
from deathsdoor.games import credits
from deathsdoor.games.adventum.hooks import BARGAINS
from deathsdoor.games.interface.game import Owed
from deathsdoor.games.stonetop.rulebook import PLAYBOOK_MOVES
from deathsdoor.games.stonetop.state import PLAYBOOKS, Insert
from deathsdoor.games.stonetop.state.questions import AnyAbout
from deathsdoor.games.stonetop.traits import TRAITS, markable
from deathsdoor.presenters import menus, rests
from deathsdoor.presenters.actions import action
from deathsdoor.presenters.choices import shown_choice
from deathsdoor.presenters.forms import form_for
from deathsdoor.presenters.party import shown_card
from deathsdoor.table.commands import checked
from deathsdoor.table.table import Table
from deathsdoor.web.views.templates import draw_afresh
from tests.offers import move_from
from tests.web.clients import offers_in

PLUMBING = r"\bid:\d|supplies:\d|(?<![\w-])--[a-z]|`|[a-z]_[a-z]|[{}]|\bNone\b(?= ?[:,.])|^(Press|Hold|Promote)$"
ALSO_ENGLISH = {"cross-off"}
OTHER_GAMES_WORDS = {
    "stonetop": r"(?i:adventum|leverage|attribute)|\bAL\b",
    "adventum": r"(?i:stonetop|advantage|playbook|debilit|supplies|messy|prosperity|follower)|\bGM\b",
}


class Loaded(Dice):
    """Every die shows its lowest face, a middling one, or its highest: a miss, a weak hit or a strong one."""

    def __init__(self, height):
        self.height = height

    def throw(self, throw, why):
        return (max(round(throw.sides * self.height), 1),) * throw.count


LUCK = (Loaded(0), Loaded(0.6), Loaded(1))
OUT_OF_THE_WAY = (
    moves.AskToTend("Ana", "dazed"),
    moves.Press("Ana", "a gash", danger=True),
    moves.Press("Ana", "a gash", offer="weakened"),
    moves.Roll("Ana", "martial"),
    moves.Strike("Ana", "Wolf"),
)
"""Moves that no menu or card of the GM's offers as they stand."""


def words_of(html):
    """Each run of text that someone could see or hear. A sheet's empty pane is hidden, and so is its tab."""
    for pane, id in re.findall(r'(<section class="pane" id="([a-z]+)"[^>]*></section>)', html):
        html = re.sub(f'<label id="tab-{id}">.*?</label>', "", html.replace(pane, ""))
    found, parser = [], HTMLParser()
    parser.handle_data = found.append
    parser.handle_starttag = lambda _, attributes: found.extend(
        value for name, value in attributes if name in ("aria-label", "placeholder", "title")
    )
    parser.feed(html)
    return [text.strip() for text in found if text.strip()]


def seated(game, *setup):
    with Table.create(None, "Thaw", game) as table:
        for move in setup:
            table.play(move, LUCK[0])
        return table.view()


def changed(view, name, **changes):
    characters = tuple(replace(who, **changes) if who.name == name else who for who in view.campaign.characters)
    return view._replace(campaign=replace(view.campaign, characters=characters))


ENDLESS = ("fill-in", "new-move", "level")
"""Choices whose answers each lead to another of their kind, in too many orders to try."""


def hurt(name):
    return moves.Damage(name, "5"), moves.Wound(name, "a gash"), moves.Wound(name, "a limp", permanent=True)


def stonetop_tables():
    """Ana as each playbook with all of its moves, and as each insert with all that it can mark."""
    others = (
        moves.Add("Bryn", "blessed", supplies=3, gear=("bedroll", "mess-kit"), moves=("healers-arts",)),
        moves.Add("Hound", max_hp=6, follower_of="Ana"),
        moves.Foe("Wolf", hp=30, attacks=("bite d6",)),
        *hurt("Ana"),
        moves.Debility("Ana", "dazed"),
        moves.Tend("Ana", "gash", needs=("supplies:2", "defy-danger", "know-things", "camp")),
        moves.Plan("Ana", "limp", "walk again", needs=("supplies", "defy-danger")),
        moves.Wound("Ana", "one eye", permanent=True),
        moves.Promote("Ana", "gash"),
        moves.OwnMove("Ana", "Stone Skin", armor=1, when="state", pool="Stock"),
        *(moves.Pool("Ana", pool, set=3) for pool in ("Stock", "XP", "Resolve", "Readiness", "Command", "Presence")),
    )
    for playbook in PLAYBOOKS:
        held = tuple(id for id in PLAYBOOK_MOVES if TRAITS[id].playbook in (playbook, ""))
        ana = moves.Add("Ana", playbook, supplies=4, moves=held, weapons=("sword", "bow"), gear=("shield",))
        yield seated("stonetop", ana, *others)
    plain = seated("stonetop", moves.Add("Ana", "fox"), *others)
    for kind in ("revenant", "ghost", "thrall"):
        marked = tuple(trait.id for trait in markable(kind))
        yield changed(plain, "Ana", insert=Insert(kind, marked=marked, tasks=("dig",), favor=2, fury=2))
        yield after(plain, moves.Insert("Ana", kind), LUCK[0])[0]


def adventum_tables():
    spells = (moves.Learn("Ana", spell, magical=True) for spell in ("Spark", "Mend", "Hush", "Gust", "Glow"))
    ana = moves.Add("Ana", max_hp=20), *spells, moves.Learn("Ana", "Ward", on_death=True)
    plain = seated("adventum", *ana, moves.Foe("Wolf", hp=30, attacks=("bite d6",)), *hurt("Ana"))
    return plain, changed(plain, "Ana", bargains=tuple(BARGAINS), fear="wolves")


def after(view, move, dice):
    play = view.reading(dice)
    view.game.book.play(play, checked(view.game, move))
    return view._replace(campaign=play.campaign), play.lines


class Walk:
    """Opens every form that is offered, plays it with its first picks, and answers every choice in every way."""

    def __init__(self):
        self.words, self.choices, self.done, self.asked = {}, set(), set(), Counter()

    def hear(self, where, *texts):
        self.words.update(dict.fromkeys(texts, where))

    def look(self, view, where, html):
        self.hear(where, *words_of(html))
        for route, move in offers_in(html):
            self.take(view, move, route == "form")

    def take(self, view, move, opens_form):
        if (key := (move, opens_form)) in self.done:
            return
        self.done.add(key)
        start = json.loads(move)
        if opens_form:
            start = self.open(view, start)
        if start and start["do"] not in ("undo", "redo", "boost", "remove", "set"):
            self.play(view, start)

    def open(self, view, start):
        """Gives what someone who took the first of everything would send, if it has anything to send."""
        if rest := rests.rest(view, view.game.commands[start["do"]]):
            self.look(view, start["do"], draw_afresh("camp.camp", rest))
            return start | {"names": [row.name for row in rest.rows]}
        form = form_for(view, start)
        self.look(view, f"the form for {start['do']}", draw_afresh("forms.form", form))
        needed = {field.name: field.type for field in fields_of(view.game.commands[start["do"]]) if field.required}
        first = {each.name: each.candidates[0].value if each.candidates else "2" for each in form.inputs}
        as_typed = {str: str, int: int, tuple: lambda word: [word]}
        typed = {name: as_typed[needed[name]](word) for name, word in first.items() if name in needed}
        return json.loads(form.move) | typed if form.submit else None

    def play(self, view, start):
        for dice in LUCK if view.game.commands[start["do"]].info.rolls else LUCK[:1]:
            self.play_with(view, start, dice)

    def play_with(self, view, start, dice):
        try:
            now, lines = after(view, move_from(start), dice)
        except Refused as refusal:
            self.hear(f"a refusal of {start['do']}", str(refusal))
            return
        for line in lines:
            self.hear(f"the story of {start['do']}", line.text, *(each.label for each in line.offers))
        for owed in now.game.owed(now.campaign):
            self.settle(now, owed)

    def settle(self, view, owed):
        choice = owed.choice
        if (key := (owed.text, choice and tuple(choice.options))) in self.done:
            return
        if choice and choice.id.startswith(ENDLESS):
            if self.asked[choice.id] >= 3:
                return
            self.asked[choice.id] += 1
        self.done.add(key)
        self.hear("what is owed", owed.text, *(each.label for each in owed.offers))
        if not choice:
            for each in owed.offers:
                self.play(view, each.move)
            return
        self.read(view, owed)
        ids = [option.id for option in choice.options]
        for place, option in enumerate(choice.options or [None]):
            text = "" if option and not option.text else next(iter(choice.suggestions), "some words")
            picks = tuple((ids * 2)[place : place + choice.pick])
            self.play(view, offer("", moves.Choose(choice.character, picks, text, choice.id)).move)

    def read(self, view, owed):
        self.choices.add(owed.choice.id)
        drawn = draw_afresh("choices.choice", shown_choice(view, owed), "here")
        self.hear(f"the choice {owed.choice.id}", *words_of(drawn))

    def stage(self, view, kind):
        """Puts a choice that the walk didn't come to before Ana."""
        ana, other = view.find("Ana"), view.campaign.characters[-1]
        old = {"kind": kind, "others": [other.id], "thing": "dazed", "tier": "weak", "amount": 1, "tags": ["dazed"]}
        about = view.game.upgrades.about_from_2(old)
        saved = {"kind": kind, "about": about, "text": "some words"}
        pending = msgspec.convert(saved, Pending[AnyAbout])
        self.read(view, Owed(ana.id, "", False, (), view.game.book.questions[kind].put(view.campaign, ana, pending)))

    def menu(self, view, menu):
        self.look(view, "a menu", draw_afresh("menus.for_character", menu))
        for each in (each for each in menu.entries if each.does == "submenu"):
            self.menu(view, menus.opened(menu, [each.label]))

    def table(self, view, everyone):
        self.done.clear()
        self.asked.clear()
        if everyone:
            night, add, rests, others = menus.for_table(view)
            self.look(view, "the table's menu", draw_afresh("menus.moves", (night, add, *rests, *others)))
        self.play(view, {"do": "night"})
        for who in view.campaign.characters if everyone else [view.find("Ana")]:
            self.play(view, {"do": "damage", "name": who.name, "dice": "60"})
            self.menu(view, menus.for_character(view, who))
            cards = tuple(shown_card(view, who, card) for card in view.game.cards(view.campaign, who))
            self.look(view, "a card", draw_afresh("sheet.cards", cards))
            self.hear("a sheet", *view.game.summary(view.campaign, who))
        display, ana = view.game.display, view.find("Ana")
        for each in (*display.deeds(view.reading(), ana), *display.seldom(ana), *display.for_party()):
            self.hear("a button", each.label)
            self.take(view, action(view, each).move, True)
        for attack in view.game.fighting.actions(view.campaign, ana):
            self.take(view, action(view, attack.offer).move, True)
        for move in (move for move in OUT_OF_THE_WAY if view.game.has(type(move))):
            self.take(view, action(view, offer("", move)).move, True)
        for owed in view.game.owed(view.campaign):
            self.settle(view, owed)


@pytest.mark.parametrize("game, tables", [("stonetop", stonetop_tables), ("adventum", adventum_tables)])
def test_pages_say_only_what_a_person_at_the_table_would(game, tables):
    walk = Walk()
    for place, view in enumerate(tables()):
        walk.table(view, everyone=place == 0)
    for kind in set(view.game.book.questions) - walk.choices:
        with suppress(Refused):  # it is about something that no stand-in will do for
            walk.stage(view, kind)
    assert not (faults := faults_in(view.game, walk.words)), "\n".join(faults)


@pytest.mark.parametrize("game, name", [("stonetop", "Wren"), ("adventum", "Quill")])
def test_the_pages_of_a_bad_night_say_only_what_a_person_at_the_table_would(host, game, name):
    table = host(None)
    table.gm.post("new", name="", game=game, sample=1)
    guest, player, screen = table.person("play"), table.player(name), table.person("screen")
    pages = [table.gm.post("menu"), table.gm.post("rulings"), table.gm.post("foes"), guest.get()]
    pages += [table.gm.post("menu", part=part) for part in ("rests", "settings", "files")]
    for _ in ("on their feet", "dying"):
        pages += [table.gm.get(), table.gm.get(f"?sheet={table.id_of(name)}"), player.get(), screen.get()]
        table.gm.play(moves.Damage(name, "60"))
    assert all(page.status_code == 200 for page in pages)
    words = {text: page.url.path for page in pages for text in words_of(page.text)}
    assert not (faults := faults_in(table.room.now.game, words)), "\n".join(faults)


def faults_in(game, words):
    book, kinds = game.book, game.commands.values()
    listed = (word for kind in kinds for field in fields_of(kind) for word in game.words(field.info.of))
    ids = {*book.rules, *book.questions, *book.house_rules, *TRAITS, *BARGAINS, *listed} - {"cross-off"}
    hyphenated = "|".join(rf"\b{id}\b" for id in ids if re.fullmatch(r"[a-z]+(-[a-z]+)+", id))
    wrong = re.compile("|".join([PLUMBING, OTHER_GAMES_WORDS[book.id], hyphenated]))
    return [f"{where}: {text}" for text, where in words.items() if wrong.search(text) and credits() not in text]
