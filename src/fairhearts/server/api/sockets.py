"""Following and playing at a table over a WebSocket."""

from __future__ import annotations

import asyncio
import json
import time
from contextlib import suppress
from typing import Any, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter

from fairhearts.server.api.commands import Envelope, obey
from fairhearts.server.errors import EXPECTED, ApiError, explain
from fairhearts.server.feeds import Feed
from fairhearts.server.identity import Caller, person_at
from fairhearts.server.node import Node, ThisNode

router = APIRouter(prefix="/api/tables")

HELLO_SECONDS = 10.0

_MESSAGE = TypeAdapter(dict[str, Any])


class Hello(BaseModel):
    type: Literal["hello"]
    token: str | None = None
    social: bool = False


@router.websocket("/{table_id}/ws")
async def table_socket(socket: WebSocket, table_id: str, node: ThisNode) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            table = await node.tables.get(table_id)
            caller = Caller(table, await person_at(table, hello.token, socket, node))
            await _converse(socket, node, caller, hello.social)
        except EXPECTED as error:
            failure = await _send_error(socket, None, error)
            await socket.close(4000 + failure.status)


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return Hello.model_validate_json(await _receive(socket))
    except TimeoutError:
        raise ApiError(408, "no_hello", 'Begin with {"type": "hello"}.') from None


async def _converse(socket: WebSocket, node: Node, caller: Caller, social: bool) -> None:
    person = caller.person.id if caller.person else None
    async with node.attendance.hold(caller.table, person):
        with node.feeds.watch(caller.table) as (feed, changed):
            if social:
                await node.feeds.load_social(feed)
            sending = asyncio.create_task(_send_changes(socket, feed, changed, person, social))
            try:
                while True:
                    await _answer(socket, node, caller, await _receive(socket))
            finally:
                sending.cancel()


async def _send_changes(
    socket: WebSocket, feed: Feed, changed: asyncio.Event, person: str | None, social: bool
) -> None:
    seq, stamp = 0, ""
    with suppress(WebSocketDisconnect):
        while True:
            changed.clear()
            if seq != feed.table.seq:
                seq = feed.table.seq
                await _send(socket, f'{{"type":"view","view":{feed.view_json(person)}}}')
            if social and stamp != feed.stamp():
                stamp = feed.stamp()
                await _send(socket, json.dumps({"type": "social", "social": feed.social_view()}))
            await changed.wait()


async def _answer(socket: WebSocket, node: Node, caller: Caller, text: str | bytes) -> None:
    message: dict[str, Any] = {}
    try:
        message = _MESSAGE.validate_json(text)
        if message.get("type") == "ping":
            reply = {"type": "pong", "now": time.time()}
        else:
            envelope = Envelope.model_validate(message)
            await obey(node, caller.table.id, caller.seated.id, envelope)
            reply = {"type": "ack", "id": envelope.id}
    except EXPECTED as error:
        id = message.get("id")
        await _send_error(socket, id if isinstance(id, str | int) else None, error)
    else:
        await _send(socket, json.dumps(reply))


async def _send_error(socket: WebSocket, id: str | int | None, error: Exception) -> ApiError:
    failure = explain(error)
    reply = {"type": "error", "id": id, "code": failure.code, "message": failure.message}
    await _send(socket, json.dumps(reply))
    return failure


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:
        # Raised when the other of this socket's two tasks has already seen it close.
        raise WebSocketDisconnect from None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
