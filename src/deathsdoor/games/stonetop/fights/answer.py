"""A foe's answer to a Clash, which the GM picks."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import IN_PLAY, Pending
from deathsdoor.core.text import capital, slug
from deathsdoor.games.common.foe_blows import blow_by
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import each_of
from deathsdoor.games.stonetop.fights.attacks import FightQuestion, resumed
from deathsdoor.games.stonetop.fights.dealing import foe_strikes
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, State

STORY = "story"


def attacks_by_id(foe: Foe) -> dict[str, Attack]:
    """Each attack's id is made from its name, with a number where two would be alike."""
    found: dict[str, Attack] = {}
    for attack in foe.kind.attacks:
        stem = slug(attack.name.replace(",", " ")) or "attack"
        ids = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
        found[next(id for id in ids if id not in (*found, STORY))] = attack
    return found


class EnemyAttack(FightQuestion):
    """The first-named foe makes one of its attacks, even as it falls, or a move with no damage (Player Moves: Clash).

    Ruling: it adds 1 for each named foe that is still up, past the first.
    """

    id = "enemy-attack"
    asks = "What does {foe} do to {who}?"
    holds_while = IN_PLAY
    text_label = "What it does"

    @override
    def options(self, campaign: State, who: Character, pending: Pending) -> Sequence[Option]:
        foe = resumed(campaign, who, pending, self.id).foes[0]
        attacks = attacks_by_id(foe).items()
        return [
            *(Option(id, capital(attack.name or "attack"), str(replace(attack, name=""))) for id, attack in attacks),
            Option(STORY, "No damage", "A move of the story: it grabs, shoves or threatens.", "optional"),
        ]

    @override
    def assume(self, who: Character, options: Sequence[str]) -> str:
        return options[0]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        clash = resumed(play.campaign, who, answer.pending, self.id)
        foe, target = clash.foes[0], clash.attacker
        if answer.pick == STORY:
            play.say(f"{foe.name} deals {target.name} no damage" + (f": {answer.text}" if answer.text else "."))
            return
        blow = blow_by(play, foe, attacks_by_id(foe)[answer.pick])
        attackers = max(sum(bool(each.hp) for each in clash.foes), 1)
        foe_strikes(play, foe, each_of(target), blow._replace(attackers=attackers))
