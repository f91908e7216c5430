from deathsdoor.games.common import moves
from deathsdoor.games.interface.samples import Samples

SAMPLES = Samples(
    party=(moves.Add("Ilse"), moves.Add("Jory")),
    bad_night=((moves.Damage("Ilse", "3"), ()),),
    scene=(("A rock falls.", moves.Damage("Jory", "9")), ("He clings on.", moves.Door("Jory"))),
)
