"""Serving static files under a versioned address."""

from __future__ import annotations

from pathlib import PurePath

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fairhearts.server.templating import STATIC, static_version

# Windows takes types from its registry, where scripts are often "text/plain".
_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        """Any version is answered, so that a page opened before an upgrade still works."""
        version, *parts = PurePath(path).parts or ("",)
        file = PurePath(*parts)
        response = await super().get_response(str(file), scope)
        current = version == static_version()
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-cache"
        if file.suffix in _TYPES:
            response.headers["Content-Type"] = _TYPES[file.suffix]
        return response
