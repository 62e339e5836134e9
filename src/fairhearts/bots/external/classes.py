"""Python classes named as `module:Class`, `file.py:Class` or `module:Class(option=1)`."""

import ast
import inspect
import re
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, NamedTuple

from fairhearts.bots import Bot

_NAME = re.compile(r"(?P<place>[^():]*(?::[\\/][^():]*)?\.py|[\w.]+):(?P<call>\w+(\(.*\))?)")


class ClassName(NamedTuple):
    place: str
    name: str
    options: dict[str, Any]

    @classmethod
    def parse(cls, text: str) -> "ClassName | None":
        """None if the text does not name a class at all."""
        if not (found := _NAME.fullmatch(text)):
            return None
        try:
            match ast.parse(found["call"], mode="eval").body:
                case ast.Name(name):
                    return cls(found["place"], name, {})
                case ast.Call(ast.Name(name), [], keywords):
                    options = {str(word.arg): ast.literal_eval(word.value) for word in keywords}
                    return cls(found["place"], name, options)
        except (SyntaxError, ValueError):
            pass
        raise ValueError(f"In {text!r}, write the class as Name or Name(option=1, other='a').")

    def load(self) -> Callable[[int | None], Bot]:
        """Import the class, and return a way to make bots of it from a seed."""
        maker = getattr(self._module(), self.name)
        if "seed" in inspect.signature(maker).parameters:
            return lambda seed: maker(**{"seed": seed, **self.options})
        return lambda _: maker(**self.options)

    def _module(self) -> object:
        if not self.place.endswith(".py"):
            return import_module(self.place)
        path = Path(self.place).resolve()
        sys.path.insert(0, str(path.parent))
        spec = spec_from_file_location(path.stem, path)
        assert spec and spec.loader
        module = module_from_spec(spec)
        sys.modules.setdefault(path.stem, module)
        spec.loader.exec_module(module)
        return module
