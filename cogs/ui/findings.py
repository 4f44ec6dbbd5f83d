"""The buttons under a finding of /check or /diagnose: see it, explain it, share it."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import discord

from cogs.ui.actions import ACTIONS, action, require
from cogs.ui.context import Interaction, now, voice
from cogs.ui.replies import PRIMARY, Button, Reply, aside, button, in_private, page_buttons, send
from core.debugging import report
from core.problem import Problem
from core.problems import PROBLEMS, TOPICS, find_problem
from core.store import inputs
from core.text import markup

CHOICES = [*TOPICS, *(str(problem.number) for problem in PROBLEMS if not problem.names)]
PAGE = 4  # explanations

_shared: deque[tuple[int, str]] = deque(maxlen=200)  # enough to catch a double click


async def finding_buttons(
    interaction: Interaction, problem: Problem[Any], case: Any, keys: Sequence[str]
) -> list[Button]:
    say, store, row = voice(interaction), interaction.client.store, []
    if keys:
        stored = await store.run(inputs.save, " ".join(keys), now())
        row.append(button(say("button.explain"), "explain", problem.number, stored, style=PRIMARY))
    if (see := f"see.{problem.topic}") in ACTIONS:
        stored = await store.run(inputs.save, problem.write(case), now())
        row.append(button(say(f"button.{see}"), see, stored, problem.number))
    return [*row, button(say("button.share"), "share")]


@action("explain")
async def explain(interaction: Interaction, number: int, stored: str, page: int = -1) -> None:
    say, problem = voice(interaction), find_problem(str(number))
    keys = (await interaction.client.store.run(inputs.load, stored, now())).split()
    require(set(keys) <= {mistake.key for mistake in problem.mistakes})
    shown = max(0, page)
    text = markup.lines(
        say("diagnose.like" if len(keys) == 1 else "diagnose.like_any"),
        report.explanations(problem, keys[shown * PAGE : (shown + 1) * PAGE], say),
    )
    reply = Reply(text, [page_buttons(say, shown, -(-len(keys) // PAGE), "explain", number, stored)])
    await aside(interaction, reply, in_place=page >= 0)


@action("share")
async def share(interaction: Interaction) -> None:
    """Repost the private message as it stands. Its buttons open private replies, so anyone may press them."""
    message, say = interaction.message, voice(interaction)
    require(in_private(interaction))
    assert message is not None
    if (mark := (message.id, message.content)) in _shared:
        await send(interaction, Reply(say("check.shared_already")), private=True)
        return
    row = [
        Button(each.label or "", each.custom_id, each.style)
        for buttons in message.components
        for each in getattr(buttons, "children", ())
        if isinstance(each, discord.Button)
        and each.custom_id
        and each.custom_id.startswith(("see.", "explain"))
    ]
    text = markup.lines(say("check.shared", name=markup.name(interaction.user.display_name)), message.content)
    _shared.append(mark)
    try:
        await send(interaction, Reply(text, [row]), private=False)
    except Exception:
        _shared.remove(mark)
        raise
