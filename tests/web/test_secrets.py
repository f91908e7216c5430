"""A canary word goes into every secret field, and then every byte that a player can get is searched for it."""

import json

import pytest

from deathsdoor import Campaign, moves
from deathsdoor.games import every_command
from deathsdoor.web.callers import key_of
from tests.web.clients import offers_in, tags_in
from tests.web.menus import whole_menu

CANARY = "zzcanary"
SECRETS = [
    moves.Wound("Osric", f"a {CANARY} fever", "infection", secret=True),
    moves.Wound("Osric", f"a {CANARY} rot", permanent=True, secret=True),
    moves.Press("Osric", "fever", say=f"{CANARY} said", damage="1", worsen=f"a {CANARY} fever, worse", defy="con"),
    moves.Press("Osric", "fever", say=f"{CANARY} said", danger=True, offer="dazed"),
    moves.Defy("Osric", "wis"),
    moves.Tend("Osric", "fever", f"{CANARY} how", (f"{CANARY} herb", "camp")),
    moves.Tick("Osric", "fever", "herb"),
    moves.Plan("Osric", "rot", f"{CANARY} goal", (f"{CANARY} step",)),
    moves.Amend("Osric", "rot", f"a deep {CANARY} rot"),
    moves.Promote("Osric", "fever"),
    moves.Threat(CANARY, new=True, type="beast", instinct=CANARY, description=CANARY, stakes=(CANARY,)),
    moves.Threat(CANARY, doom=CANARY, portents=(CANARY, CANARY)),
    moves.Portent(CANARY),
    moves.Undo(),
    moves.Scene(),
    moves.Camp(),
    moves.Night(),
    moves.Convalesce(weeks=True, healer=True),
    moves.Wound("Osric", f"another {CANARY}", secret=True),
    moves.Damage("Osric", "3 (messy)"),
]
PREP = [
    moves.Foe(f"{CANARY} hag", hp=9, attacks=(f"{CANARY} d6",), keep=True),
    moves.KeptFoe(f"{CANARY} hag", instinct=CANARY),
    moves.Build(f"{CANARY} beast", attack=CANARY),
    moves.Affliction(f"{CANARY} pox", steps=(CANARY, f"{CANARY} again"), treatment=CANARY, pace="scene", secret=True),
    moves.Hazard(f"{CANARY} pit", damage=f"d6 ({CANARY})", note=CANARY, pinned=True, affliction=CANARY),
    moves.Encounter(CANARY, foes=(f"2 {CANARY} hag",), hazards=(CANARY,), note=CANARY),
    moves.Encounter(CANARY, foes=(f"{CANARY} beast",), add=True),
    moves.KeptFoe(f"{CANARY} beast", remove=True),
    moves.Encounter(f"{CANARY} 2", copy_of=CANARY),
    moves.Undo(),
    moves.Encounter(f"{CANARY} 2", remove=True),
    moves.Encounter(f"{CANARY} 3", hazards=(CANARY,)),
    moves.Begin(f"{CANARY} 3"),
    moves.Afflict("Osric", CANARY),
    moves.Advance("Osric", "pox", hold=True),
    moves.Advance("Osric", "pox"),
]
SECRETS += PREP


def test_prep_changes_nothing_that_a_player_a_guest_or_the_shared_screen_gets(host):
    table = host()
    people = table.player("Osric"), table.person("play"), table.person("screen")

    def seen():
        pages = (person.get(query).text for person in people for query in ("", "?sheet=prep"))
        return [page[page.index('id="page"') :] for page in pages], people[0].get("chronicle").text

    before = seen()
    for move in PREP:
        assert table.gm.play(move).status_code == 200, move
        if move == moves.Undo():
            table.gm.play(moves.Redo())
        assert seen() == before, move
    assert CANARY in table.gm.get("?sheet=prep").text
    for route in "encounters", "encounter-search":
        assert [person.post(route, encounter=CANARY).status_code for person in people] == [404] * 3


def test_no_secret_reaches_a_player_a_guest_or_the_shared_screen(host):
    table = host()
    osric, guest, screen = table.player("Osric"), table.person("play"), table.person("screen")
    with osric.watching() as first, guest.watching() as second, screen.watching() as third:
        for number, secret in enumerate(SECRETS):
            assert table.gm.play(secret).status_code == 200, secret
            if secret == moves.Undo():
                assert table.gm.play(moves.Redo()).status_code == 200
            table.gm.play(moves.Set("Wren", armor=number + 2))
            for update in (first, second, third):
                while f"→ {number + 2}." not in update():
                    pass
    for person in (osric, guest, screen):
        person.get()
        person.get(f"?sheet={table.id_of('Osric')}")
        person.get("chronicle?secrets")
        person.post("earlier", before=10_000)
        for name in every_command():
            person.post("form", offer=json.dumps({"do": name, "name": "Osric"}))
            person.post("form", offer=json.dumps({"do": name}))
        for guess in ("zz", "another", "nonsense", ""):
            person.play(moves.AskToTend("Osric", guess))
            person.play(moves.Set("Osric", drop=(guess,)))
        for entry in range(1, 50):
            person.play(moves.Undo(entry))
        heard = "".join(person.received)
        assert CANARY not in heard
        assert "Only you" not in heard and "messy blow" not in heard
        assert key_of(table.keys, "gm") not in heard
    assert CANARY in table.gm.get().text and CANARY in table.gm.get("chronicle?secrets").text
    assert CANARY not in table.gm.get("chronicle").text


def test_the_shared_screen_has_no_key_and_no_control(host):
    table = host()
    table.campaign.play(moves.Damage("Osric", "30"))
    page = table.person("screen").get().text
    shown = page[page.index('id="page"') : page.index("<dialog")]
    assert "Death&#39;s Door" in shown
    assert not {"button", "a", "input", "form"} & {tag for tag, _ in tags_in(shown)}
    assert not any(key_of(table.keys, side) in page for side in ("gm", "play", "screen"))


def test_no_key_is_in_an_export(host):
    table = host()
    table.player("Osric")
    export = table.gm.get("export").text
    assert "Osric" in export
    assert not any(key_of(table.keys, side) in export for side in ("gm", "play", "screen"))


def test_users_text_stays_text_on_every_page_and_in_every_dialog(host):
    table, nasty = host(), """<x-evil a="1">'"{{7*7}}</hx-partial>"""
    for move in (
        moves.Set("Osric", rename=nasty, pronouns=nasty),
        moves.Wound(nasty, nasty),
        moves.Tend(nasty, nasty, nasty, (nasty,)),
        moves.Describe(nasty, nasty, nasty),
        moves.Threat(nasty, new=True, type="beast", instinct=nasty, doom=nasty, portents=(nasty, nasty)),
        moves.Damage(nasty, "30", source=nasty, tags=(nasty,)),
        moves.Aid("Tegan", nasty, nasty),
    ):
        table.campaign.play(move)
    people = [table.gm, table.player(nasty), table.player("Tegan"), table.person("play"), table.person("screen")]
    table.gm.get(f"?sheet={table.id_of(nasty)}")
    table.gm.post("forecast", move='{"do": "damage"}', blow=1, dice="d6", source=nasty, targets=nasty)
    whole_menu(table.gm, who=table.id_of(nasty))
    table.gm.play(moves.Recover((nasty,)))
    for person in people:
        for route, offer in offers_in(person.get().text):
            if route == "form":
                person.post("form", offer=offer)
        assert "&lt;x-evil" in "".join(person.received)
        for text in person.received:
            assert not any(tag == "x-evil" or "a" in attributes for tag, attributes in tags_in(text))


def test_a_refusal_gives_away_neither_the_gms_question_nor_a_secret_entry(host):
    table = host()
    wren, play = table.player("Wren"), table.campaign.play
    play(moves.Damage("Osric", "30"))
    wren.play(moves.Aid("Wren", "Osric"))
    play(moves.Door("Osric"), faces=[4, 4, 4])
    assert "Weigh" not in wren.play(moves.Choose("Wren", ("none",), key="stale")).text
    wren.play(moves.Damage("Wren", "3"))
    secret = play(moves.Wound("Wren", CANARY, secret=True)).entry
    refused = wren.play(moves.Undo())
    assert refused.status_code == 403 and str(secret) not in refused.text


TOLD_OPENLY = [
    moves.Damage("Osric", "9", wound=f"a {CANARY} bite"),
    moves.Press("Osric", CANARY, say=f"{CANARY} said", worsen=f"a {CANARY} bite, worse", defy="con"),
    moves.Tend("Osric", CANARY, f"{CANARY} how", (f"{CANARY} herb", "camp", "supplies")),
    moves.Tick("Osric", CANARY, "herb"),
    moves.Undo(),
    moves.Redo(),
    moves.Camp(("Osric",)),
    moves.AskToTend("Osric", CANARY, f"{CANARY} plea"),
    moves.Choose("Osric", ("decline",), choice="tending"),
    moves.Press("Osric", CANARY, say=f"{CANARY} said", danger=True),
    moves.Defy("Osric", "con"),
    moves.Press("Osric", CANARY, say=f"{CANARY} said", danger=True, offer="dazed"),
    moves.Night(),
    moves.Amend("Osric", CANARY, state="permanent"),
    moves.Plan("Osric", CANARY, f"{CANARY} goal", (f"{CANARY} step",)),
]


@pytest.mark.parametrize(
    ("slip", "remedy"),
    [
        ([moves.Wound("Osric", CANARY)], [moves.Undo()]),
        ([moves.Wound("Osric", CANARY, secret=True), moves.Reveal("Osric", CANARY)], [moves.Undo()]),
        ([moves.Wound("Osric", CANARY), moves.Undo(), moves.Redo()], [moves.Undo()]),
        (TOLD_OPENLY, [moves.Conceal("Osric", CANARY)]),
        (TOLD_OPENLY, [moves.Conceal("Osric", CANARY), moves.Amend("Osric", CANARY, remove=True)]),
    ],
)
def test_words_that_are_taken_back_leave_every_page_stream_chronicle_and_log(host, slip, remedy):
    table = host()
    people = [table.player("Osric"), table.person("play"), table.person("screen")]
    for move in slip:
        assert table.gm.play(move).status_code == 200, move
    assert all(CANARY in person.get().text for person in people)
    for move in remedy:
        assert table.gm.play(move).status_code == 200, move
    for person in people:
        person.received.clear()
        with person.watching() as update:
            assert "Osric" in update() + person.get().text
        person.get("chronicle")
        person.post("earlier", before=10_000)
        assert CANARY not in "".join(person.received)
    with Campaign.restore(table.campaign.export()) as copy:
        assert CANARY not in repr([table.campaign.as_player("Osric").log(), copy.as_player().log()])
    assert CANARY in repr(table.campaign.log())
