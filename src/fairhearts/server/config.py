"""How a server was asked to run."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Config:
    database: str
    # The address at which other devices on the home network reach this server, if they can.
    lan_url: str | None = None
