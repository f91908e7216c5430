"""Printing for people. Text is only ever handed to rich as text, so nothing in it is read as markup."""

from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from deathsdoor import moves
from deathsdoor.cli.spelling import quote, spelled
from deathsdoor.core.choices import Choice
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.story import Line
from deathsdoor.core.text import clean
from deathsdoor.table.viewers import View

TIER_STYLES = {
    r"\b(a strong hit|a success|a crit)\b": "bold green",
    r"\b(a weak hit|a snag)\b": "bold yellow",
    r"\b(a miss|a failure|dying|doomed)\b": "bold red",
    r"\d+ → \d+ HP": "bold",
}


class Screen:
    def __init__(self, program: str) -> None:
        self.program = program
        self.console = Console(highlight=False, markup=False, emoji=False)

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
        grid = Grid.grid(padding=(0, 2))
        for row in rows:
            grid.add_row(*(Text(clean(cell)) if isinstance(cell, str) else cell for cell in row))
        if grid.row_count:
            self.console.print(Padding(grid, (0, 0, 0, indent), expand=False))

    def story(self, lines: Iterable[Line], *, commands: bool = True, indent: int = 0) -> None:
        """The public lines first, so that they can be read aloud; then the GM's."""
        for line in sorted(lines, key=lambda line: line.secret):
            text = Text(clean(line.text), "dim italic" if line.kind == "hint" else "")
            for pattern, style in TIER_STYLES.items() if line.kind == "fact" else ():
                text.highlight_regex(pattern, style)
            self.say(Text("GM only: ", "magenta") + text if line.secret else text, indent=indent)
            if commands:
                self.offers(line.offers, indent + 2)

    def owed(self, view: View) -> None:
        owed = list(view.game.owed(view.campaign))
        if owed:
            self.heading("Owed next")
        asked: set[str] = set()
        for each in owed:
            if each.choice and each.choice.character in asked:
                self.say(f"Then: {each.text}", "dim", 2)
            elif each.choice:
                self.choice(view, each.choice)
                asked.add(each.choice.character)
            else:
                self.say(each.text, "yellow", 2)
            self.offers(each.offers, 4)

    def choice(self, view: View, choice: Choice, *, by_id: bool = False) -> None:
        who = f"{view.game.gm_title}: " * (choice.by == "gm")
        self.say(who + choice.prompt + f" Pick {choice.pick}." * (choice.pick > 1), "yellow", 2)
        self.rows(((Text(clean(option.id), "bold"), option.effect) for option in choice.options), 4)
        if choice.suggestions:
            self.say("Such as: " + "; ".join(choice.suggestions), "dim italic", 4)
        words = spelled(self.program, offer("", moves.Choose(choice.character, choice=choice.id * by_id)))
        picks = [quote(choice.options[0].id)] if len(choice.options) == 1 else ["OPTION"] * choice.pick
        needs = {option.text for option in choice.options} or {"required"}
        text = " --text TEXT" if needs == {"required"} else " [--text TEXT]" * (needs != {""})
        self.command(" ".join([words, *picks * bool(choice.options)]) + text, 4)
