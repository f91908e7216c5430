"""Who may do what: every route, and every move, for everyone who could ask."""

from urllib.parse import urlencode

import pytest

from deathsdoor import moves
from deathsdoor.core.move import fields_of
from deathsdoor.web.app import ON_A_LAPTOP, ROUTES
from deathsdoor.web.callers import SIDES, cookie_of, key_of
from tests.web.clients import as_json, tags_in

GM_ONLY = "menu bill forecast invite all-in replace-link lan no-lan campaigns new open import export"
GM_FILES = "rename-form rename put-away bring-back nights go-back rescue reopen take-book"
GM_FIGHTS = "aim pin unpin encounters encounter-search foes foe foe-preview too-deadly party-forecast"
GM_HOSTING = "admit online offline discord dismiss quit instance"
SHARED = "chronicle move switch form choice member reactions earlier rulings dice free book book-search passage"
AWAY = "missed caught-up sheet manifest service-worker.js"
OPEN_TO = {
    "gm": {"", "live", "poll", *SHARED.split(), *f"{GM_ONLY} {GM_FILES} {GM_FIGHTS} {GM_HOSTING}".split()},
    "play": {"", "live", "poll", *SHARED.split(), "claim", "ask-seat", "my-link", "door", "seen", *AWAY.split()},
    "screen": {"", "live", "poll"},
}
GM_ONLY = (
    "add dismiss remove wound reveal conceal amend rule die scene night redo foe heal wake hold fell tend tick camp "
    "convalesce village restock travel press threat portent promote insert purpose destroy finish destiny "
    "end-session struggle encounter begin hazard affliction"
)


def test_each_side_has_only_its_own_routes(host):
    table = host()
    for side in SIDES:
        assert {path for _, path, _, sides in ROUTES + ON_A_LAPTOP if side in sides} == OPEN_TO[side]
        person = table.person(side)
        for method, path, _, sides in ROUTES + ON_A_LAPTOP:
            if side not in sides:
                assert person.http.request(method, path).status_code == 404, (side, path)


def test_no_route_answers_without_its_own_sides_key(host):
    table = host()
    for side in SIDES:
        stranger = table.person(side, enter=False)
        others = [key_of(table.keys, other) for other in SIDES if other != side]
        for key in ("", "guess", *others):
            stranger.http.headers["Cookie"] = f"{cookie_of(side)}={key}; deathsdoor-phone=mine"
            for method, path, _, sides in ROUTES + ON_A_LAPTOP:
                if side in sides:
                    response = stranger.http.request(method, path)
                    assert response.status_code == 401, (side, path)
                    assert "Maelis" not in response.text and "Thaw" not in response.text
            assert stranger.get(f"key/{key or 'x'}").status_code == 401


def about(kind, name):
    """A move of this kind that names one character, with something plausible in every other required field."""
    filler = {str: "1", int: 1, tuple: ("1",)}
    fields = {f.name: filler[f.type] for f in fields_of(kind) if f.required}
    named = {
        f.name: (name,) if f.type is tuple else name for f in fields_of(kind) if f.info.of in ("character", "target")
    }
    return kind(**fields | {field: value for field, value in named.items() if field in fields})


@pytest.mark.parametrize("game, mine, theirs", [("stonetop", "Osric", "Wren"), ("adventum", "Quill", "Juniper")])
def test_a_player_makes_only_players_moves_and_only_for_their_own(host, game, mine, theirs):
    table = host(game)
    player, guest = table.player(mine), table.person("play")
    for name, kind in table.room.now.game.commands.items():
        before = table.campaign.show()
        if name != "add":
            assert guest.play(about(kind, mine)).status_code == 403, name
        if name not in ("choose", "undo", "recover"):  # whose these are depends on the state, and has tests of its own
            assert player.play(about(kind, theirs)).status_code == 403, name
        assert table.campaign.show() == before, name
        if name not in ("undo", "boost"):
            forbidden = player.play(about(kind, mine)).status_code == 403
            assert forbidden == (name in GM_ONLY.split() or not kind.info.players), name


@pytest.mark.parametrize(
    "move",
    [
        moves.Set("Osric", hp=1),
        moves.Boost("Osric"),
        moves.Boost("Osric", by=3, use="burn-brightly"),
        moves.Set("Osric", condition="dead"),
        moves.Set("Osric", away=True),
        moves.Set("Osric", follower_of="Osric"),
        moves.Set("Osric", drop=("crows",)),
        moves.Damage("Osric", "1", wound="a scratch"),
        moves.Damage("Osric", "1", also=("Wren",)),
        moves.Debility("Osric", "dazed", clear=True),
        moves.Recover(("Osric",), paid_by="Wren"),
        moves.Recover(("Osric", "Wren")),
        moves.Recover(("Osric",), carer="Tegan", stock=True),
        moves.Set("Osric", drop=("destined",)),
        moves.Aid("Wren", "Osric"),
        moves.Add("Second", "fox"),
        moves.Add("Dog", max_hp=6, follower_of="Wren"),
    ],
)
def test_a_players_own_move_cant_smuggle_in_the_gms_or_anothers(host, move):
    assert host().player("Osric").play(move).status_code == 403


def test_a_player_runs_their_followers(host):
    table = host()
    player = table.player("Wren")
    assert player.play(moves.Add("Hound", max_hp=6, follower_of="Wren")).status_code == 200
    assert player.play(moves.Damage("Hound", "2")).status_code == 200
    assert table.player("Osric").play(moves.Damage("Hound", "2")).status_code == 403
    assert table.sheet("Hound").hp == 4


def test_a_player_answers_their_own_choices_and_not_the_gms_or_anothers(host):
    table = host()
    osric, tegan = table.player("Osric"), table.player("Tegan")
    table.campaign.play(moves.Damage("Osric", "30"))
    tegan.play(moves.Aid("Tegan", "Osric"))
    osric.play(moves.Door("Osric"), faces="6,6,6")
    assert tegan.play(moves.Choose("Tegan", ("none",))).status_code == 403
    assert tegan.post("choice", who=table.id_of("Tegan")).status_code == 409
    assert tegan.play(moves.Choose("Osric", text="a limp")).status_code == 403
    assert osric.play(moves.Choose("Osric", text="cold hands")).status_code == 200
    assert table.sheet("Osric").marks == ("cold hands",)


def test_a_player_undoes_only_their_last_entry_and_never_a_roll(host):
    table = host()
    osric = table.player("Osric")
    osric.play(moves.Damage("Osric", "2"))
    osric.play(moves.Damage("Osric", "3"))
    gms = table.campaign.play(moves.Damage("Wren", "4")).entry
    assert osric.play(moves.Undo(gms)).status_code == 403
    assert osric.play(moves.Undo()).status_code == 200
    assert osric.play(moves.Undo(gms - 2)).status_code == 403
    osric.play(moves.Damage("Osric", "d4"), faces="1")
    assert osric.play(moves.Undo()).status_code == 403
    assert (table.sheet("Osric").hp, table.sheet("Wren").hp) == (13, 15)


def test_switches_and_seats_are_their_owners(host):
    table = host()
    osric, guest, wren = table.player("Osric"), table.person("play"), table.id_of("Wren")
    table.campaign.play(moves.Defend("Wren"), faces=[6, 6])
    table.campaign.play(moves.Damage("Wren", "5"))
    assert "Halve it" in table.gm.post("reactions", target=wren).text
    for person in (osric, guest):
        assert person.post("switch", who=wren, change='{"adv": true}').status_code == 403
        assert person.post("free", who=wren).status_code == 403
        assert person.post("door", who=wren).status_code == 403
        assert person.post("choice", who=wren).status_code == 403
        assert person.post("member", who=wren).status_code == 403
        assert person.post("reactions", target=wren).status_code == 409
        assert person.post("form", offer='{"do": "camp"}').status_code == 403
    assert guest.post("dice", own="yes").status_code == 403
    assert osric.post("claim", who=wren).status_code == 403


def test_a_character_has_one_phone_until_the_gm_frees_them(host):
    table = host()
    first, second, osric = table.player("Osric"), table.person("play"), table.id_of("Osric")
    assert "already claimed" in second.post("claim", who=osric).text
    table.gm.post("free", who=osric)
    assert second.post("claim", who=osric).status_code == 200
    assert first.play(moves.Roll("Osric", "str")).status_code == 403


def test_making_a_character_claims_them(host):
    guest = host().person("play")
    assert guest.play(moves.Add("Ifor", "fox")).status_code == 200
    assert guest.play(moves.Roll("Ifor", "dex")).status_code == 200


def test_replacing_the_link_shuts_out_phones_and_screens_and_the_new_one_keeps_seats(host):
    table = host()
    osric, screen = table.player("Osric"), table.person("screen")
    with osric.watching() as update:
        update()
        table.gm.post("replace-link")
        assert update() is None
    assert osric.get().status_code == screen.get().status_code == 401
    osric.get(f"key/{key_of(table.keys, 'play')}")
    assert osric.play(moves.Roll("Osric", "str")).status_code == 200


def test_a_move_sent_to_one_campaign_never_lands_in_the_next(host):
    table = host()
    osric, body = table.player("Osric"), urlencode({"offer": as_json(moves.Damage("Osric", "3"))}).encode()

    def slowly():
        yield body[:10]
        table.gm.post("new", name="Next", game="stonetop", sample=1)
        yield body[10:]

    assert osric.http.post("move", content=slowly()).status_code == 200
    assert table.room.now.gm.find("Osric").hp == 4 and table.sheet("Osric").hp < 16


def test_a_player_who_is_away_can_still_edit_their_sheet(host):
    table = host()
    table.campaign.play(moves.Set("Osric", away=True))
    osric = table.player("Osric")
    form = osric.post("form", offer=as_json(moves.Set("Osric"))).text
    hidden = {tag["name"]: tag["value"] for _, tag in tags_in(form) if tag.get("type") == "hidden"}
    assert osric.post("move", **hidden, armor=2, gear="bedroll").status_code == 200
    assert (table.sheet("Osric").armor, table.sheet("Osric").away) == (2, True)
