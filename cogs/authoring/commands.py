"""/problem add, list and export, and the buttons on a problem's card."""

from dataclasses import replace
from pathlib import PurePath

import discord

from cogs.added.actions import (
    BrowseKind,
    DebugProblem,
    ExportProblem,
    ListProblems,
    ProblemForm,
    RemoveProblem,
    ShowProblem,
)
from cogs.added.lookup import kind_buttons, member_of, ours_called, saved_problem, suggest, suggest_added
from cogs.authoring.browse import kind_card, known_card, overview
from cogs.authoring.cards import list_card, problem_card
from cogs.authoring.editor import placed
from cogs.authoring.preview import preview
from cogs.findings.actions import DebugForm
from cogs.findings.code import require_running
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.ui import heavy
from cogs.ui.cog import GroupCog, action
from cogs.ui.confirm import confirmation
from cogs.ui.context import Interaction, server_id, voice
from cogs.ui.forms import open_form
from cogs.ui.heavy import Answer, Work, attach
from cogs.ui.reading import downloaded
from cogs.ui.replies import Reply, send, show_privately
from cogs.ui.slash import group, slash, suggesting
from core.added.draft import Draft
from core.added.files import MAX_UPLOAD, is_zip, read_file, read_zip, write_file
from core.added.identity import identity, named
from core.added.problem import AddedProblem
from core.findings.added import title
from core.onefile.index import Kind
from core.problems import known
from core.store import juries, problems, submissions
from core.text.language import Refusal
from core.text.markup import quote


class Problems(GroupCog, **group("problem")):
    @slash("problem.add")
    async def add(self, interaction: Interaction, file: discord.Attachment | None = None) -> None:
        if file is None:
            await open_form(interaction, ProblemForm())
            return

        def read(data: bytes) -> Draft:
            if is_zip(data):
                return Draft(
                    interaction.id, AddedProblem(*named(PurePath(file.filename).stem), tests=read_zip(data))
                )
            problem, solutions = read_file(data)
            return Draft(interaction.id, problem, solutions=solutions)

        async with downloaded(interaction, Answer.PRIVATE, file, MAX_UPLOAD) as data:
            draft, is_whole = (
                await heavy.slow(interaction, Answer.PRIVATE, lambda: read(data)),
                not is_zip(data),
            )
        await preview(interaction, await placed(interaction, draft, replaces=is_whole))

    @suggesting("problem", suggest)
    @slash("problem.list")
    async def browse(self, interaction: Interaction, problem: str | None = None) -> None:
        if problem is None:
            await self.turn(interaction, ListProblems(page=0))
        elif not await saved_problem(interaction, problem) and (ours := ours_called(*named(problem))):
            await self.show(interaction, ShowProblem(problem=ours.number))
        else:
            await self.show(interaction, ShowProblem(problem=await self.number(interaction, problem)))

    @suggesting("problem", suggest_added)
    @slash("problem.export")
    async def export(self, interaction: Interaction, problem: str) -> None:
        await self.send_file(interaction, ExportProblem(problem=await self.number(interaction, problem)))

    async def number(self, interaction: Interaction, text: str) -> int:
        if found := await saved_problem(interaction, text):
            return found.id
        raise Refusal("problem.not_added", found=quote(text))

    @action
    async def turn(self, interaction: Interaction, click: ListProblems) -> None:
        found = [each for each in await self.store.run(problems.listed, member_of(interaction)) if each.saved]
        say, added = voice(interaction), list_card(found, click.page, voice(interaction))
        text = f"{overview(await self.passed(interaction), say)}\n\n{added.text}"
        await show_privately(interaction, Reply(text, [*kind_buttons(say), *added.rows]))

    @action
    async def open_kind(self, interaction: Interaction, click: BrowseKind) -> None:
        require(click.kind in tuple(Kind))
        card = kind_card(click, await self.passed(interaction), voice(interaction))
        if click.submission_id:  # the question stays, in case this is the wrong kind
            await send(interaction, card, private=True)
        else:
            await show_privately(interaction, card)

    async def passed(self, interaction: Interaction) -> list[int]:
        return await self.store.run(submissions.passed, server_id(interaction), interaction.user.id)

    @action
    async def show(self, interaction: Interaction, click: ShowProblem) -> None:
        if click.problem in known():
            has_passed = click.problem in await self.passed(interaction)
            may_run = not self.bot.hunts.obstacle(None, interaction.guild_id)
            card = known_card(click.problem, has_passed, may_run, voice(interaction))
        else:
            card = await problem_card(interaction, click.problem)
        await send(interaction, card, private=True)

    @action
    async def debug(self, interaction: Interaction, click: DebugProblem) -> None:
        require_running(interaction)
        await open_form(interaction, DebugForm(problem=click.problem))

    @action
    async def send_file(self, interaction: Interaction, click: ExportProblem) -> None:
        """With no solution but the member's own."""
        say, (_, problem) = (
            voice(interaction),
            await self.store.run(problems.load, member_of(interaction), click.problem),
        )
        own = [
            each
            for each in await self.store.run(juries.given, click.problem)
            if each.user_id == interaction.user.id
        ]
        name = f"{identity(problem.title, problem.link).number or 'problem'}.toml"
        text = say("problem.exported", title=title(problem.title), name=quote(name))
        await attach(
            interaction, text, Work(name, say("button.export_problem"), lambda: write_file(problem, own))
        )

    @action
    async def remove(self, interaction: Interaction, click: RemoveProblem) -> None:
        say, who = voice(interaction), member_of(interaction)
        found = await self.store.run(problems.find, who, click.problem)
        if click.confirmed:
            await self.store.run(problems.remove, who, click.problem)
            await show_privately(interaction, Reply(say("problem.removed", title=title(found.title))))
            return
        question = say("problem.confirm_removal", title=title(found.title))
        asking = confirmation(question, say("button.remove_for_good"), replace(click, confirmed=True))
        await send(interaction, asking, private=True)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Problems(bot))
