"""Who may make which move. The GM may make any; each command says what a player may do with it."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, as_kind, fields_of, name_of
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import each_of, find_target
from deathsdoor.table.viewers import View


class Forbidden(Refused):
    """Refused for who is asking, whatever the rules would say."""


def require_allowed(view: View, move: Move) -> None:
    viewer, gm = view.viewer, view.game.gm_title
    if viewer.gm:
        return
    if viewer.character is None and not isinstance(move, moves.Add):
        raise Forbidden("Claim a character first.")
    move = as_kind(view.game.command(name_of(move)), move)
    play, rule = view.reading(), view.game.book.rules.get(name_of(move))
    if not move.info.players or (rule and rule.permits and not rule.permits(play, move)):
        raise Forbidden(f"Only the {gm} can do that.")
    for field in fields_of(type(move)):
        value = getattr(move, field.name)
        if field.gm_only and value != field.default:
            raise Forbidden(f"Only the {gm} can set that ({field.name.replace('_', ' ')}).")
        if field.info.of in ("character", "target") and not field.anybody:
            for name in value if isinstance(value, tuple) else filter(None, [value]):
                who = each_of(find_target(play, name) if field.info.of == "target" else play.find(name))[0]
                if not (field.name in move.info.foes if isinstance(who, Foe) else play.runs(who)):
                    raise Forbidden(f"{who.name} isn't yours to play. Ask the {gm}.")


def allows(view: View, move: Move) -> bool:
    try:
        require_allowed(view, move)
    except Refused:
        return False
    return True
