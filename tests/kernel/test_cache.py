import shutil
import tempfile
from pathlib import Path

import pytest

from fairhearts.kernel import cache

find = cache.directory.__wrapped__


@pytest.fixture
def no_home(tmp_path, monkeypatch):
    """A file where the cache's parent should be stops even the superuser."""
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file" / "cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def test_an_edit_to_any_kernel_file_changes_the_key(tmp_path, monkeypatch):
    before = cache.source_hash()
    for path in Path(cache.__file__).parent.glob("*.py"):
        shutil.copy(path, tmp_path)
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "cache.py"))
    assert cache.source_hash() == before
    with (tmp_path / "bits.py").open("a") as file:
        file.write("\n")
    assert cache.source_hash() != before


def test_with_no_writable_home_the_cache_is_a_private_temporary_directory(no_home, tmp_path):
    assert find().parent == tmp_path


def test_a_temporary_directory_that_others_can_write_is_not_trusted(no_home):
    find().chmod(0o777)
    assert find() is None


def test_with_nowhere_to_write_there_is_no_cache(no_home, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "file"))
    assert find() is None
