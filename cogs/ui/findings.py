"""The buttons under a finding: see it, explain it, share it."""

from collections.abc import Sequence
from typing import Any

from cogs.actions.finding import AskForTrace, CopyInput, Explain, Share
from cogs.actions.seeing import See, SeeSpiral
from cogs.runtime.clock import now
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import PRIMARY, Button, button
from core.problem import Problem
from core.problems.spiral.problem import SPIRAL
from core.store import inputs
from core.text.language import catalogue


async def case_buttons(interaction: Interaction, problem: Problem[Any], text: str) -> list[Button]:
    """They open private replies, so anyone may press them."""
    say, key = voice(interaction), await interaction.client.store.run(inputs.save, text, now())
    see = SeeSpiral(key=key) if problem is SPIRAL else See(key=key, problem=problem.number)
    label = f"button.see.{problem.messages or problem.topic}"
    fallback = "button.replay" if problem.kit.replay else "button.see.any"
    return [
        button(say(label if label in catalogue() else fallback), see),
        button(say("button.copy"), CopyInput(key=key)),
    ]


async def finding_buttons(
    interaction: Interaction, problem: Problem[Any], text: str, keys: Sequence[str], failed: bool = True
) -> list[list[Button]]:
    say, store, first, second = voice(interaction), interaction.client.store, [], []
    if keys:
        stored = await store.run(inputs.save, " ".join(keys), now())
        first.append(
            button(say("button.explain"), Explain(problem=problem.number, mistakes=stored), style=PRIMARY)
        )
    if failed and problem.kit.lens.follow:
        key = await store.run(inputs.save, text, now())
        second.append(button(say("button.trace_how"), AskForTrace(problem=problem.number, key=key)))
    return [
        [*first, *await case_buttons(interaction, problem, text)],
        [*second, button(say("button.share"), Share())],
    ]
