"""Limits on how often one client may do a thing."""

from __future__ import annotations

import time
from collections import OrderedDict

from fairhearts.server.errors import ApiError

CLIENTS_REMEMBERED = 50_000


class RateLimit:
    """Allows `burst` at once, and then one more each `interval` seconds."""

    def __init__(self, burst: int, interval: float, message: str) -> None:
        self._burst, self._interval, self._message = burst, interval, message
        self._clear_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, client: str) -> None:
        now = time.monotonic()
        clear_at = max(self._clear_at.get(client, now), now) + self._interval
        if clear_at - now > (self._burst + 1e-6) * self._interval:
            raise ApiError(429, "too_many", self._message)
        self._clear_at[client] = clear_at
        self._clear_at.move_to_end(client)
        if len(self._clear_at) > CLIENTS_REMEMBERED:
            self._clear_at.popitem(last=False)

    def refund(self, client: str) -> None:
        """Undo a `spend`, where only failures should count."""
        if client in self._clear_at:
            self._clear_at[client] -= self._interval
