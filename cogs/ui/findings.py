"""The buttons under a finding: see it, explain it, share it."""

from collections.abc import Sequence
from typing import Any

from cogs.actions.finding import Explain, Share
from cogs.actions.seeing import See, SeeSpiral
from cogs.runtime.clock import now
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import PRIMARY, Button, button
from core.problem import Problem
from core.problems.spiral.problem import SPIRAL
from core.store import inputs
from core.text.language import catalogue


async def see_button(interaction: Interaction, problem: Problem[Any], case: Any) -> Button:
    key = await interaction.client.store.run(inputs.save, problem.write(case), now())
    see = SeeSpiral(key=key) if problem is SPIRAL else See(key=key, problem=problem.number)
    label = f"button.see.{problem.messages or problem.topic}"
    return button(voice(interaction)(label if label in catalogue() else "button.see.any"), see)


async def finding_buttons(
    interaction: Interaction, problem: Problem[Any], case: Any, keys: Sequence[str]
) -> list[Button]:
    say, row = voice(interaction), []
    if keys:
        stored = await interaction.client.store.run(inputs.save, " ".join(keys), now())
        row.append(
            button(say("button.explain"), Explain(problem=problem.number, mistakes=stored), style=PRIMARY)
        )
    return [*row, await see_button(interaction, problem, case), button(say("button.share"), Share())]
