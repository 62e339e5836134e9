"""Game records and hand notation: reading, checking and writing. See docs/records.md."""

from fairhearts.records.decoding import MAX_BYTES
from fairhearts.records.errors import RecordError
from fairhearts.records.formats import dumps, loads
from fairhearts.records.notation import parse_cards
from fairhearts.records.position import view_from
from fairhearts.records.record import Comment, OpenDeal, Record
from fairhearts.records.values import parse_rules

__all__ = [
    "MAX_BYTES",
    "Comment",
    "OpenDeal",
    "Record",
    "RecordError",
    "dumps",
    "loads",
    "parse_cards",
    "parse_rules",
    "view_from",
]
