"""Explain, Input alone and Share, under any finding."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.findings.actions import Explain, Reveal, Share, ShareFinding
from cogs.findings.cards import shared_card
from cogs.findings.steps import step_card
from cogs.runtime.action import read_id, require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.solvers.actions import CopyInput, See, SeeSnake, SeeSpiral, SeeStones
from cogs.ui import heavy
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, may_attach, require_an_audience, voice
from cogs.ui.heavy import Answer, Work, attach
from cogs.ui.replies import Button, Reply, aside, in_private, page_buttons, send
from core.findings.render import explanations
from core.problems import find_problem
from core.store import inputs, submissions
from core.store.submissions import Submission
from core.text import markup
from core.text.language import Refusal
from core.text.markup import lines

PATIENCE = 45  # seconds that Explain waits for the clues, before it shows those that there are


class Findings(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._shared: deque[Hashable] = deque(maxlen=200)  # enough to catch a double click

    async def load(self, interaction: Interaction, submission_id: int) -> Submission:
        submission = await self.store.run(submissions.load, submission_id, interaction.user.id, now())
        require(submission.finding is not None)
        return submission

    @action
    async def reveal(self, interaction: Interaction, click: Reveal) -> None:
        submission = await self.load(interaction, click.submission_id)
        ticket = self.bot.hunts.ticket(submission.id)
        if ticket and not click.step:  # the counterexample was sent ahead
            with suppress(TimeoutError):
                await heavy.wait_for(
                    interaction, Answer.PRIVATE, asyncio.wait_for(ticket.ended.wait(), PATIENCE)
                )
            submission = await self.load(interaction, submission.id)
        is_looking = ticket is not None and not ticket.ended.is_set()
        await aside(
            interaction, step_card(submission, click, is_looking, voice(interaction)), bool(click.step)
        )

    @action
    async def explain(self, interaction: Interaction, click: Explain) -> None:
        say, problem = voice(interaction), find_problem(str(click.problem))
        keys = (await self.store.run(inputs.load, click.mistakes, now())).split()
        require(bool(keys) and set(keys) <= {mistake.key for mistake in problem.mistakes})
        page = min(max(0, click.page), len(keys) - 1)  # one guess at a time
        text = lines(say("check.guesses"), explanations(problem, [keys[page]], say))
        pages = page_buttons(say, page, len(keys), lambda to: replace(click, page=to))
        await aside(interaction, Reply(text, [pages]), in_place=click.page >= 0)

    @action
    async def copy(self, interaction: Interaction, click: CopyInput) -> None:
        """A phone copies a whole message or nothing, so send the input with nothing around it."""
        text, alt = await self.store.run(inputs.load, click.key, now()), voice(interaction)("compare.input")
        if len(text) > 2000 or not markup.is_plain(text):
            await attach(interaction, alt, Work("input.txt", alt, text.encode))
        else:
            await send(interaction, Reply(text), private=True)

    @action
    async def share_told(self, interaction: Interaction, click: Share) -> None:
        """Repost the private message as it stands, with the buttons that open private replies."""
        message = interaction.message
        require(in_private(interaction))
        assert message is not None
        row = [
            Button(each.label or "", each.custom_id, each.style)
            for buttons in message.components
            for each in getattr(buttons, "children", ())
            if isinstance(each, discord.Button)
            and each.custom_id
            and isinstance(
                read_id(each.custom_id), See | SeeSnake | SeeSpiral | SeeStones | Explain | CopyInput
            )
        ]
        asks = voice(interaction)("check.shared", name=markup.name(interaction.user.display_name))

        async def card() -> Reply:
            return Reply(lines(asks, message.content), [row])

        await self.post_once(interaction, (message.id, message.content), card)

    @action
    async def share(self, interaction: Interaction, click: ShareFinding) -> None:
        submission = await self.load(interaction, click.submission_id)
        if click.with_code and not may_attach(interaction):
            raise Refusal("error.no_files")
        await self.post_once(
            interaction, click, lambda: shared_card(interaction, submission, click.with_code)
        )

    async def post_once(
        self, interaction: Interaction, mark: Hashable, card: Callable[[], Awaitable[Reply]]
    ) -> None:
        require_an_audience(interaction)
        if mark in self._shared:
            await send(interaction, Reply(voice(interaction)("check.shared_already")), private=True)
            return
        self._shared.append(mark)
        try:
            await send(interaction, await heavy.wait_for(interaction, Answer.PUBLIC, card()), private=False)
        except Exception:
            self._shared.remove(mark)
            raise


async def setup(bot: Bot) -> None:
    await bot.add_cog(Findings(bot))
