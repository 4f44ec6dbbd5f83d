"""/learn: a lesson, one page for each click, so that nothing is spoiled unasked."""

from typing import Any

from cogs.actions.base import require
from cogs.actions.seeing import Learn
from cogs.runtime.bot import Bot
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import PRIMARY, Reply, button, send, update
from cogs.ui.slash import problem_choices, slash
from core.problem import Problem
from core.problems import TAUGHT, find_problem
from core.text.language import Speaker
from core.text.markup import lines

PAGES = ("problem", "hint1", "hint2", "hint3", "method", "traps")


def lesson(problem: Problem[Any], page: int, say: Speaker) -> Reply:
    row = [button(say("button.back"), Learn(problem=problem.choice, page=page - 1))] if page else []
    if page + 1 < len(PAGES):
        row.append(
            button(
                say(f"learn.{PAGES[page + 1]}"), Learn(problem=problem.choice, page=page + 1), style=PRIMARY
            )
        )
    heading = f"📖 **{say(problem.title)}** · {say(f'learn.{PAGES[page]}')}"
    return Reply(
        lines(heading, say(problem.key(f"lesson.{PAGES[page]}")), "" if page else f"<{problem.link}>"), [row]
    )


class Lessons(Cog):
    @slash("learn", problem=problem_choices(TAUGHT))
    async def learn(self, interaction: Interaction, problem: str) -> None:
        await send(interaction, lesson(find_problem(problem), 0, voice(interaction)), private=True)

    @action
    async def turn_page(self, interaction: Interaction, click: Learn) -> None:
        problem = find_problem(click.problem)
        require(problem in TAUGHT and click.page < len(PAGES))
        await update(interaction, lesson(problem, click.page, voice(interaction)))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Lessons(bot))
