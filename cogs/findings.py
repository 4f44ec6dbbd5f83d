"""Explain, Input alone and Share, under a finding."""

import math
from collections import deque
from dataclasses import replace

import discord

from cogs.actions.base import read_id, require
from cogs.actions.finding import CopyInput, Explain, Share
from cogs.actions.seeing import See, SeeSnake, SeeSpiral, SeeStones
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, require_an_audience, voice
from cogs.ui.heavy import Work, attach
from cogs.ui.replies import Button, Reply, aside, in_private, page_buttons, send
from core.debugging import report
from core.problems import find_problem
from core.store import inputs
from core.text import markup
from core.text.markup import lines

PAGE = 4  # explanations


class Findings(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._shared: deque[tuple[int, str]] = deque(maxlen=200)  # enough to catch a double click

    @action
    async def explain(self, interaction: Interaction, click: Explain) -> None:
        say, problem = voice(interaction), find_problem(str(click.problem))
        keys = (await self.store.run(inputs.load, click.mistakes, now())).split()
        require(set(keys) <= {mistake.key for mistake in problem.mistakes})
        page = max(0, click.page)
        text = lines(
            say("check.guesses"),
            report.explanations(problem, keys[page * PAGE : (page + 1) * PAGE], say),
        )
        pages = page_buttons(say, page, math.ceil(len(keys) / PAGE), lambda to: replace(click, page=to))
        await aside(interaction, Reply(text, [pages]), in_place=click.page >= 0)

    @action
    async def copy(self, interaction: Interaction, click: CopyInput) -> None:
        """A phone copies a whole message or nothing, so send the input with nothing around it."""
        text, alt = await self.store.run(inputs.load, click.key, now()), voice(interaction)("compare.input")
        if len(text) > 2000:
            await attach(interaction, alt, Work("input.txt", alt, text.encode))
        else:
            await send(interaction, Reply(text), private=True)

    @action
    async def share(self, interaction: Interaction, click: Share) -> None:
        """Repost the private message as it stands.

        Its buttons open private replies, so anyone may press them.
        """
        message, say = interaction.message, voice(interaction)
        require(in_private(interaction))
        require_an_audience(interaction)
        assert message is not None
        if (mark := (message.id, message.content)) in self._shared:
            await send(interaction, Reply(say("check.shared_already")), private=True)
            return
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
        text = lines(say("check.shared", name=markup.name(interaction.user.display_name)), message.content)
        self._shared.append(mark)
        try:
            await send(interaction, Reply(text, [row]), private=False)
        except Exception:
            self._shared.remove(mark)
            raise


async def setup(bot: Bot) -> None:
    await bot.add_cog(Findings(bot))
