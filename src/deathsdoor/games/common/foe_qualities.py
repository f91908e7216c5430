"""What a foe's special qualities make of a blow (Stonetop: Dangers, Special qualities; Fighting spirits)."""

from functools import lru_cache
from typing import NamedTuple

from deathsdoor.core.blow_kinds import Kind, is_any, kinds_of
from deathsdoor.core.notation import Notation, parse
from deathsdoor.core.play import K, Play
from deathsdoor.core.stat_blocks import Quality, StatBlock
from deathsdoor.core.state import C
from deathsdoor.core.text import series
from deathsdoor.games.common.blows import Blow

PAST_DEFENSES = "past defenses"
"""A blow with this tag is neither stopped nor halved by any quality."""


class Verdict(NamedTuple):
    """The qualities that bear on one blow, by what they do to it."""

    harmless: tuple[Quality, ...] = ()
    halved: tuple[Quality, ...] = ()
    weaknesses: tuple[Quality, ...] = ()
    reminders: tuple[Quality, ...] = ()

    @property
    def extra(self) -> Notation:
        return parse("+".join(weakness.dice for weakness in self.weaknesses) or "0")

    @property
    def reasons(self) -> list[str]:
        if not self.harmless:
            return [str(quality) for quality in (*self.weaknesses, *self.halved)]
        banes = [thing for quality in self.harmless if quality.effect == "only" for thing in quality.against]
        return [f"harmless: only {series(banes, 'or')} can harm it" if banes else f"harmless: {self.harmless[0]}"]

    def with_extra_dice(self, blow: Blow) -> Blow:
        """They are rolled after all others, and advantage never touches them."""
        if not self.weaknesses:
            return blow
        dice = Notation((*blow.dice.terms, *self.extra.terms), blow.dice.constant + self.extra.constant)
        return blow._replace(dice=dice, edges=blow.edges if blow.dice.terms else ())

    def extra_rolled(self, play: Play[K, C]) -> int:
        """How much of the roll just made was the extra damage."""
        count = sum(term.count for term in self.extra.terms)
        return self.extra.constant + (sum(play.rolls[-1].faces[-count:]) if count else 0)


def judge(creature: StatBlock, blow: Blow) -> Verdict:
    """A blow tagged `spirit` harms any spirit, whatever else harms it.

    Black iron is among the things that harm any spirit's form (Stonetop: Primordial Powers, Black iron).
    """
    if blow.harms_anyway or not creature.qualities:
        return Verdict()
    kinds = kinds_of(blow.tags, blow.weapon)
    qualities, is_spirit = creature.qualities, "spirit" in creature.tags
    if is_spirit and is_any(kinds[0], ["black iron"]):
        qualities = tuple(quality for quality in qualities if quality.effect != "only")
    return _judge(qualities, kinds, PAST_DEFENSES in blow.tags or (is_spirit and "spirit" in kinds[0]))


@lru_cache(maxsize=256)
def _judge(qualities: tuple[Quality, ...], kinds: tuple[Kind, ...], always_harms: bool) -> Verdict:
    """Rulings: a blow that hurts in several ways counts as the best of them, and is halved at most once.

    So a flaming sword still cuts what is fireproof, and the GM is reminded of what didn't count.
    """
    defenses = Verdict() if always_harms else min((_defenses(qualities, kind) for kind in kinds), key=_strength)
    touched = [quality for quality in qualities if any(_names(quality, kind) for kind in kinds)]
    weaknesses = tuple(quality for quality in touched if quality.effect == "extra" and not defenses.harmless)
    set_aside = () if always_harms or defenses.harmless or defenses.halved else ("proof", "half")
    reminders = tuple(quality for quality in touched if quality.effect in ("reminder", *set_aside))
    return defenses._replace(weaknesses=weaknesses, reminders=reminders)


def _defenses(qualities: tuple[Quality, ...], kind: Kind) -> Verdict:
    only = tuple(quality for quality in qualities if quality.effect == "only")
    if only and not any(_names(quality, kind) for quality in only):
        return Verdict(harmless=only)
    if proof := tuple(quality for quality in qualities if quality.effect == "proof" and _names(quality, kind)):
        return Verdict(harmless=proof)
    return Verdict(halved=tuple(quality for quality in qualities if quality.effect == "half" and _names(quality, kind)))


def _strength(defenses: Verdict) -> tuple[bool, bool]:
    return bool(defenses.harmless), bool(defenses.halved)


def _names(quality: Quality, kind: Kind) -> bool:
    return (not quality.against or is_any(kind, quality.against)) and not is_any(kind, quality.unless)
