import errno
import os
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fairhearts.cli import app
from fairhearts.records import dumps, loads
from tests.records.games import FIXTURES

RECORDS = loads((FIXTURES / "version1.hearts").read_bytes())


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(FIXTURES / "version1.hearts", "in.hearts")


def convert(*arguments, **options):
    return CliRunner().invoke(app, ["convert", *arguments], **options)


def test_text_becomes_json_and_json_becomes_text():
    as_json = convert("in.hearts").stdout
    assert as_json == dumps(RECORDS, "json")
    assert convert(input=as_json).stdout == dumps(RECORDS)
    assert convert("--to", "json", input=as_json).stdout == as_json


@pytest.mark.parametrize(("name", "format"), [("out.json", "json"), ("out.hearts", "text")])
def test_the_outputs_name_chooses_its_format(name, format):
    assert convert("in.hearts", "-o", name).exit_code == 0
    assert Path(name).read_text(encoding="utf-8") == dumps(RECORDS, format)
    assert sorted(os.listdir()) == ["in.hearts", name]


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_the_input_is_never_replaced_under_any_name(link):
    link("in.hearts", "alias.json")
    before = Path("in.hearts").read_bytes()
    for name in ("in.hearts", "alias.json"):
        result = convert("in.hearts", "--to", "json", "-o", name, "--force")
        assert (result.exit_code, "is the input" in result.stderr) == (1, True)
    assert Path("in.hearts").read_bytes() == before


def test_another_file_is_replaced_only_when_forced_and_only_whole(monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    output = Path("out.json")
    output.write_text("precious")
    assert "Add --force" in convert("in.hearts", "-o", "out.json").stderr
    assert "line 2" in convert("-o", "out.json", "--force", input="Deal 1\nNorth: AS").stderr
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert "No space left" in convert("in.hearts", "-o", "out.json", "--force").stderr
    assert (output.read_text(), sorted(os.listdir())) == ("precious", ["in.hearts", "out.json"])

    assert convert("in.hearts", "-o", "out.json", "--force").exit_code == 0
    assert loads(output.read_bytes()) == RECORDS
