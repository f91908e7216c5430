"""Changing and removing the foes that a campaign keeps."""

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import given_in
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import exactly_named, find, is_ref
from deathsdoor.core.rulebook import rule
from deathsdoor.core.stat_blocks import Armor, StatBlock
from deathsdoor.core.state import C
from deathsdoor.core.text import fold, listed, proper_name, series
from deathsdoor.games.common import foes
from deathsdoor.games.common.moves import Foe
from deathsdoor.games.common.prep.moves import KeptFoe
from deathsdoor.games.common.state import encounters_of, own_foes_of
from deathsdoor.reading.armor_text import read_armor


def _as_it_stands(play: Play[K, C], move: KeptFoe) -> dict[str, object]:
    if not move.name:
        return {}
    kind = find(move.name, own_foes_of(play.campaign), "kept foe").kind
    numbers = {"hp": kind.hp, "armor": str(kind.armor), "attacks": tuple(map(str, kind.attacks))}
    return {"rename": kind.name, **numbers, "tags": kind.tags, "instinct": kind.instinct, "moves": kind.moves}


@rule(KeptFoe, current=_as_it_stands)
def kept_foe(play: Play[K, C], move: KeptFoe) -> None:
    """Keeps a new foe, changes what is given of one, or removes it, which leaves an encounter its copy (ruling)."""
    kept = own_foes_of(play.campaign)
    is_known = is_ref(move.name) or exactly_named(move.name, kept)
    if not (is_known or move.remove) and (move.block or move.hp):
        typed = {field: value for field, value in given_in(move).items() if field not in ("rename", "whole")}
        foes.bring(play, Foe(**typed, keep=True))
        return
    own = find(move.name, kept, "kept foe")
    if move.remove:
        play.change(own_foes=tuple(each for each in kept if each is not own))
        holding = [each.name for each in encounters_of(play.campaign) if any(b.own == own.id for b in each.bands)]
        stays = f" It stays in {series(holding)}." if holding else ""
        play.say(f"{own.name} is no longer kept.{stays}", secret=True)
        return
    kind = _revised(own.kind, move)
    if move.block:
        kind = foes.kind_of(play.campaign, Foe(kind.name, block=move.block), None)
    if any(fold(other.name) == fold(kind.name) for other in kept if other is not own):
        raise Refused(f"There is already a kept foe called {kind.name}. Pick another name.")
    foes.rewrite(play, own, kind)
    play.say(f"Kept: {kind.name}, {foes.numbers(kind)}.", secret=True)
    if move.block:
        foes.tell_unread(play, kind)


def _revised(kind: StatBlock, move: KeptFoe) -> StatBlock:
    base = replace(kind, armor=Armor(), attacks=(), tags=(), instinct="", moves=()) if move.whole else kind
    armor = read_armor(move.armor) if move.armor else base.armor
    attacks = foes.typed_attacks(move.attacks, kind.attacks) or base.attacks
    return replace(
        kind,
        name=proper_name(move.rename or kind.name, "foe"),
        hp=move.hp or kind.hp,
        armor=armor,
        attacks=attacks,
        sizes=kind.sizes if (armor, attacks) == (kind.armor, kind.attacks) else (),
        tags=tuple(dict.fromkeys(map(fold, listed(move.tags)))) or base.tags,
        instinct=move.instinct or base.instinct,
        moves=tuple(filter(None, move.moves)) or base.moves,
    )
