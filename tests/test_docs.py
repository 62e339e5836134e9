"""The examples in the README and the docs are run, page by page, in an empty folder.

A page's Python blocks share their names. One with `>>>` must print what it shows. One fenced as
`python no-run` needs a server or a long time, so only its imports are run.
"""

import ast
import doctest
import re
import sys
import textwrap
import types
from pathlib import Path

import pytest

from fairhearts import records

ROOT = Path(__file__).parent.parent
FENCED = re.compile(r"^( *)```(\w+)([^\n]*)\n(.*?)^\1```", re.M | re.S)


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return [
        (text.count("\n", 0, block.start(4)), block[3].strip(), textwrap.dedent(block[4]))
        for block in FENCED.finditer(text)
        if block[2] == language
    ]


def pages_with(language):
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    return [pytest.param(page, id=page.name) for page in pages if blocks(page, language)]


@pytest.mark.parametrize("page", pages_with("python"))
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A real module, because dataclasses look theirs up.
    monkeypatch.setitem(sys.modules, "example", module := types.ModuleType("example"))
    names = vars(module)
    for line, note, code in blocks(page, "python"):
        if code.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            names.update(test.globs)
            continue
        tree = ast.parse("\n" * line + code, str(page))
        if note == "no-run":
            tree.body = [s for s in tree.body if isinstance(s, ast.Import | ast.ImportFrom)]
        exec(compile(tree, str(page), "exec"), names)


def test_the_records_shown_are_legal_and_the_two_formats_agree():
    page = ROOT / "docs" / "records.md"
    (written, typed), (twin,) = (
        [records.loads(code) for _, _, code in blocks(page, language)]
        for language in ("hearts", "json")
    )
    assert records.dumps(written) == blocks(page, "hearts")[0][2]
    assert typed == twin
