"""How long a character's switches hold."""

import json

from deathsdoor import moves
from deathsdoor.journal import backups


def switch(table, person, **change):
    assert person.post("switch", who=table.id_of("Osric"), change=json.dumps(change)).status_code == 204


def switches_of(table):
    table.gm.get()
    return table.room.now.switches.of(table.room.now.gm.find("Osric"))


def test_going_back_a_night_turns_the_switches_off_and_rolls_spend_new_ones(host):
    table = host()
    osric, roll = table.player("Osric"), moves.Roll("Osric", "dex")
    table.gm.play(moves.Night())
    switch(table, osric, adv=True, bonus=2)
    osric.play(roll)
    (backup,) = backups.all_of(table.laptop.path)
    assert table.gm.post("go-back", backup=backup.name).status_code == 200
    for _ in range(3):
        assert not switches_of(table).adv and not switches_of(table).bonus
        table.gm.play(moves.Scene())
    switch(table, osric, adv=True)
    assert switches_of(table).adv and not switches_of(table).bonus
    osric.play(roll)
    assert not switches_of(table).adv


def test_taps_made_from_the_same_page_add_up(host):
    table = host()
    for change in ({"ignore": {"dazed": True}}, {"ignore": {"weakened": True}}):
        switch(table, table.gm, **change)
    assert switches_of(table).ignore == ("dazed", "weakened")
