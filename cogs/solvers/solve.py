"""/solve"""

import discord
from discord.app_commands import Range

from cogs.added.lack import known_problem
from cogs.added.lookup import suggest
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.solvers.actions import OutputFile, SolveForm, SolveSample
from cogs.solvers.added import solve_added
from cogs.solvers.cards import answer, require_one, solve_given
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, voice
from cogs.ui.forms import Entries
from cogs.ui.heavy import Answer, Work, attach
from cogs.ui.reading import read_input, room_for
from cogs.ui.slash import slash, suggesting
from core.added.problem import is_added
from core.model.problem import Parsed
from core.problems import find_problem
from core.store import inputs
from core.store.problems import Listed
from core.text.decode import encode_lines


class Solve(Cog):
    @suggesting("problem", suggest)
    @slash("solve")
    async def solve(
        self,
        interaction: Interaction,
        problem: str,
        input: str | None = None,
        file: discord.Attachment | None = None,
        example: Range[int, 1, 9] | None = None,
        private: bool = False,
    ) -> None:
        require_one(input, file)
        found = await known_problem(interaction, problem)
        if isinstance(found, Listed):
            await solve_added(
                interaction, SolveForm(problem=found.id, private=private), file or input, example
            )
        elif found:
            form = SolveForm(problem=found.number, private=private)
            async with room_for(interaction, Answer.new(private), file if found.is_heavy else None):
                if parsed := await solve_given(interaction, found, form, input, file, example):
                    await answer(interaction, found, parsed, private)

    @action
    async def pasted(self, interaction: Interaction, form: SolveForm, entries: Entries) -> None:
        if is_added(form.problem):
            await solve_added(interaction, form, entries.text("input"))
            return
        problem = find_problem(str(form.problem))
        parsed = await read_input(interaction, Answer.new(form.private), problem, entries.text("input"))
        await answer(interaction, problem, parsed, form.private)

    @action
    async def sample(self, interaction: Interaction, click: SolveSample) -> None:
        problem = find_problem(str(click.problem))
        require(click.index < len(problem.samples))
        await answer(
            interaction, problem, Parsed(problem.samples[click.index]), private=True, offers_input=True
        )

    @action
    async def output(self, interaction: Interaction, click: OutputFile) -> None:
        problem, text = find_problem(str(click.problem)), voice(interaction)("solve.output")
        given = await self.store.run(inputs.load, click.key, now())
        work = Work(
            f"{problem.number}.txt", text, lambda: encode_lines(problem.output(problem.parse(given).case))
        )
        await attach(interaction, text, work)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Solve(bot))
