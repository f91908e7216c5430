"""Printing for people. Text is only ever handed to rich as text, so nothing in it is read as markup."""

import re
from collections.abc import Container, Iterable, Sequence
from itertools import groupby

from rich.console import Console
from rich.padding import Padding
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from deathsdoor.cli.command_text import spelled
from deathsdoor.core.choices import Choice
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer
from deathsdoor.core.state import Character
from deathsdoor.core.story import Line
from deathsdoor.core.text import clean, counted, series
from deathsdoor.journal.journal import Entry
from deathsdoor.presenters.chances import Tone
from deathsdoor.presenters.choices import answers_to_type, prompt_of
from deathsdoor.presenters.story import stressed
from deathsdoor.table.viewers import View

TONE_STYLES = {"good": "bold green", "mid": "bold yellow", "bad": "bold red"}


class _Console(Console):
    @override
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with 1, which says that nothing was saved


class Screen:
    def __init__(self, program: str) -> None:
        self.program = program
        self.console = _Console(highlight=False, markup=False, emoji=False)

    def say(self, text: str | Text = "", style: str = "", indent: int = 0) -> None:
        text = Text(clean(text), style) if isinstance(text, str) else text
        if self.console.is_terminal:
            self.console.print(Padding(text, (0, 0, 0, indent), expand=False))
        else:
            self.console.print(Text(" " * indent) + text, soft_wrap=True)

    def heading(self, text: str) -> None:
        self.say()
        self.say(text, "bold")

    def command(self, words: str, indent: int = 2) -> None:
        """Never wrapped, so that it can be copied whole."""
        self.console.print(Text(" " * indent + "$ " + clean(words), "cyan"), soft_wrap=True)

    def offers(self, offers: Iterable[Offer], indent: int = 2) -> None:
        for each in offers:
            self.command(spelled(self.program, each), indent)

    def rows(self, rows: Iterable[tuple[str | Text, ...]], indent: int = 2) -> None:
        rows = list(rows)
        columns = (Column(overflow="fold") for _ in range(max(map(len, rows), default=0)))
        grid = Grid.grid(*columns, padding=(0, 2))
        for row in rows:
            grid.add_row(*(Text(clean(cell)) if isinstance(cell, str) else cell for cell in row))
        for segments in self.console.render_lines(Padding(grid, (0, 0, 0, indent))) if rows else ():
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self.console.print(line, soft_wrap=True)

    def entry(self, view: View, entry: Entry, *, commands: bool = True, indent: int = 0) -> None:
        self.story(entry.story, commands=commands, indent=indent, stressed=stressed(view, entry))

    def story(
        self,
        lines: Iterable[Line],
        *,
        commands: bool = True,
        indent: int = 0,
        stressed: Sequence[tuple[str, Tone]] = (),
    ) -> None:
        """The public lines first, so that they can be read aloud; then the GM's."""
        for line in sorted(lines, key=lambda line: line.secret):
            text = Text(clean(line.text), "dim italic" if line.kind == "hint" else "")
            for word, tone in stressed if line.kind == "fact" else ():
                text.highlight_regex(rf"\b{re.escape(word)}\b", TONE_STYLES[tone])
            self.say(Text("GM only: ", "magenta") + text if line.secret else text, indent=indent)
            if commands:
                self.offers(line.offers, indent + 2)

    def owed(self, view: View, *, by: Character | None = None, told: Container[str] = ()) -> None:
        """What play is waiting for. A choice whose key is in `told` has been seen, and gets only a reminder."""
        owed = [each for each in view.game.owed(view.campaign) if not by or each.who == by.id]
        if owed:
            self.heading("Owed next")
        for _, group in groupby(owed, lambda each: (each.who, bool(each.choice))):
            first, *later = group
            brief = bool(first.choice and first.choice.key in told)
            if first.choice:
                self.choice(view, first.choice, brief=brief)
            else:
                self.say(first.text, "yellow", 2)
            self.offers(first.offers, 4)
            if brief and later:
                self.say(f"Then: {counted(len(later), 'more choice')}.", "dim", 2)
                continue
            for each in later:
                self.say(f"Then: {each.text}", "dim", 2)
                self.offers(each.offers, 4)

    def choice(self, view: View, choice: Choice, *, by_id: bool = False, brief: bool = False) -> None:
        whose = f"{view.game.gm_title}: " if choice.by == "gm" else ""
        self.say(whose + prompt_of(choice), "yellow", 2)
        if not brief:
            effects = [f"{each.effect}, on {each.on}" if each.on else each.effect for each in choice.options]
            self.rows(zip((Text(clean(each.id), "bold") for each in choice.options), effects, strict=True), 4)
            if choice.among:
                self.say("Add --on NAME to aim it at someone else.", "dim", 4)
        elif choice.options:
            self.say(series((option.id for option in choice.options), "or"), indent=4)
        if choice.suggestions and not brief:
            self.say("Such as: " + "; ".join(choice.suggestions), "dim italic", 4)
        wordy = [option.id for option in choice.options if option.text]
        if wordy and choice.text_label and not brief:
            which = f" (with {series(wordy, 'or')})" if len(wordy) < len(choice.options) else ""
            self.say(f"TEXT{which}: {choice.text_label}", "dim italic", 4)
        self.offers(answers_to_type(choice, by_id), 4)
