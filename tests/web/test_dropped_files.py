"""Files that are dropped on the GM's page together."""

from pathlib import Path

import pytest

from tests.web.screens import on_screens

OTHER_TOOLS = Path(__file__).parents[1] / "fixtures" / "other-tools"
DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def table(browser, host):
    with on_screens(browser, host()) as table:
        yield table


def files(*names):
    return {name: (OTHER_TOOLS / name).read_text(encoding="utf-8") for name in names}


def test_a_partys_files_share_one_preview_and_one_undo(table):
    gm, party = table.gms_page(), table.campaign.show().characters
    gm.page.evaluate(DROP, files("foundry-pwd.json", "hearthfire.json", "splatbook.json"))
    for name in ("Gwenllïan", "Pryderi", "Tegwen Tŷ-isaf"):
        gm.sees(name, "dialog")
    gm.tap("Bring them in")
    for name in ("Gwenllïan", "Pryderi", "Tegwen Tŷ-isaf"):
        gm.sees(name, "#party")
    gm.tap("Undo", "#bar")
    gm.sees("undone", "#latest")
    assert table.campaign.show().characters == party


def test_a_file_that_cannot_come_with_the_others_is_named(table):
    gm = table.gms_page()
    gm.page.evaluate(DROP, files("foundry-pwd.json") | {"notes.json": "{}"})
    gm.sees("Nothing was imported, because of “notes.json”", "#toast")
    gm.page.evaluate(DROP, files("foundry-pwd.json") | {"thaw.json": table.gm.get("export").text})
    gm.sees("“thaw.json” holds a whole campaign", "#toast")
