"""A foe's answer to a Clash, which the GM picks."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import IN_PLAY, Group, Pending
from deathsdoor.core.text import capital, sentence, series, slug
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.foe_blows import blow_by
from deathsdoor.games.common.state import Foe
from deathsdoor.games.stonetop.fights.attacks import Attacking, FightQuestion, resumed
from deathsdoor.games.stonetop.fights.dealing import against_a_group
from deathsdoor.games.stonetop.fights.together import is_a_group, pooled, spread
from deathsdoor.games.stonetop.harm.damage import deal_blows
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import HeldAttack

STORY = "story"


def attacks_by_id(foes: Sequence[Foe]) -> dict[str, tuple[Foe, Attack]]:
    """The attacks of each kind of foe. An id is made from the name, with a number where two would be alike."""
    found: dict[str, tuple[Foe, Attack]] = {}
    for foe in foes:
        if any(other.kind.name == foe.kind.name for other, _ in found.values()):
            continue
        for attack in foe.kind.attacks:
            stem = slug(attack.name.replace(",", " ")) or "attack"
            ids = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
            found[next(id for id in ids if id not in (*found, STORY))] = foe, attack
    return found


def _fighters(clash: Attacking) -> list[Character]:
    """Those who took part in a Clash, and are still up."""
    return [who for who in (clash.who, *clash.swing.allies.named) if who.condition == "up"] or [clash.who]


def how_many_hit(attack: Attack, standing: int, fighters: int) -> int:
    """Ruling: one fighter for each foe that stands, and at least one. An `area` attack hits them all."""
    return fighters if "area" in attack.tags else min(max(standing, 1), fighters)


def _usually_hit(clash: Attacking, foe: Foe, attack: Attack) -> list[Character]:
    """Ruling: foes that are run as one hit everyone who took part."""
    fighters, standing = _fighters(clash), sum(bool(each.hp) for each in clash.foes)
    return fighters if foe.as_one else fighters[: how_many_hit(attack, standing, len(fighters))]


class EnemyAttack(FightQuestion):
    """A foe makes one of its attacks, even as it falls, or a move with no damage (Player Moves: Clash).

    The GM says whom it hits, of a group or of those who joined in (NPCs and Followers: Group followers). Several foes
    on one target make one roll, with +1 for each past the first and the tags of all (Dangers: Multiple combatants).
    Rulings: only those that still stand add to it, and foes that are run as one count as many as began the exchange.
    """

    id = "enemy-attack"
    holds_while = IN_PLAY
    text_label = "What it does"

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        clash = resumed(campaign, who, pending, self.id)
        return f"What does {clash.foes[0].name} do to {clash.attacker.name}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        clash, options = resumed(campaign, who, pending, self.id), []
        could_hit = self.among(campaign, who, pending)
        for id, (foe, attack) in attacks_by_id(clash.foes).items():
            effect = str(replace(attack, name=""))
            if foe.id != clash.foes[0].id:
                effect += f", from {foe.name}"
            on = series(each.name for each in _usually_hit(clash, foe, attack)) if could_hit else ""
            options.append(Option(id, capital(attack.name or "attack"), effect, on=on))
        return [*options, Option(STORY, "No damage", "A move of the story: it grabs, shoves or threatens.", "optional")]

    @override
    def among(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Character]:
        """Those who took part, and the rest of any group that did."""
        clash = resumed(campaign, who, pending, self.id)
        if not (clash.swing.allies.named or isinstance(clash.attacker, Group)):
            return ()
        fighters = _fighters(clash)
        groups = {each.group for each in fighters if each.group}
        rest = (each for each in campaign.characters if each.group in groups and each.condition == "up")
        everyone = list({each.id: each for each in (*fighters, *rest)}.values())
        return everyone if len(everyone) > 1 else ()

    @override
    def assume(self, who: Character, options: Sequence[str]) -> str:
        return options[0]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        clash = resumed(play.campaign, who, answer.pending, self.id)
        if answer.pick == STORY:
            told = f": {answer.text}" if answer.text else "."
            play.say(sentence(f"{clash.foes[0].name} deals {clash.attacker.name} no damage{told}"))
            return
        picked, attack = attacks_by_id(clash.foes)[answer.pick]
        targets = [each for id in answer.on if (each := play.by_id(id))] or _usually_hit(clash, picked, attack)
        standing = sorted((foe for foe in clash.foes if foe.hp), key=lambda foe: foe.kind.name != picked.kind.name)
        numbers = dict(answer.pending.about_as(HeldAttack).numbers)
        blows = []
        for place, (target, foes) in enumerate(zip(targets, spread(standing or [picked], len(targets)), strict=True)):
            blow = _blow_of(play, foes, picked, attack, must=not place or "area" in attack.tags)
            if blow.attacker in numbers and is_a_group(clash.attacker, clash.swing.allies):
                blow = against_a_group(blow, numbers[blow.attacker], clash.swing.allies.attackers)
            blows.append((target, blow))
        deal_blows(play, blows)


def _blow_of(play: Play, foes: Sequence[Foe], picked: Foe, attack: Attack, *, must: bool) -> Blow:
    """What some foes deal one target between them. Unless it `must` be the picked attack, each kind uses its own."""
    theirs = [
        (foe, attack if foe.kind.name == picked.kind.name else next(iter(foe.kind.attacks), attack)) for foe in foes
    ]
    foe, main = (picked, attack) if must else theirs[0]
    together = pooled(main, (each for _, each in theirs), play.campaign.x_piercing)
    return blow_by(play, foe, together)._replace(attackers=len(foes))
