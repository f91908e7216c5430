"""The dice, numbers and words of harm in pasted text. A reader must use each of them, or say that it didn't."""

import re

DIE = re.compile(r"(?<![^\W\d])d[0-9]", re.I)

_WORDS = (
    r"damag\w*|dmg|armou?r|hp|hit points?|pierc(?:e|ing)|ignor(?:es|ing)|(?:dis)?adv(?:antage)?|messy|forceful"
    r"|half|halve[ds]?|doubled?|twice|triple|(?:un)?harm(?:s|ed)?|(?:un)?hurts?|immun\w+|(?:in)?vulnerab\w+|resist\w+"
    r"|impervious|unaffected|inured|weak(?:ness(?:es)?| to| against)|\w*proof|regenerat\w+"
    r"|incorporeal|insubstantial|intangible"
)
OF_HARM = re.compile(rf"[0-9]+|\b(?:{_WORDS})\b", re.I)
"""Finds a number, a die's too, or a word that could change what a blow does."""


def only_names_things(words: str) -> bool:
    """Whether words such as `forceful blunt weapons` name kinds of blow, with no number or rule hidden among them."""
    return not OF_HARM.search(re.sub("piercing|forceful|messy", "", words))
