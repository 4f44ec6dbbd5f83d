"""Asks before something that can't be undone, so that a double tap can't answer.

No layout is safe by itself: a message grows up or down, and a phone wraps its buttons. So each button
carries the time when it was drawn, and `dispatch` turns away a click that comes before anyone could have
read the question.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from cogs.runtime.action import Action, read_id
from cogs.runtime.clock import now_ms
from cogs.ui.replies import DANGER, Button, Reply, button
from core.text.language import Refusal

__all__: list[str] = []

DOUBLE_TAP = 1500  # ms from drawing: the way to the phone and back, and a second tap
MOST_ROWS = 5
_DRAWN_AT = re.compile(r"~at([0-9]{1,15})~*$")


def confirmation(
    question: str,
    label: str,
    sure: Action,
    *,
    back: Button | None = None,
    above: Sequence[Sequence[Button]] = (),
) -> Reply:
    """The way `back` is lowest, since a chat mostly keeps its bottom edge in place."""
    answers = [button(label, sure, style=DANGER), *([back] if back else [])]
    rows = [*filter(None, above), *([each] for each in answers)]
    if len(rows) > MOST_ROWS:
        rows[MOST_ROWS - 1 :] = [[each for row in rows[MOST_ROWS - 1 :] for each in row]]
    return guarded(Reply(question, rows))


def guarded(reply: Reply) -> Reply:
    """With buttons that the second half of a double tap doesn't press."""
    return replace(reply, rows=[[*map(guarded_button, row)] for row in reply.rows])


def guarded_button(plain: Button) -> Button:
    if plain.options:  # a menu is routed by the option that was picked
        return plain._replace(options=[*map(guarded_button, plain.options)])
    if read_id(plain.custom_id).is_harmless:
        return plain
    return plain._replace(custom_id=f"{plain.custom_id}~at{now_ms()}")


def is_too_soon(custom_id: str, at_ms: int) -> bool:
    """Never for a button without a time, nor after the host's clock was set back."""
    drawn = _DRAWN_AT.search(custom_id)
    return drawn is not None and 0 <= at_ms - int(drawn[1]) < DOUBLE_TAP


def refuse_double_tap(custom_id: str) -> None:
    if is_too_soon(custom_id, now_ms()):
        raise Refusal("error.double_tap")
