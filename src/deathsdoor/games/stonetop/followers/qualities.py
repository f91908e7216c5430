"""What the special qualities of a recruited creature make of a blow. They work as a foe's do."""

from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.foe_qualities import Verdict, judge
from deathsdoor.games.stonetop.state import Character

_NOTHING_SPECIAL = Verdict()


def verdict_on(who: Character, blow: Blow) -> Verdict:
    if not who.nature.qualities:
        return _NOTHING_SPECIAL
    return judge(StatBlock(who.name, who.max_hp, tags=who.nature.tags, qualities=who.nature.qualities), blow)
