"""Reads a deadline in the server's zone, and asks where it has several readings."""

from collections.abc import Callable

from cogs.runtime.action import Action
from cogs.runtime.clock import now
from cogs.ui.context import Interaction, require_server, voice
from cogs.ui.replies import PRIMARY, Button, Reply, button, in_rows, send, update
from core.practice.deadline import Ambiguous, parse_move, written
from core.practice.when import parse_due
from core.store import dailies
from core.text.language import Refusal
from core.text.markup import lines, quote


async def _zone(interaction: Interaction) -> str:
    return (await interaction.client.store.run(dailies.schedule, require_server(interaction))).zone


async def read_deadline(interaction: Interaction, text: str, present: int | None = None) -> int:
    """It may replace a `present` one. An `Ambiguous` refusal is for `ask_which`."""
    zone, month_first = await _zone(interaction), voice(interaction).language == "ko"
    if present is None:
        return parse_due(text, zone, now(), month_first)
    return parse_move(text, zone, now(), present, month_first)


async def which_deadline(
    interaction: Interaction, doubt: Ambiguous, going_on: Callable[[int], Action], *others: Button
) -> Reply:
    say, zone = voice(interaction), await _zone(interaction)
    readings = [button(written(at, zone, say), going_on(at), style=PRIMARY) for at in doubt.readings]
    text = lines(f"🕘 {say(doubt.message)}", say("deadline.zone", zone=quote(zone)))
    return Reply(text, [*in_rows(readings, 2), others])


async def ask_which(
    interaction: Interaction, doubt: Ambiguous, going_on: Callable[[int], Action], *others: Button
) -> None:
    await send(interaction, await which_deadline(interaction, doubt, going_on, *others), private=True)


async def accept_reading(interaction: Interaction, due: int, answer: str = "") -> None:
    """The question loses its buttons. They may have been there for hours."""
    if due <= now():
        raise Refusal("due.past", at=due)
    await update(interaction, Reply(answer or voice(interaction)("deadline.picked", at=due)))
