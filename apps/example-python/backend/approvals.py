"""Turns, calls that wait, and rules, in the memory of one process.

Everything runs on one event loop, so a function without `await` is never interrupted. That is what
makes `Call.end` safe. With a database, it is one `UPDATE ... WHERE status = 'pending'`.
"""

import asyncio
import json
import logging
import os
import time
import uuid
from dataclasses import dataclass, field
from typing import Any, AsyncIterator, Callable

from pydantic import BaseModel

WAIT_SECONDS = float(os.environ.get("WAIT_SECONDS", 300))
KEEP_ALIVE_SECONDS = 5

turns: list["Turn"] = []
calls: dict[str, "Call"] = {}
rules: dict[str, dict] = {}
# A Stop can overtake the request that it stops, so it is kept by session and scope.
stopped: set[tuple[str, str]] = set()


@dataclass
class Tool:
    name: str
    arguments: type[BaseModel]
    run: Callable[[Any], str]
    # What Always allow covers. A rule answers the calls for which this gives the same words.
    covers: Callable[[Any], str]


@dataclass
class Turn:
    """One reply. It keeps its frames, so that a page can read it again after a reload."""

    session: str
    scope: str
    text: str
    frames: list[dict] = field(default_factory=list)
    done: bool = False
    news: asyncio.Event = field(default_factory=asyncio.Event)
    # The event loop would let go of a task that nothing else holds.
    task: asyncio.Task | None = None

    def emit(self, **frame: Any) -> None:
        self.frames.append(frame)
        self.news.set()

    def say(self, text: str) -> None:
        self.emit(choices=[{"delta": {"content": text}}])

    def finish(self) -> None:
        self.done = True
        self.news.set()

    async def stream(self) -> AsyncIterator[str]:
        sent = 0
        while sent < len(self.frames) or not self.done:
            if sent < len(self.frames):
                yield f"data: {json.dumps(self.frames[sent])}\n\n"
                sent += 1
                continue
            self.news.clear()
            try:
                await asyncio.wait_for(self.news.wait(), KEEP_ALIVE_SECONDS)
            except asyncio.TimeoutError:
                yield ": keep-alive\n\n"
        yield "data: [DONE]\n\n"


class Call:
    def __init__(self, turn: Turn, tool: Tool, args: BaseModel) -> None:
        self.id = str(uuid.uuid4())
        self.turn, self.tool, self.args = turn, tool, args
        self.covers = tool.covers(args)
        self.deadline = time.monotonic() + WAIT_SECONDS
        self.ended = asyncio.Event()
        # Its tool_decision frame, and the reply of GET approvals/:id.
        self.record: dict = {"approval_id": self.id, "status": "pending"}
        calls[self.id] = self

    @property
    def waits(self) -> bool:
        return self.record["status"] == "pending"

    def end(self, status: str, by: str, **details: Any) -> bool:
        """Ends the wait, unless something else has. Returns whether this won."""
        if not self.waits:
            return False
        self.record.update(status=status, by=by, **details)
        self.ended.set()
        return True

    def start_frame(self) -> dict:
        return {
            "type": "tool_start",
            "tool_name": self.tool.name,
            "tool_call_id": self.id,
            "arguments": dict(self.args),
            "approval_id": self.id,
            "awaiting_confirmation": self.waits,
            "session_id": self.turn.session,
            "scope": self.turn.scope,
            "expires_in_ms": int((self.deadline - time.monotonic()) * 1000),
            "accepts": {"reason": True, "editedArgs": True},
            "choices": [
                {"id": "allow_once", "effect": "allow"},
                {"id": "allow_session", "effect": "allow", "remember": "session", "covers": self.covers},
                {"id": "deny_once", "effect": "deny"},
            ],
        }

    def reach(self) -> dict:
        return {"session": self.turn.session, "toolName": self.tool.name, "covers": self.covers}

    def find_rule(self) -> dict | None:
        return next((rule for rule in rules.values() if self.reach().items() <= rule.items()), None)

    def save_rule(self) -> None:
        rule = self.find_rule() or {"id": str(uuid.uuid4()), "effect": "allow", **self.reach()}
        rules[rule["id"]] = self.record["rule"] = rule


def stop(session: str, scope: str) -> list[str]:
    """Lets no more calls of a turn start. Returns the ids of those that were waiting."""
    stopped.add((session, scope))
    own = [call for call in calls.values() if (call.turn.session, call.turn.scope) == (session, scope)]
    return [call.id for call in own if call.end("cancelled", "user")]


async def guard(turn: Turn, tool: Tool, args: BaseModel) -> str:
    """Runs a tool if the person, or a rule of theirs, allows it. Returns what to tell the model."""
    call = Call(turn, tool, args)
    if (turn.session, turn.scope) in stopped:
        call.end("cancelled", "user")
    elif rule := call.find_rule():
        call.end("allowed", "rule", rule=rule)
    turn.emit(**call.start_frame())
    try:
        await asyncio.wait_for(call.ended.wait(), WAIT_SECONDS)
    except asyncio.TimeoutError:
        call.end("expired", "policy")
    turn.emit(type="tool_decision", **call.record)

    status, withdrawn = call.record["status"], False
    if status == "allowed" and (turn.session, turn.scope) in stopped:
        status, withdrawn = "cancelled", True
        call.record["outcome"] = "withdrawn"
    result = f"The tool did not run: {status}. {call.record.get('reason') or ''}".strip()
    if status == "allowed":
        try:
            status, result = "done", tool.run(call.args)
        except Exception:
            # The error's own text may hold a secret, so it goes only to the log.
            logging.exception("%s failed", tool.name)
            status, result = "failed", "The tool failed."
        call.record["outcome"] = status
    turn.emit(type="tool_end", approval_id=call.id, status=status, result=result, withdrawn=withdrawn)
    return result
