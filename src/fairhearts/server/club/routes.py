"""The routes of this package, in one list."""

from fairhearts.server.club import accounts, clubs, league, own_data, owners, pads, pages, profiles

ROUTERS = tuple(
    part.router for part in (accounts, own_data, profiles, clubs, owners, league, pads, pages)
)
