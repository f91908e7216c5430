"""The docs' examples are run, and the docs keep up with the commands and the limits.

In a `console` block, each `$ deathsdoor ...` line is followed by text that its output must hold, in order; spacing
and line breaks don't count. A `python` block is a doctest. A page's blocks run in order, in one scratch folder.
"""

import doctest
import re
import shlex
from pathlib import Path

import click
import pytest

from deathsdoor.cli.main import deathsdoor
from deathsdoor.core import limits
from tests.cli.running import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def run_console(block):
    before, *examples = re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)
    assert examples and not before, f"A console block begins with a command:\n{block}"
    for example in examples:
        command, *expected = example.splitlines()
        program, *words = shlex.split(command, comments=True)
        assert program in ("deathsdoor", "scripts/play"), command
        result = run(words)
        shows_a_refusal = result.exit_code == 1 and any(expected)
        assert result.exit_code == 0 or shows_a_refusal, f"{command}\n{result.output}"
        rest = " ".join(result.output.split())
        for line in filter(None, (" ".join(line.split()) for line in expected)):
            assert line in rest, f"{command}\nshould print: {line}\nbut printed:\n{result.output}"
            rest = rest.partition(line)[2]


def run_python(block, names, page):
    test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
    assert test.examples, f"A python block is a doctest:\n{block}"
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(report)
    names.update(test.globs)


@each_page
def test_a_pages_examples_do_what_it_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    names = {}
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "console":
            run_console(block)
        elif language == "python":
            run_python(block, names, page)


def test_an_example_that_is_wrong_fails():
    with pytest.raises(AssertionError, match="should print"):
        run_console("$ deathsdoor new Spring --game stonetop\nNobody is here yet.\nSpring Stonetop\n")
    with pytest.raises(AssertionError, match="Expected"):
        run_python(">>> 1 + 1\n3\n", {}, PAGES[0])


@each_page
def test_a_pages_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^):#]+)(?:#[^)]*)?\)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@each_page
def test_a_link_to_a_heading_finds_it(page):
    for target, anchor in re.findall(r"\]\(([^):#]*)#([^)]*)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / target if target else page).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", BLOCK.sub("", text), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], target


def test_the_readme_links_every_page_outside_a_games_folder():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"](docs/{page.name})" not in readme] == []


def options_of(command):
    return {name for each in command.params for name in each.opts + each.secondary_opts if name.startswith("--")}


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


@pytest.mark.parametrize("name", deathsdoor.list_commands(None))
def test_the_reference_gives_each_command_with_exactly_its_options(name):
    page, command = text_of("commands.md"), deathsdoor.get_command(click.Context(deathsdoor), name)
    everywhere = options_in(" ".join(re.findall(r"^\| `--[^|]*", page, re.MULTILINE)))
    rows = re.findall(r"^\| (.*?) \|", page.partition("## JSON")[0], re.MULTILINE)
    usages = [usage for row in rows for usage in re.findall("`(.*?)`", row) if usage.split()[0] == name]
    if isinstance(command, click.Group):
        assert sorted(usages) == [f"{name} {each}" for each in command.list_commands(None)]
        own = set().union(*map(options_of, command.commands.values())) - options_in(page)
        assert own <= options_in(text_of(f"{name}.md"))
    else:
        assert len(usages) == 1
        sets = dict(re.findall(r"^\| `([A-Z]+)` \| (.*) \|$", page, re.MULTILINE))
        in_full = re.sub(r"\[([A-Z]+)\]", lambda word: sets.get(word[1], ""), usages[0])
        assert options_in(in_full) == options_of(command) - everywhere


def test_the_docs_state_every_limit():
    table = text_of("formats.md").partition("## Limits")[2].partition("##")[0]
    stated = sorted(int(number.replace(",", "")) for number in re.findall(r"\| ([\d,]+) \|$", table, re.MULTILINE))
    assert stated == sorted(value for name, value in vars(limits).items() if name.isupper())
