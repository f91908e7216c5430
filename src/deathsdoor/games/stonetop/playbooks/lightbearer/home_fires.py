"""Keep the Home-Fires Burning: hearth ash on the campfire brings a better night."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop.harm.hp import regain_hp
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Camping, Trait


class HomeFires(Trait):
    @override
    def on_supper(self, play: Play, who: Character, night: Camping) -> None:
        if not night.fire:
            raise Refused(f"{self.title} needs a fire to put the ash on.")
        play.say(f"{who.name} puts hearth ash on the fire. Nobody has nightmares.")
        night.dreamless += night.campers
        for camper in play.party:
            if camper.id in night.campers and camper.hp < camper.max_hp:
                regain_hp(play, camper, who.stats.cha, f"the home fire: {who.name}'s CHA")


HOME_FIRES = HomeFires(
    "Keep the Home-Fires Burning",
    "Put hearth ash on the campfire: each camper regains your CHA in HP, and has no nightmares.",
    playbook="lightbearer",
    id="home-fires",
    when="offered",
    offered_on=("camp",),
)
