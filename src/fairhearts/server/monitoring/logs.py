"""Logs as lines of JSON, with no token, table link or card in them."""

from __future__ import annotations

import json
import logging
import re
import time
from datetime import UTC, datetime

from sqlalchemy.exc import OperationalError

from fairhearts.server.monitoring import metrics

_quiet_until = 0.0

# Nothing logs these on purpose, but an exception's text can hold anything.
_SECRET = re.compile(
    r"\b(?:[0-9a-f]{24,}|(?=[a-z]*[2-7])[a-z2-7]{16}|[2-9TJQKA][CDHS])\b"
    r"|(?:10|[2-9JQKA])[♣♦♥♠]|(?<=/t/)\w+|(?<=/tables/)\w+"
)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "source": record.name,
            "message": _SECRET.sub("…", record.getMessage()),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = _SECRET.sub("…", self.formatException(record.exc_info))
        return json.dumps(line)


def note_database_failure(error: OperationalError) -> None:
    """Count each, but log one a second: an outage fails every query."""
    global _quiet_until
    metrics.DATABASE_FAILURES.inc()
    if time.monotonic() > _quiet_until:
        _quiet_until = time.monotonic() + 1
        logging.getLogger("fairhearts.store").error("The database failed: %s", error.orig)


def set_up(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("fairhearts").setLevel(level.upper())
