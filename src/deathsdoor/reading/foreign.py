"""Reading another tool's JSON, where any field may be missing, blank or typed by hand."""

from typing import NamedTuple

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import checked_text, clean, quoted, whole_number


class Part(NamedTuple):
    """A value in a file, and the path by which a refusal names it. A missing one holds None."""

    value: object
    path: str = ""

    def at(self, *paths: str) -> "Part":
        """What lies at the first of these dotted paths that leads anywhere."""
        found = (self._follow(path.split(".")) for path in paths)
        return next((part for part in found if part.value is not None), self._below(paths[0], None))

    def has(self, key: str) -> bool:
        """Whether the key is there, even if it holds null."""
        return isinstance(self.value, dict) and key in self.value

    def each(self) -> list["Part"]:
        if self.value is None:
            return []
        if not isinstance(self.value, list):
            raise self.refusal("a list")
        self._require_few(len(self.value))
        return [Part(value, f"{self.path}[{place}]") for place, value in enumerate(self.value)]

    def entries(self) -> dict[str, "Part"]:
        """An object's values, by their keys."""
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.refusal("an object")
        self._require_few(len(self.value))
        named = ((checked_text(key, f"key in the file's {self.path}"), value) for key, value in self.value.items())
        return {key: self._below(key, value) for key, value in named}

    def ticks(self) -> list[str]:
        """The keys of an object's values that are true, or a count above 0, in alphabetical order."""
        spelled = {key: str(part.value).strip().lower().removesuffix(".0") for key, part in self.entries().items()}
        return sorted(key for key, word in spelled.items() if word == "true" or (whole_number(word) or 0) > 0)

    def texts(self) -> list[str]:
        return [text for part in self.each() if (text := part.text())]

    def text(self) -> str:
        if self.value is None:
            return ""
        if type(self.value) not in (str, int):
            raise self.refusal("text")
        return checked_text(str(self.value), f"file's {self.path}")

    def number(self) -> int | None:
        if self._blank:
            return None
        number = whole_number(clean(str(self.value)).removesuffix(".0"))
        if number is None or abs(number) > limits.NUMBER:
            raise self.refusal(f"a whole number, of {limits.NUMBER} at most")
        return number

    def ticked(self) -> bool | None:
        if self._blank:
            return None
        word = str(self.value).strip().lower().removesuffix(".0")
        if word not in ("true", "false", "1", "0"):
            raise self.refusal("true or false")
        return word in ("true", "1")

    def refusal(self, wanted: str) -> Refused:
        shapes: dict[type, str] = {dict: "an object", list: "a list"}
        found = shapes.get(type(self.value)) or quoted(clean(str(self.value)[:100]))
        return Refused(f"The file's {self.path} should be {wanted}, but is {found}. Mend it and import again.")

    @property
    def _blank(self) -> bool:
        return self.value is None or (isinstance(self.value, str) and not self.value.strip())

    def _require_few(self, count: int) -> None:
        if count > limits.NUMBER:
            raise Refused(f"The file's {self.path} lists {count} things; the limit is {limits.NUMBER}.")

    def _below(self, path: str, value: object) -> "Part":
        return Part(value, f"{self.path}.{path}".lstrip("."))

    def _follow(self, keys: list[str]) -> "Part":
        """Older Foundry files hold a key such as `inventory.resources` in place of nesting."""
        if not keys or self.value is None:
            return self
        if not isinstance(self.value, dict):
            raise self.refusal("an object")
        for taken in range(1, len(keys) + 1):
            key = ".".join(keys[:taken])
            part = self._below(key, self.value.get(key))._follow(keys[taken:])
            if part.value is not None:
                break
        return part
