"""The commands in the guides for bot writers run as written. test_docs.py runs their Python."""

import os
import re
import shlex
from pathlib import Path

import playwright
import pytest

from tests.bots.commands import ROOT, run


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


@pytest.mark.parametrize("page", ["writing-a-bot.md", "arena.md"])
def test_the_commands_run(page, server, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    # Playwright carries a Node.js, so the JavaScript example needs no other.
    monkeypatch.setenv("PATH", str(Path(playwright.__file__).with_name("driver")), os.pathsep)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("fairhearts.cli.arena_run._cores", lambda: 1)
    link = f"{server.url}/t/{server.open_table(rules={'deals': 1})}"
    for line in "".join(blocks(page, "sh")).replace("LINK", link).splitlines():
        result = run(*shlex.split(line)[1:])
        assert result.exit_code == 0, result.output


@pytest.mark.parametrize(("name", "language"), [("ducker.py", "python"), ("lowest.mjs", "js")])
def test_the_guide_shows_the_examples_as_they_are(name, language):
    assert (ROOT / "examples" / name).read_text() in blocks("writing-a-bot.md", language)
