"""Explain and Share, under a finding of /debug."""

from collections import deque
from dataclasses import replace

from cogs.actions.base import require
from cogs.actions.finding import Reveal, ShareFinding
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui import heavy
from cogs.ui.code import shared_finding
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, may_attach, require_an_audience, voice
from cogs.ui.heavy import Answer
from cogs.ui.replies import PRIMARY, Reply, aside, button, send
from core.hunting import telling
from core.hunting.finding import Finding
from core.store import submissions
from core.store.submissions import Submission
from core.text.language import Refusal


class Reveals(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._shared: deque[ShareFinding] = deque(maxlen=200)  # enough to catch a double click

    async def load(self, interaction: Interaction, submission_id: int) -> tuple[Submission, Finding]:
        submission = await self.store.run(submissions.load, submission_id, interaction.user.id, now())
        require(submission.finding is not None)
        assert submission.finding is not None
        return submission, submission.finding

    @action
    async def reveal(self, interaction: Interaction, click: Reveal) -> None:
        """A step for each click, so that nothing is spoiled unasked."""
        say, (submission, finding) = voice(interaction), await self.load(interaction, click.submission_id)
        steps = telling.steps(finding)
        require(bool(steps))
        at = steps.index(click.step) if click.step in steps else 0
        here, frames = replace(click, step=steps[at], back=0), len(finding.clues.frames)
        back, moves = min(click.back, max(0, frames - 1)), []
        if steps[at] == "second" and frames > 1:
            moves = [
                button(say("button.start"), replace(here, back=frames - 1), off=back == frames - 1),
                button(say("button.back"), replace(here, back=back + 1), off=back == frames - 1),
                button(say("button.forward"), replace(here, back=max(0, back - 1)), off=back == 0),
            ]
        turns = [button(say("button.previous"), replace(here, step=steps[at - 1]))] if at else []
        turns += [
            button(say(f"button.reveal.{step}"), replace(here, step=step), style=PRIMARY)
            for step in steps[at + 1 : at + 2]
        ]
        text = telling.step(finding, submission.code, steps[at], back, say)
        await aside(interaction, Reply(text, [moves, turns]), in_place=bool(click.step))

    @action
    async def share(self, interaction: Interaction, click: ShareFinding) -> None:
        say, (submission, _) = voice(interaction), await self.load(interaction, click.submission_id)
        require_an_audience(interaction)
        if click.with_code and not may_attach(interaction):
            raise Refusal("error.no_files")
        if click in self._shared:
            await send(interaction, Reply(say("check.shared_already")), private=True)
            return
        self._shared.append(click)
        try:
            reply = await heavy.wait_for(
                interaction, Answer.PUBLIC, shared_finding(interaction, submission, click.with_code)
            )
            await send(interaction, reply, private=False)
        except Exception:
            self._shared.remove(click)
            raise


async def setup(bot: Bot) -> None:
    await bot.add_cog(Reveals(bot))
