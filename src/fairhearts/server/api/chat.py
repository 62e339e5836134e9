"""Table talk."""

from __future__ import annotations

import time

from fastapi import APIRouter

from fairhearts.server.api import shapes
from fairhearts.server.fields import Text
from fairhearts.server.identity import AtTable
from fairhearts.server.node import ThisNode
from fairhearts.store import social
from fairhearts.store.bus import Hint
from fairhearts.table.checks import CHAT_LIMIT, clean_text
from fairhearts.table.views import Json

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("/{table_id}/chat", response_model=shapes.Said)
async def say(caller: AtTable, text: Text, node: ThisNode) -> Json:
    """Say a line to the table. Spectators can read, but not write."""
    person, table_id = caller.seated, caller.table.id
    line = clean_text(text, "message", CHAT_LIMIT)
    await node.limits.chat.spend(person.id)
    seq = await node.database.write(social.say, table_id, person.id, person.name, line, time.time())
    node.bus.publish(Hint("social", table_id, seq))
    return {"id": seq}
