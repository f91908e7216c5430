import pytest

from tests.cli.running import ok


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    folder = tmp_path / "here"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("COLUMNS", "80")
    return folder


@pytest.fixture
def stonetop():
    ok("new Spring --game stonetop")
    ok("add Vahid --playbook seeker --armor 1 --supplies 3 --stat con=1")
    ok("add 'Blodwen the Bold' --playbook blessed --supplies 4")
