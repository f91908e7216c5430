"""What front ends show: each rule in sight on a card, with its trigger one step away, and what play waits for."""

import pytest

from deathsdoor.moves import (
    Aid,
    Amend,
    AskToTend,
    Debility,
    Describe,
    Destroy,
    Door,
    Favor,
    Fury,
    Heal,
    Hold,
    Mask,
    Night,
    Plan,
    Scene,
    Set,
    Speech,
    Tend,
    Village,
    Wound,
)
from tests.rules.sitting import MISS, STRONG, WEAK


def shown(play, name):
    return {title: (card.text, [way.label for way in card.offers]) for title, card in play.cards(name).items()}


def test_hurts_show_their_effect_their_care_and_the_next_step(play):
    for move in (
        Debility("Ana", "weakened"),
        Debility("Ana", "dazed"),
        Tend("Ana", "dazed", "willow bark", ("camp", "know-things"), any=True),
        Wound("Ana", "gash", "bleeding"),
        Wound("Ana", "burn"),
        Tend("Ana", "burn"),
        Wound("Ana", "fever", secret=True),
        Wound("Ana", "stump", permanent=True),
        Wound("Ana", "lost eye", permanent=True),
        Plan("Ana", "eye", "a patch", ("leather",)),
        Hold("Ana", dis=True, why="bad dreams"),
        Aid("Bram", "Ana", "a leg up"),
    ):
        play(move)
    assert shown(play, "Ana") == {
        "Weakened": ("Disadvantage on STR and DEX.", ["Ask to tend", "Tend"]),
        "Dazed": (
            "Disadvantage on INT and WIS. Willow bark. Needs a night in camp or Know Things.",
            ["Roll Know Things", "Tick off Know Things"],
        ),
        "gash": ("Bleeding, open.", ["Ask to tend", "Tend"]),
        "burn": ("Burn, stabilized.", []),
        "fever": ("Infection, open.", ["Tend", "Reveal"]),
        "stump": ("Permanent.", ["Make a Plan"]),
        "lost eye": ("Permanent. A patch. Needs leather.", ["Tick off leather", "Change the plan"]),
        "Disadvantage next roll": ("From bad dreams.", []),
        "Aid from Bram": ("Advantage on the next roll: a leg up.", []),
    }
    assert [title for title, card in play.cards("Ana").items() if card.secret] == ["fever"]


@pytest.mark.parametrize(
    ("kind", "first", "card", "label", "faces", "blanks", "told"),
    [
        ("revenant", "", "Revenant, 8 consequences left", "Implacable", [1], {}, "8 → 7 HP"),
        ("revenant", "", "Revenant, 8 consequences left", "Body destroyed", [], {}, "wholly destroyed"),
        ("revenant", "", "Purpose: duty", "Setback: a real failure", [], {}, "meets a setback"),
        ("revenant", "home-to-vermin", "Home to Vermin", "Call up vermin", [], {"name": "Rat"}, "with 1 of 1 HP"),
        ("revenant", "strange-appetites", "Strange Appetites", "Feed for HP", [], {}, "8 → 16 HP"),
        ("revenant", "strange-appetites", "Strange Appetites", "Feed to clear dazed", [], {}, "no longer dazed"),
        ("ghost", "", "Ghost, 7 consequences left", "Manifest", [], {"ways": ["solid"]}, "looking solid"),
        ("ghost", "", "Ghost, 7 consequences left", "Tether destroyed", [], {}, "tether is destroyed"),
        ("ghost", "bodysnatcher", "Bodysnatcher", "The host is hurt", [], {"dice": "3"}, "8 → 5 HP"),
        ("ghost", "specter", "Specter", "Terrify to clear dazed", [], {}, "no longer dazed"),
        ("thrall", "", "Thrall, 8 Marks left", "Obey, for Favor", [], {}, "0 → 1"),
        ("thrall", "red-wrath", "Red Wrath", "Resist an urge to violence", [6, 6, 6], {}, "Red Wrath"),
        ("thrall", "death-mask", "Death Mask", "Take it off", [], {}, "unmasked"),
    ],
)
def test_what_an_insert_can_do_is_on_its_card(play, kind, first, card, label, faces, blanks, told):
    play.rise("Ana", kind, first)
    play(Debility("Ana", "dazed"))
    assert told in play.button("Ana", card, label, *faces, **blanks)


def test_a_card_shows_what_is_held_and_offers_to_spend_it_only_then(play):
    play.rise("Ana", "thrall", "speak-truth")
    play.rise("Bram", "ghost", "poltergeist")
    assert shown(play, "Ana")["Thrall, 8 Marks left"][1] == ["Obey, for Favor", "Resist an urge"]
    assert shown(play, "Bram")["Poltergeist"][1] == ["Gather Fury"]
    play(Favor("Ana"))
    play(Fury("Bram"), 2)
    assert play.cards("Ana")["Thrall, 8 Marks left"].text.endswith("Master: Hlad. Favor: 1 of 3.")
    assert (
        play.cards("Ana")["Impulse: despair"].text == "Make people give up their hope, or their honor. Instinct: shame."
    )
    assert play.cards("Bram")["Purpose: duty"].text.startswith("Hold the ford. Instinct: denial. It mends you after")
    assert "0 left" in play.button("Ana", "Speak Truth, Whisper Secrets", "Read a secret (1 Favor)")
    assert "1 left" in play.button("Bram", "Poltergeist", "Spend Fury")


def test_a_summary_has_what_they_are_and_carry(play):
    play(Set("Ana", playbook="fox", armor=1, provisions=2, gear=("bedroll",)))
    play.add("Pip", follower_of="Ana")
    play(Village(1, lacking=True))
    play(Night())
    game, campaign, _ = play.view
    assert [game.summary(campaign, who) for who in campaign.characters] == [
        ["Fox", "1 armor", "3 supplies", "2 provisions", "bedroll"],
        ["0 armor", "3 supplies"],
        ["Follower of Ana", "0 armor", "0 supplies"],
    ]
    assert game.standing(campaign) == ["night 1", "scene 1", "day 1", "food for 2 days", "Prosperity +1, lacking"]
    assert [who.run_by for who in campaign.characters] == [campaign.characters[n].id for n in (0, 1, 0)]


def test_what_is_owed_follows_a_character_through_the_door(play):
    assert play.owed() == []
    play.fell("Ana")
    assert play.owed() == [("Ana is dying: Death's Door waits to be rolled.", False, ["Face Death's Door"])]
    play(Scene())
    assert play.owed()[0][0] == "Ana is dying: Death's Door is due now."
    play(Door("Ana"), *WEAK)
    assert play.owed() == [("Ana is out until woken or healed.", True, ["Wake Ana"])]
    play.door("Ana", *MISS)
    assert play.owed() == [("The Door stands open. What is Ana's fate?", False, [])]
    play(Set("Ana", condition="out", hp=3))
    assert play.owed() == [("Ana is out until woken.", True, ["Wake Ana"])]
    play(Set("Ana", condition="doomed"))
    assert play.owed() == [("Ana is doomed, and dies when the GM says.", True, ["Ana dies"])]


def test_the_roll_is_not_owed_while_a_choice_comes_before_it(play):
    play(Set("Bram", moves=("we-happy-few",)))
    play(Speech("Bram"), *STRONG)
    play.fell("Ana")
    assert play.owed() == [("Does Ana spend Inspiration to stay standing?", False, [])]


def test_a_request_to_tend_can_also_be_met_with_requirements(play):
    play(Wound("Ana", "gash"))
    play(AskToTend("Ana", "gash", "moss"))
    assert play.owed() == [("Ana asks to be tended for “gash” (moss). Does it work?", True, ["Set requirements"])]


def test_the_door_offers_each_way_to_face_it_that_would_be_allowed(play):
    play(Set("Ana", moves=("hard-to-kill", "never-gonna-keep-me-down")))
    play(Describe("Ana", lady="my mother"))
    play.fell("Ana")
    never = "Never Gonna Keep Me Down: a strong hit, no roll"
    assert play.owed()[0][2] == ["Face Death's Door", "Roll +nothing", "Roll +CON", never]
    assert [note[1:3] for note in play.at_the_door("Ana").notes] == [("The Lady", "my mother")]
    play(Set("Ana", follower_of="Bram", moves=("loyal-to-the-end",)))
    assert play.owed()[0][2] == ["Roll Loyal to the End"]
    play(Door("Ana"), *MISS)
    assert play.owed()[0][2] == ["Ana dies", "Roll Death's Door", "Aid", "Tend"]


def test_marks_have_cards_and_healed_wounds_do_not(play):
    play(Wound("Ana", "gash"))
    play(Amend("Ana", "gash", state="healed"))
    play.door("Ana", *STRONG)
    play.choose("Ana", text="crows")
    assert list(play.cards("Ana")) == ["Crows"]


def test_an_insert_leads_the_cards_and_its_consequences_are_of_its_kind(play):
    play(Set("Ana", moves=("break-bread",)))
    play.rise("Ana", "ghost")
    cards = [(title.split(",")[0], card.kind) for title, card in play.cards("Ana").items()][:4]
    assert cards == [("Ghost", "insert"), ("Purpose: duty", "insert"), ("Break Bread", "move"), ("Quarry", "insert")]


def test_only_the_traits_that_listen_for_a_tag_give_a_switch(play):
    play.rise("Ana", "ghost", "disturbing")
    assert [switch.tag for switch in play.view.game.switches(play.view.find("Ana"))] == ["menace"]


def test_an_inserts_own_roll_offers_no_choice_of_stat(play):
    play.rise("Ana", "revenant")
    play(Set("Ana", moves=("hard-to-kill",)))
    play.fell("Ana")
    assert [len(ways) for *_, ways in play.owed()] == [1]


def test_waking_is_not_owed_while_a_choice_waits(play):
    play(Set("Ana", moves=("hard-to-kill",)))
    play.door("Ana", *WEAK)
    assert len(play.owed()) == 1
    note = play["Ana"].choice
    assert (note.id, note.options) == ("hard-to-kill", ("weakened", "dazed", "miserable", "stay-down"))


@pytest.mark.parametrize(
    ("kind", "first", "move", "card", "before", "after"),
    [
        ("ghost", "", Destroy("Ana"), "Ghost", "Tether: a cairn.", "Destroyed tether: a cairn."),
        ("thrall", "death-mask", Mask("Ana", off=True), "Death Mask", "The mask is on.", "The mask is off."),
    ],
)
def test_a_card_says_how_things_stand(play, kind, first, move, card, before, after):
    def text():
        return next(text for title, (text, _) in shown(play, "Ana").items() if title.startswith(card))

    play.rise("Ana", kind, first)
    assert text().endswith(before)
    play(move)
    assert text().endswith(after)


def test_a_followers_card_offers_loyalty_only_while_they_hold_some(play):
    play.add("Pip", follower_of="Ana", loyalty=1)
    assert shown(play, "Pip")["Follower"][0].endswith("Loyalty: 1.")
    assert "Pip spends 1 Loyalty: 0 left." in play.button("Pip", "No tags", "Spend Loyalty")
    assert shown(play, "Pip")["No tags"][1] == ["Pay their cost", "Tags, instinct and cost"]


def test_the_lady_comes_only_for_a_living_character_who_is_dying(play):
    play.add("Pip", follower_of="Ana", moves=("loyal-to-the-end",))
    play.rise("Bram", "revenant")
    for name, expected in (("Pip", False), ("Bram", False), ("Ana", True)):
        play.fell(name)
        assert ("Lady" in play.story, play.at_the_door(name).has_questions) == (expected, expected)
    play.add("Cai")
    play.fell("Cai", nonlethal=True)
    assert "Lady" not in play.story


def test_the_unstoppable_are_told_their_circles(play):
    play(Set("Ana", moves=("unstoppable",)))
    for _ in range(4):
        play.fell("Ana")
    assert "clears a circle, leaving 2." in play(Heal("Ana", "1"))
    notes = [note.text for note in play.at_the_door("Ana").notes]
    assert notes == ["Can fight on. Circles: 2 of 5. Each is -1 on this roll."]
    assert play.state("Ana") == ("dying", 0)


def test_menus_name_only_what_a_move_could_take(play):
    for move in (
        Debility("Ana", "dazed"),
        Wound("Ana", "gash"),
        Wound("Ana", "burn"),
        Tend("Ana", "burn", needs=("camp",)),
        Wound("Ana", "cut"),
        Tend("Ana", "cut"),
        Wound("Ana", "stump", permanent=True),
    ):
        play(move)
    play.door("Ana", *MISS)
    expected = {
        "hurt": ["dazed", "gash", "burn"],
        "cared-for": ["burn"],
        "permanent-wound": ["stump"],
        "option": play.options("Ana"),
        "task": [],
        "debility": ["weakened", "dazed", "miserable"],
    }
    assert {of: list(play.view.candidates(of, play.view.find("Ana"))) for of in expected} == expected
