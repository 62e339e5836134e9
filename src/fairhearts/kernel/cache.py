"""Where compiled code is kept. Importing this does not load Numba."""

import functools
import hashlib
import os
import sys
import tempfile
from importlib import metadata
from pathlib import Path

import platformdirs


def source_hash() -> str:
    """Changes with any kernel file. Numba's own check misses an edit to a function's callees."""
    digest = hashlib.sha256(f"{sys.version} {metadata.version('numba')}".encode())
    for path in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@functools.cache
def directory() -> Path | None:
    """A writable directory for this version of the kernel, or None where there is none."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    root = Path(chosen) if chosen else platformdirs.user_cache_path("fairhearts")
    name = f"kernel-{source_hash()}"
    return _writable(root / name) or _temporary(name)


def _writable(path: Path) -> Path | None:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError:
        return None
    return path


def _temporary(name: str) -> Path | None:
    """Cached code is run, so a place in the shared temporary directory must be ours alone."""
    try:
        shared = Path(tempfile.gettempdir())
    except OSError:
        return None
    if sys.platform == "win32":
        return _writable(shared / f"fairhearts-{name}")
    path = _writable(shared / f"fairhearts-{os.getuid()}-{name}")
    if path is None:
        return None
    status = path.lstat()
    return path if status.st_uid == os.getuid() and not status.st_mode & 0o077 else None
