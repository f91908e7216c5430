"""In and out: a whole campaign as JSON, characters from other tools, and the story as Markdown."""

from deathsdoor.transfer.arrivals import Arrivals, bring_in, preview
from deathsdoor.transfer.chronicles import chronicle
from deathsdoor.transfer.documents import MAX_BYTES, load
from deathsdoor.transfer.exports import Export, export, restore
from deathsdoor.transfer.reading import read
from deathsdoor.transfer.several import read_together

__all__ = [
    "MAX_BYTES",
    "Arrivals",
    "Export",
    "bring_in",
    "chronicle",
    "export",
    "load",
    "preview",
    "read",
    "read_together",
    "restore",
]
