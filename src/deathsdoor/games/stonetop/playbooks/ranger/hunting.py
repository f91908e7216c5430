"""The Ranger's moves that add to a blow. Source: the Ranger's playbook."""

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.games.common.state import Foe
from deathsdoor.games.stonetop.fights.weapons import is_bow, mark_ammo
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Cost, Hit, Trait, moves_of
from deathsdoor.games.stonetop.traits.printed import Requires
from deathsdoor.games.stonetop.traits.values import ATTACKS

BIG = frozenset({"large", "huge"})


class BigGameHunter(Trait):
    @override
    def modify_hit(self, who: Character, hit: Hit) -> Hit:
        if not isinstance(hit.target, Foe) or BIG.isdisjoint(hit.target.kind.tags):
            hit.notes.append(f"too small for {self.title}")
        elif GIANT_SLAYER.id in moves_of(who):
            hit.extras.append(("4", f"{self.title} and {GIANT_SLAYER.title}"))
        else:
            hit.extras.append(("2", self.title))
        return hit


BIG_GAME_HUNTER = BigGameHunter(
    "Big Game Hunter",
    "+2 damage when you go for a weak spot of something large or huge.",
    playbook="ranger",
    when="offered",
    offered_on=ATTACKS,
)


GIANT_SLAYER = Trait(
    "Giant Slayer",
    "Big Game Hunter adds 4 in all.",
    playbook="ranger",
    requires=Requires(level=6, moves=("big-game-hunter",)),
)


class BlotOutTheSun(Trait):
    """Naming several targets is the choice to take those in place of advantage."""

    @override
    def on_aim(self, play: Play, who: Character, weapon: Attack) -> None:
        if not is_bow(weapon):
            raise Refused(f"{self.title} needs a bow. Say which weapon {who.name} shoots with.")
        mark_ammo(play, who, weapon)

    @override
    def modify_hit(self, who: Character, hit: Hit) -> Hit:
        if hit.targets > 1:
            hit.tags.add("area")
        else:
            hit.edges.append(self.edge(good=True))
        return hit


BLOT_OUT_THE_SUN = BlotOutTheSun(
    "Blot Out the Sun",
    "Mark a bow's ammo before you shoot, for advantage on the damage or to hit several targets.",
    playbook="ranger",
    when="offered",
    offered_on=("let-fly", "strike"),
    cost=Cost(other="ammo"),
)
