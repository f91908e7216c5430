"""What lasts only as long as the action does."""

from deathsdoor.games.common.clock import drop_scene_choices
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.dispatch import in_force


def end_the_action(play: Play) -> None:
    """Ends Readiness, reactions, a fight's choices and whatever else lasts for the scene.

    Ruling: a camp, travel or Convalescing does so too, but counts as no scene and clears away no foe.
    """
    for who in play.party:
        drop_scene_choices(play, who)
        in_force(play.campaign, who).tell(Trait.on_scene_end, play)
        play.update(
            who, struck=None, climbs=(), boons=tuple(boon for boon in play.now(who).boons if not boon.for_scene)
        )
