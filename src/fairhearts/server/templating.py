"""Pages from templates, and the addresses of their static files."""

from __future__ import annotations

from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

WEB = Path(__file__).parent.parent / "web"
STATIC = WEB / "static"

templates = Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)


@cache
def static_version() -> str:
    """Changes with any static file, so that browsers may keep each version for ever."""
    digest = sha256()
    for path in sorted(STATIC.rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def static(path: str) -> str:
    return f"static/{static_version()}/{path}"


def render(request: Request, template: str, /, **context: object) -> HTMLResponse:
    root = request.scope.get("root_path", "").rstrip("/")
    page = templates.get_template(template).render(
        request=request, root=root, static=static, **context
    )
    return HTMLResponse(page)
