"""The routes. There is no sign-in here: yours must check on each that the chat is the user's."""

import asyncio
import logging
from typing import Any, Literal

from fastapi import FastAPI, HTTPException
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BaseModel, ValidationError

import agent
from approvals import Call, Turn, calls, rules, stop, turns

app = FastAPI()


class ChatRequest(BaseModel):
    session_id: str
    scope: str
    messages: list[dict]


class Answer(BaseModel):
    session_id: str
    approval_id: str
    decision: Literal["allow_once", "allow_session", "deny_once"]
    reason: str | None = None
    edited_args: dict | None = None


def event_stream(turn: Turn) -> StreamingResponse:
    headers = {"cache-control": "no-cache, no-transform", "x-accel-buffering": "no"}
    return StreamingResponse(turn.stream(), media_type="text/event-stream", headers=headers)


def unresolved(status_code: int, **body: Any) -> JSONResponse:
    return JSONResponse({"resolved": False, **body}, status_code)


def find_call(approval_id: str, session_id: str | None) -> Call | None:
    call = calls.get(approval_id)
    return call if call and session_id in (None, call.turn.session) else None


async def play(turn: Turn) -> None:
    try:
        await agent.play(turn)
    except Exception:
        logging.exception("The turn failed")
        turn.emit(error={"message": "Something went wrong on the server."})
    turn.finish()


@app.post("/api/chat")
async def chat(request: ChatRequest):
    text = request.messages[-1].get("content") if request.messages else None
    if not isinstance(text, str):
        raise HTTPException(422, "The last message must have text as its content.")
    turn = Turn(request.session_id, request.scope, text)
    turns.append(turn)
    # A task of its own, so that the turn outlives its stream.
    turn.task = asyncio.create_task(play(turn))
    return event_stream(turn)


@app.post("/api/tool-confirm")
async def answer(answer: Answer):
    call = find_call(answer.approval_id, answer.session_id)
    if not call:
        return unresolved(404)

    args, edit = call.args, None
    if call.waits and answer.decision != "deny_once" and answer.edited_args is not None:
        try:
            args = call.tool.arguments(**answer.edited_args)
        except ValidationError as error:
            fault = error.errors()[0]
            return unresolved(400, error=f"{fault['loc'][0]}: {fault['msg']}")
        edit = dict(args)

    status = "denied" if answer.decision == "deny_once" else "allowed"
    if not call.end(status, "user", decision=answer.decision, reason=answer.reason, edited_args=edit):
        return unresolved(409, status=call.record["status"], approval=call.record)
    call.args = args
    if answer.decision == "allow_session":
        call.save_rule()
    return {"resolved": True, "status": status, "approval": call.record}


# Stop


@app.delete("/api/tool-confirm/runs/{scope}")
async def stop_run(scope: str, session_id: str):
    return {"stopped": True, "cancelled": stop(session_id, scope)}


@app.get("/api/tool-confirm/approvals/{approval_id}")
async def approval(approval_id: str, session_id: str | None = None):
    call = find_call(approval_id, session_id)
    return call.record if call else unresolved(404)


# Reload


@app.get("/api/chat")
async def history(session_id: str, scope: str | None = None):
    own = [turn for turn in turns if turn.session == session_id]
    if scope is None:
        return {"turns": [{"scope": t.scope, "text": t.text, "frames": t.frames, "done": t.done} for t in own]}
    for turn in own:
        if turn.scope == scope:
            return event_stream(turn)
    raise HTTPException(404, "There is no such turn.")


@app.get("/api/tool-confirm/pending")
async def pending(session_id: str | None = None):
    waiting = [call for call in calls.values() if call.waits and find_call(call.id, session_id)]
    return {"pending": [call.start_frame() for call in waiting]}


# Rules


@app.get("/api/tool-confirm/rules")
async def list_rules():
    return {"rules": list(rules.values())}


@app.delete("/api/tool-confirm/rules/{rule_id}")
async def revoke(rule_id: str):
    revoked = rules.pop(rule_id, None) is not None
    return JSONResponse({"revoked": revoked}, 200 if revoked else 404)


# What the tool has really done, for the checker's --witness


@app.get("/api/outbox")
async def outbox():
    return agent.outbox
