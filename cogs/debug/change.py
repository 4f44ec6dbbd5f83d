"""The buttons under a tried change: run the program with it, or take it as a file."""

from dataclasses import replace

from cogs.debug.submit import submit
from cogs.findings.actions import ApplyChange, ChangedCode, OnChange, Reveal
from cogs.findings.cards import source_file
from cogs.findings.steps import changed_source, checksum, step_card
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.replies import Reply, send, show_privately
from core.store import submissions
from core.store.submissions import Submission
from core.text.language import Message, Refusal
from core.text.markup import lines

APPLIED = Message("change.applied")


class Changes(Cog):
    @action
    async def apply(self, interaction: Interaction, click: ApplyChange) -> None:
        if changed := await self.changed(interaction, click):
            notes = [*(each for each in changed.notes if each.key != APPLIED.key), APPLIED]
            # With no purpose: our change mustn't hand in their homework.
            await submit(interaction, replace(changed, id=interaction.id, purpose="", notes=notes))

    @action
    async def send_file(self, interaction: Interaction, click: ChangedCode) -> None:
        if not may_attach(interaction):
            raise Refusal("error.no_files")
        if changed := await self.changed(interaction, click):
            say = voice(interaction)
            reply = Reply(say("change.file"), files=[source_file(changed.code, say)])
            await send(interaction, reply, private=True)

    async def changed(self, interaction: Interaction, click: OnChange) -> Submission | None:
        """None if explaining has since found another change, which is then shown."""
        stored = await self.store.run(submissions.load, click.submission_id, interaction.user.id, now())
        require(stored.finding is not None)
        source = changed_source(stored)
        if source is not None and checksum(source) == click.checksum:
            return replace(stored, source=source, finding=None)
        say, is_looking = voice(interaction), self.bot.hunts.ticket(stored.id) is not None
        card = step_card(stored, Reveal(submission_id=stored.id, step="change"), is_looking, say)
        await show_privately(interaction, replace(card, text=lines(say("change.stale"), card.text)))
        return None


async def setup(bot: Bot) -> None:
    await bot.add_cog(Changes(bot))
