"""Which of Stonetop's commands the GM's menu lists for a character."""

from deathsdoor.core.move import Move
from deathsdoor.games.common.state import in_a_fight
from deathsdoor.games.stonetop.arcana.moves import Arcanum
from deathsdoor.games.stonetop.fights.moves import Clash, Defend, LetFly
from deathsdoor.games.stonetop.followers.moves import Recruit
from deathsdoor.games.stonetop.gear.cards import to_have
from deathsdoor.games.stonetop.gear.moves import Have, Possession
from deathsdoor.games.stonetop.gm.moves import Promote
from deathsdoor.games.stonetop.harm.hp import is_able
from deathsdoor.games.stonetop.harm.moves import Describe, Fell, Lose
from deathsdoor.games.stonetop.inserts.moves import Insert
from deathsdoor.games.stonetop.making.moves import Make
from deathsdoor.games.stonetop.recovery.moves import Give, Plan, Recover
from deathsdoor.games.stonetop.recovery.recover import can_recover
from deathsdoor.games.stonetop.recovery.supplies import can_give
from deathsdoor.games.stonetop.road.moves import Forage
from deathsdoor.games.stonetop.state import Character, StonetopState


def applies(campaign: StonetopState, who: Character, kind: type[Move]) -> bool:
    is_player, has_foe = who.leader is None, in_a_fight(campaign)
    conditions: dict[type[Move], object] = {
        Clash: is_able(who) and has_foe,
        LetFly: is_able(who) and has_foe,
        Defend: is_able(who),
        Make: is_able(who),
        Fell: who.is_stable,
        Lose: who.hp,
        Recover: can_recover(who),
        Give: can_give(who) and (who.supplies or who.provisions),
        Forage: is_able(who),
        Have: to_have(who),
        Plan: any(wound.state == "permanent" for wound in who.wounds),
        Promote: any(wound.state != "healed" for wound in who.wounds) or who.deprivation,
        Insert: is_player,
        Describe: is_player,
        Arcanum: is_player,
        Possession: is_player,
        Recruit: is_player,
    }
    return bool(conditions.get(kind, True))
