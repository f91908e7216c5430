import pytest

from deathsdoor.table.table import Table


@pytest.fixture
def table():
    with Table.create(None, "Spring", "stonetop") as table:
        yield table


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    folder = tmp_path / "here"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder
