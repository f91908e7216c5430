"""The story in Discord, against a stand-in on loopback."""

import json
import random
import time
from contextlib import closing

import pytest

from deathsdoor import moves
from deathsdoor.chat import discord, record, relay
from deathsdoor.journal import backups
from deathsdoor.table.table import Table
from tests.web.stand_ins import eventually

TOKEN = "canary-token"
WEBHOOK = f"https://discord.com/api/webhooks/12/{TOKEN}"


@pytest.fixture
def table(channel, host):
    table = host()
    assert "is being posted to Discord" in table.gm.post("discord", webhook=WEBHOOK).text
    channel.holds()
    return table


def strike(table, source, name="Wren"):
    assert table.gm.play(moves.Damage(name, "1", source=source)).status_code == 200


def on_record(table):
    with closing(Table.open(table.laptop.path)) as file:
        return record.load(file, table.room.keys)


def is_caught_up(table):
    return on_record(table).posting.after == table.room.now.last


def told(table, words):
    eventually(lambda: words in table.gm.get().text)


def test_the_players_story_is_posted_in_order_mentioning_nobody_and_keeping_secrets(table, channel):
    strike(table, "@everyone")
    table.campaign.play(moves.Wound("Wren", "canary venom", secret=True))
    table.campaign.play(moves.Damage("Osric", "1", source="a wasp"))
    channel.holds(r"\@everyone", "a wasp")
    for _, _, path, body in channel.requests:
        assert path == f"/api/v10/webhooks/12/{TOKEN}?wait=true"
        assert body["allowed_mentions"] == {"parse": []} and "canary" not in body["content"]


def test_an_undone_entrys_post_is_deleted_and_a_redo_posts_it_again(table, channel):
    strike(table, "a thorn")
    strike(table, "a wasp", "Osric")
    channel.holds("a thorn", "a wasp")
    table.gm.play(moves.Undo(table.room.now.last - 1))
    channel.holds("a wasp")
    table.gm.play(moves.Redo())
    channel.holds("a wasp", "a thorn")
    channel.messages.popitem()  # someone has deleted it by hand
    table.gm.play(moves.Undo(table.room.now.last - 3))
    strike(table, "a rake")
    channel.holds("a wasp", "a rake")


def test_a_long_entry_is_split_and_every_part_is_deleted(table, channel):
    table.campaign.play(moves.Wound("Wren", "*" * 1900))
    eventually(lambda: "".join(channel.messages.values()).count(r"\*") >= 1900)
    table.gm.play(moves.Undo())
    channel.holds()


def test_a_slow_discord_delays_no_move_and_what_is_undone_meanwhile_does_not_stay(table, channel):
    channel.awake.clear()
    strike(table, "a thorn")
    eventually(lambda: len(channel.requests) == 2)
    table.gm.play(moves.Undo())
    for source in ("a wasp", "a rake", "a slip"):
        strike(table, source)
    table.gm.play(moves.Undo())
    assert len(channel.messages) == 1
    channel.awake.set()
    channel.holds("a wasp", "a rake")
    assert "a slip" not in str(channel.requests)


@pytest.mark.parametrize("outage", ["errors", "silence"])
def test_the_gm_is_told_of_an_outage_and_the_story_follows_when_it_ends(table, channel, monkeypatch, outage):
    channel.failures = [(502, None)] * 1000
    if outage == "silence":
        monkeypatch.setattr(discord, "PATIENCE", 0.1)
        channel.awake.clear()
    strike(table, "a thorn")
    strike(table, "a wasp")
    told(table, "when it is back")
    monkeypatch.setattr(discord, "PATIENCE", 20)
    channel.awake.set()
    asked = len(channel.requests)
    eventually(lambda: len(channel.requests) > asked + 1)
    channel.failures.clear()
    channel.holds("a thorn", "a wasp")
    eventually(lambda: "when it is back" not in table.gm.get().text)


def test_a_429_and_an_empty_allowance_are_both_waited_out(table, channel):
    channel.failures = [(429, {"retry_after": 0.4, "global": False})]
    channel.headers = [("X-RateLimit-Remaining", "0"), ("X-RateLimit-Reset-After", "0.3")]
    strike(table, "a thorn")
    strike(table, "a wasp")
    channel.holds("a thorn", "a wasp")
    limited, first, second = (at for at, *_ in channel.requests[1:])
    assert first - limited >= 0.4 and second - first >= 0.3


def test_a_rejected_post_is_skipped_and_the_gm_is_told(table, channel):
    channel.failures = [(400, {"message": "Blocked by the server"})]
    strike(table, "a thorn")
    strike(table, "a wasp")
    channel.holds("a wasp")
    told(table, "Blocked by the server")


def test_a_deleted_webhook_is_never_tried_again(table, channel):
    channel.failures = [(404, {"code": 10015})]
    strike(table, "a thorn")
    told(table, "Paste a new address")
    strike(table, "a wasp")
    table.gm.post("discord", webhook=WEBHOOK + "2")
    strike(table, "a rake")
    channel.holds("will be told here", "a rake")
    assert sum(f"{TOKEN}?" in path for _, _, path, _ in channel.requests) == 2


def test_each_campaign_has_its_own_channel_and_catches_up_when_it_is_opened_again(table, channel):
    path = table.room.table.database.path
    strike(table, "a thorn")
    channel.holds("a thorn")
    eventually(lambda: is_caught_up(table))
    table.gm.post("new", name="Another", game="adventum")
    told(table, "Another")
    eventually(lambda: "Start posting" in table.gm.post("invite").text)
    table.gm.play(moves.Scene())
    table.campaign.play(moves.Undo())
    table.campaign.play(moves.Damage("Wren", "1", source="a wasp"))
    assert table.gm.post("open", file=path.as_uri()).status_code == 200
    channel.holds("a wasp")


def test_going_back_a_night_and_returning_neither_deletes_nor_repeats_a_post(table, channel):
    def go_to(backup):
        assert table.gm.post("go-back", backup=backup.name).status_code == 200

    table.gm.play(moves.Night())
    strike(table, "a thorn")
    channel.holds("", "a thorn")
    eventually(lambda: is_caught_up(table))
    (earlier,) = backups.all_of(table.laptop.path)
    go_to(earlier)
    eventually(lambda: is_caught_up(table))
    go_to(next(each for each in backups.all_of(table.laptop.path) if each != earlier))
    time.sleep(1)  # entries are timed to the second
    strike(table, "a wasp")
    channel.holds("", "a thorn", "a wasp")


def test_the_address_is_in_no_export_and_on_no_page(table):
    osric = table.player("Osric")
    for person in (table.gm, osric, table.person("screen")):
        for path in ("", "poll", "export", "chronicle"):
            assert TOKEN not in person.get(path).text
    assert osric.post("discord", webhook=WEBHOOK).status_code == 404


def test_the_address_is_in_neither_the_file_nor_its_backups(table):
    table.gm.play(moves.Night())
    (backup,) = backups.all_of(table.laptop.path)
    for path in (table.laptop.path, backup):
        with Table.open(path, read_only=True) as saved:
            assert TOKEN.encode() not in saved.database.to_bytes()
    assert TOKEN in table.room.keys.get("discord")


def test_the_gm_can_stop_it_and_no_other_address_is_taken(table, channel):
    assert "Start posting" in table.gm.post("discord", stop="yes").text
    assert table.gm.post("discord", webhook=f"{discord.API}/webhooks/12/{TOKEN}").status_code == 409
    strike(table, "a thorn")
    table.gm.post("discord", webhook=WEBHOOK)
    strike(table, "a wasp")
    channel.holds("will be told here", "a wasp")


def test_a_wound_that_is_made_secret_is_taken_out_of_the_posts_that_told_of_it(channel, table):
    table.gm.play(moves.Damage("Osric", "9", source="a hound", wound="a zzcanary bite"))
    table.gm.play(moves.Amend("Osric", "zzcanary", kind="infection"))
    table.gm.play(moves.Wound("Wren", "a split lip"))
    channel.holds("zzcanary", "zzcanary", "split lip")
    table.gm.play(moves.Conceal("Osric", "zzcanary"))
    channel.holds("from a hound", "split lip")
    assert is_concealed(channel)


MAY_REMAIN = "may remain in Discord"


def bite(table, channel):
    table.gm.play(moves.Damage("Osric", "9", source="a hound", wound="a zzcanary bite"))
    channel.holds("zzcanary")
    eventually(lambda: is_caught_up(table))


def is_concealed(channel):
    return eventually(lambda: "zzcanary" not in str(channel.messages))


def test_a_post_that_is_answered_late_is_made_once_and_undo_deletes_it(table, channel, monkeypatch):
    monkeypatch.setattr(relay, "SLOW", 0.05)
    channel.replying.clear()
    strike(table, "a thorn")
    told(table, "when it is back")
    channel.holds("a thorn")
    table.gm.play(moves.Undo())
    channel.replying.set()
    channel.holds()
    assert [method for _, method, *_ in channel.requests] == ["POST", "POST", "DELETE"]
    assert MAY_REMAIN not in table.gm.get().text


def test_a_reply_is_awaited_for_longer_than_discords_own_gateway_waits():
    assert discord.PATIENCE > 100


@pytest.mark.parametrize("taking_back", [moves.Undo(), moves.Conceal("Osric", "zzcanary")], ids=["undo", "conceal"])
@pytest.mark.parametrize("lost_reply", [None, 504], ids=["cut off", "gateway timeout"])
def test_the_gm_is_told_of_a_copy_whose_reply_was_lost(table, channel, lost_reply, taking_back):
    channel.lost_replies = [lost_reply]
    table.gm.play(moves.Damage("Osric", "9", source="a hound", wound="a zzcanary bite"))
    channel.holds("zzcanary", "zzcanary")
    assert MAY_REMAIN not in table.gm.get().text
    table.gm.play(taking_back)
    told(table, MAY_REMAIN)
    eventually(lambda: str(channel.messages).count("zzcanary") == 1)
    assert "from a hound" in on_record(table).notices[0]
    table.gm.post("dismiss", about="discord")
    eventually(lambda: MAY_REMAIN not in table.gm.get().text)
    eventually(lambda: not on_record(table).notices)


def test_a_post_is_in_doubt_on_disk_while_it_is_under_way(table, channel):
    channel.replying.clear()
    strike(table, "a thorn")
    channel.holds("a thorn")
    assert on_record(table).posting.told[0].in_doubt
    channel.replying.set()
    eventually(lambda: not on_record(table).posting.told[0].in_doubt)


@pytest.mark.parametrize("then", [None, WEBHOOK, WEBHOOK + "2"], ids=["stopped", "started again", "another webhook"])
def test_a_post_is_still_taken_back_after_stop_posting(table, channel, then):
    bite(table, channel)
    table.gm.post("discord", stop="yes")
    if then:
        table.gm.post("discord", webhook=then)
    table.gm.play(moves.Conceal("Osric", "zzcanary"))
    assert is_concealed(channel) and "a hound" in str(channel.messages)
    table.gm.play(moves.Undo())
    table.gm.play(moves.Undo())
    eventually(lambda: "a hound" not in str(channel.messages))


def test_a_stopped_webhook_with_nothing_to_take_back_is_forgotten(table):
    eventually(lambda: on_record(table).posting.greeted)
    table.gm.post("discord", stop="yes")
    assert not on_record(table).channels


@pytest.mark.parametrize("seed", range(6))
def test_after_an_outage_the_channel_says_only_what_the_players_may_read(table, channel, seed):
    bite(table, channel)
    channel.failures = [(403, None)] * 10_000
    conceal, undo, redo = moves.Conceal("Osric", "zzcanary"), moves.Undo(), moves.Redo()
    at_random = random.Random(seed).choices([conceal, moves.Reveal("Osric", "zzcanary"), undo, redo], k=8)
    for move in [conceal, undo, redo] if seed == 0 else [*at_random, redo, conceal]:
        table.gm.play(move)
    strike(table, "a wasp")
    channel.failures.clear()
    eventually(lambda: "a wasp" in str(channel.messages))
    assert "zzcanary" not in str(channel.messages)


def test_a_wound_is_concealed_in_an_archived_thread_without_waiting_for_the_next_post(table, channel):
    bite(table, channel)
    channel.archived = True
    table.gm.play(moves.Conceal("Osric", "zzcanary"))
    assert is_concealed(channel)
    channel.holds("from a hound")


@pytest.mark.parametrize("closed", [(403, {"code": 160005}), (404, {"code": 10015}), (400, {"code": 200000})])
def test_the_gm_is_told_of_a_secret_that_discord_will_not_let_go(table, channel, closed):
    bite(table, channel)
    channel.failures = [closed]
    table.gm.play(moves.Conceal("Osric", "zzcanary"))
    told(table, MAY_REMAIN)


@pytest.mark.parametrize(
    "block", [(403, None), (403, {"code": 40333}), (401, {"code": 0}), (403, {"code": 160005}), (429, None)]
)
def test_a_passing_block_is_told_of_and_loses_neither_the_webhook_nor_the_story(table, channel, monkeypatch, block):
    monkeypatch.setattr(discord, "BAN", 0.05)
    channel.failures = [block] * 10_000
    strike(table, "a thorn")
    strike(table, "a wasp")
    told(table, "when it is back")
    channel.failures.clear()
    channel.holds("a thorn", "a wasp")
    table.gm.play(moves.Undo(table.room.now.last - 1))
    channel.holds("a wasp")
    eventually(lambda: "when it is back" not in table.gm.get().text)
    assert not on_record(table).notices


def test_rate_limits_that_never_let_up_are_told_of(table, channel, monkeypatch):
    monkeypatch.setattr(relay, "SLOW", 0.2)
    channel.failures = [(429, {"retry_after": 0.05})] * 10_000
    strike(table, "a thorn")
    told(table, "has asked for a pause")


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((404, None), "that webhook"),
        ((401, {"code": 50027}), "that webhook"),
        ((400, {"code": 10003}), "that channel or thread"),
        ((400, {"code": 220001}), "thread_id="),
    ],
)
def test_an_address_that_leads_nowhere_is_dropped_with_the_reason(table, channel, reply, words):
    channel.failures = [reply]
    strike(table, "a thorn")
    told(table, words)
    eventually(lambda: "Start posting" in table.gm.post("invite").text)


def test_a_post_from_before_the_night_gone_back_to_is_still_taken_back(table, channel):
    bite(table, channel)
    table.gm.play(moves.Night())
    strike(table, "a thorn")
    channel.holds("zzcanary", "", "a thorn")
    (earlier,) = backups.all_of(table.laptop.path)
    assert table.gm.post("go-back", backup=earlier.name).status_code == 200
    time.sleep(1)  # entries are timed to the second
    assert table.gm.play(moves.Conceal("Osric", "zzcanary")).status_code == 200
    assert is_concealed(channel) and "a thorn" in str(channel.messages)


def test_posts_that_version_2_made_are_still_taken_back(table, channel):
    bite(table, channel)
    strike(table, "a thorn")
    channel.holds("zzcanary", "a thorn")
    eventually(lambda: is_caught_up(table))
    now = on_record(table).posting
    old = {
        "webhook": {"id": "12", "token": TOKEN, "thread": None},
        **{"after": now.after, "after_at": now.after_at, "told_until": "", "greeted": True, "concealed": 0},
        **{"posts": {each.entry: [each.messages[0].id] for each in now.told}, "edits": []},
    }
    table.room.keys.keep("discord", json.dumps(old))
    table.gm.play(moves.Conceal("Osric", "zzcanary"))
    assert is_concealed(channel)
    table.gm.play(moves.Undo(now.after))
    channel.holds("from a hound")
    assert [method for _, method, *_ in channel.requests[3:]] == ["PATCH", "DELETE"]


def test_an_edit_whose_reply_was_lost_is_not_taken_to_have_failed(table, channel):
    bite(table, channel)
    table.gm.play(moves.Conceal("Osric", "zzcanary"))
    assert is_concealed(channel)
    channel.replying.clear()
    channel.lost_replies = [None]
    table.gm.play(moves.Undo())
    channel.holds("zzcanary")
    table.gm.play(moves.Redo())
    channel.replying.set()
    assert is_concealed(channel)
