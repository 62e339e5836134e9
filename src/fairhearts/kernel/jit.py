"""The decorators that compile the kernel.

Compiled code allocates nothing: callers pass in every buffer. That lets it run without
reference counts, which would otherwise cost more than the rules do.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from fairhearts.kernel import cache

Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]
Reals = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def jit(function: Function) -> Function:
    """Compile on first use, with the GIL released, and keep the result on disk."""
    directory = cache.directory()
    if directory is None:
        return uncached(function)
    # Numba reads this setting as it decorates, so other users of Numba keep their own.
    before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(directory)
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = before


def uncached(function: Function) -> Function:
    """For code outside the kernel, whose edits the cache's key would miss."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def inline(function: Function) -> Function:
    """A helper that only compiled code calls, and that LLVM folds into its callers."""
    options = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(**options)(function))


# Numba compiles a function anew for each constant passed to it; `plain(3)` is any integer.
plain = cast(Callable[[int], int], np.int64)


def intrinsic(definition: Callable[..., Any]) -> Callable[..., Any]:
    """An operation written in LLVM's own language."""
    return cast(Callable[..., Any], numba.extending.intrinsic(definition))
