"""The routes of this package, in one list."""

from fairhearts.server.club import (
    accounts,
    clubs,
    league,
    own_data,
    owners,
    pads,
    pages,
    preferences,
    profiles,
)

_PARTS = (accounts, preferences, own_data, profiles, clubs, owners, league, pads, pages)
ROUTERS = tuple(part.router for part in _PARTS)
