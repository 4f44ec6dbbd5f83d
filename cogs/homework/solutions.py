"""Solutions that members share with those who can't be spoiled."""

from dataclasses import replace

from cogs.findings.code import given_code, take_code
from cogs.homework.actions import OfferSolution, ReadSolutions, SolutionForm, WithdrawSolution
from cogs.homework.cards import sharing_terms
from cogs.homework.clicks import place, where
from cogs.homework.listing import listing
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, voice
from cogs.ui.forms import LONGEST_TEXT, Entries, open_form
from cogs.ui.replies import Reply, aside, button, page_buttons, send
from core.homework.meeting import details
from core.store import marks, solutions, submissions
from core.text import markup
from core.text.markup import lines


class Solutions(Cog):
    @action
    async def read(self, interaction: Interaction, click: ReadSolutions) -> None:
        say, at = voice(interaction), place(interaction, click)
        found, page, count = await self.store.run(solutions.page, at, click.page, now())
        own = [button(say("button.share_solution"), OfferSolution(**where(at)))]
        reply = Reply(say("homework.no_solutions"), [own])
        if found:
            about = found.about
            own += [button(say("button.withdraw_solution"), WithdrawSolution(**where(at)))] * (
                about.user_id == at.user_id
            )
            heading = say("homework.solution", name=markup.name(about.name), number=page + 1, count=count)
            (shown,) = listing(
                interaction, lines(heading, f"-# {details(about, say)}"), about.language, found.source
            )
            reply = replace(
                shown, rows=[page_buttons(say, page, count, lambda to: replace(click, page=to)), own]
            )
        await aside(interaction, reply, in_place=click.page >= 0)

    @action
    async def offer(self, interaction: Interaction, click: OfferSolution) -> None:
        at, sent = place(interaction, click), None
        if click.submission_id:
            sent = await self.store.run(submissions.load, click.submission_id, interaction.user.id, now())
        if sent and not click.in_form:
            await self.share(interaction, at, sent)
            return
        form = SolutionForm(**where(at))
        texts = {"code": sent.source} if sent and len(sent.source) <= LONGEST_TEXT else None
        say = voice(interaction)
        too_long = say("debug.upload_instead", most=LONGEST_TEXT) if sent and not texts else ""
        await open_form(interaction, form, texts, lines(sharing_terms(say, await self.is_ours(at)), too_long))

    @action
    async def pasted(self, interaction: Interaction, form: SolutionForm, entries: Entries) -> None:
        await self.share(
            interaction, place(interaction, form), await take_code(interaction, given_code(entries), 0)
        )

    async def share(self, interaction: Interaction, at: marks.Place, code: submissions.Submission) -> None:
        await self.store.run(solutions.share, at, code.language, code.source)
        say, is_ours = voice(interaction), await self.is_ours(at)
        terms = sharing_terms(say, is_ours or not code.language, is_shared=True)
        unused = "" if is_ours or code.language else say("problem.cannot_judge")
        await send(interaction, Reply(lines(say("homework.shared"), terms, unused)), private=True)

    async def is_ours(self, at: marks.Place) -> bool:
        return bool((await self.store.run(marks.own_row, at)).homework.tasks[at.position].ours)

    @action
    async def withdraw(self, interaction: Interaction, click: WithdrawSolution) -> None:
        await self.store.run(solutions.withdraw, place(interaction, click))
        await send(interaction, Reply(voice(interaction)("homework.withdrawn")), private=True)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Solutions(bot))
