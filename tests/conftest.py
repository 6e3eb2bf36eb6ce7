import json

import pytest
from click.testing import CliRunner

from kwic.commands.main import cli
from kwic.views import terminal


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own corpora. Downloaded models are shared."""
    monkeypatch.setenv("KWIC_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def kwic(monkeypatch):
    """Runs a command in this process, so that models load once for all tests."""

    def run(*arguments, status=0, stdin=None, width=120):
        monkeypatch.setenv("COLUMNS", str(width))
        terminal.stdout.cache_clear()
        terminal.stderr.cache_clear()
        result = CliRunner().invoke(
            cli, [str(a) for a in arguments], stdin, catch_exceptions=False, prog_name="kwic"
        )
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def records(kwic):
    def run(*arguments, **options):
        lines = kwic(*arguments, "--format", "jsonl", **options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    return run


@pytest.fixture
def add_text(kwic, tmp_path):
    """Adds a text file to a corpus, which becomes the current one."""

    def add(text, name="text.txt", corpus="test", lang="es"):
        path = tmp_path / name
        path.write_text(text, "utf-8")
        kwic("add", path, "--corpus", corpus, "--lang", lang)
        return path

    return add
