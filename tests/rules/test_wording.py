"""All that random evenings say is looked through for slips that a person reading aloud would trip on."""

import re

import pytest

from deathsdoor import Refused
from deathsdoor.core.dice import RandomDice
from deathsdoor.games.adventum.hooks import BARGAINS
from deathsdoor.games.stonetop.traits import TRAITS
from tests.rules.evening import WORDS, Evening

COUNTED = "use|scene|camp|night|day|hour|mark|Mark|consequence|circle|item|pick|question|skill|attacker|mouth|box"
UNCOUNTED = "Fortunes|Stasis|Surplus"
SLIPS = {
    "an id": r"\bid:\d|\w_\w|[{}]|.\bNone\b(?! of)|\b(True|False)\b(?! [A-Z])|\('",
    "a plural of one": rf"(?<![\w+-])(?<!of )1 (?!{UNCOUNTED})(({COUNTED})e?s|([A-Z]\w+ )?[A-Z]\w*[^s\W]s)\b(?!')",
    "a singular of many": rf"(?<![\w+-])([02-9]|\d\d+) ({COUNTED})\b|\b1 fall\b|\(s\)",
    "a or an": r"\b[Aa] (?!use|one|unit)[aeiou]\w|\b[Aa]n (?!hour|honest)[b-df-hj-np-tv-z]",
    "a doubled word": r"(?i)\b([a-z']+) \1\b(?!')|'s (for|to) \w+'s",
    "stray punctuation": r"(?<!\.)\.\.(?!\.)| [,.;:)](?!\d)|\( |\(\)|[,;:][,.;:]|  |^ | $",
}
IDS = {id for id in (*TRAITS, *BARGAINS) if "-" in id}
TYPED = re.compile("|".join(map(re.escape, [*WORDS[:-1], "canary"])), re.IGNORECASE)
"""The table's own words, which are its own affair."""
TO_TYPE = re.compile(r"Pick (from|\d+ of): .*")
"""A refusal lists ids for the command line to take."""


class Listener(Evening):
    def __init__(self, game):
        super().__init__(game)
        self.heard, self.names = set(), set()

    def play(self, move):
        try:
            entry = self.table.play(move, RandomDice(self.random.getrandbits(32)))
        except Refused as refusal:
            self._hear(TO_TYPE.sub("Pick one.", re.sub(r"“[^”]*”", "“x”", str(refusal))))
            return None
        self.offers = [offer for line in entry.story for offer in line.offers] or self.offers
        self._hear(*(line.text for line in entry.story), *(offer.label for offer in self.offers))
        for owed in self.game.owed(self.campaign):
            options = owed.choice.options if owed.choice else ()
            self._hear(owed.text, *(text for option in options for text in (option.label, option.effect)))
        return entry

    def _value(self, field, who):
        """A dash typed as a name or a wound would read as a slip of ours."""
        return next(value for _ in range(50) if "'-'" not in repr(value := super(Listener, self)._value(field, who)))

    def _hear(self, *texts):
        """A number in a name, as in `Ogre 1`, counts nothing."""
        self.names |= {each.name for each in (*self.campaign.characters, *self.campaign.foes)}
        for text in texts:
            text = re.sub(r"(\w+) \d+", lambda found: found[1] if self._is_name(found[0]) else found[0], text)
            self.heard.add(re.sub(r"«( ?«)*", "Zed", TYPED.sub("«", text)))

    def _is_name(self, words):
        return any(name.endswith(words) for name in self.names)


def slips_in(text):
    found = [slip for slip, pattern in SLIPS.items() if re.search(pattern, text)]
    return found + ["an id"] * bool(IDS.intersection(re.findall(r"[\w-]+", text)))


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("Ana takes danus-grasp.", "an id"),
        ("Ana strikes id:12.", "an id"),
        ("Ana holds 1 Omens.", "a plural of one"),
        ("Ana has 3 use left.", "a singular of many"),
        ("Ana is a Undying and a owl.", "a or an"),
        ("Ana drops the the shield.", "a doubled word"),
        ("Maeve's for Tam's charm", "a doubled word"),
        ("Ana takes 3 (advantage: ).", "stray punctuation"),
    ],
)
def test_each_kind_of_slip_is_caught(text, slip):
    assert slips_in(text) == [slip]


@pytest.mark.parametrize(("game", "seed"), [("stonetop", 1), ("stonetop", 2), ("stonetop", 3), ("adventum", 1)])
def test_a_random_evening_says_nothing_that_a_person_would_not(game, seed):
    evening = Listener(game)
    (evening.gather_by_the_playbooks if seed == 3 else evening.gather)(seed)
    for turn in range(50):
        evening.play_a_little(seed * 1000 + turn)
    assert len(evening.heard) > 100
    assert {text: slips for text in sorted(evening.heard) if (slips := slips_in(text))} == {}
