"""A scripted agent with one tool. Put your model's loop in `play`, and call each tool through `guard`."""

import re

from pydantic import BaseModel, constr

from approvals import Tool, Turn, guard

# Nothing is really sent.
outbox: list[dict] = []


class Email(BaseModel, extra="forbid"):
    to: constr(min_length=3)
    subject: constr(min_length=1)
    body: str


def send(email: Email) -> str:
    outbox.append(dict(email))
    return f"Sent to {email.to}."


send_email = Tool("send_email", Email, send, covers=lambda email: f"emails to {email.to}")


async def play(turn: Turn) -> None:
    recipients = re.findall(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", turn.text)
    if not recipients:
        turn.say("I can only send email. Name an address or two.")
    for to in recipients:
        turn.say(f"I’ll write to {to}. ")
        email = Email(to=to, subject="Your order has shipped", body="It should reach you on Friday.")
        turn.say(await guard(turn, send_email, email) + " ")
