"""Code that is handed in for homework."""

from dataclasses import dataclass, replace

from cogs.findings.cards import edit_button, finding_card, run_again_button
from cogs.homework.actions import AskGroup, HandInPass, HomeworkForm, MarkTask, OfferSolution
from cogs.homework.cards import helping_button, sharing_terms
from cogs.homework.clicks import place, where
from cogs.ui.context import Interaction, voice
from cogs.ui.errors import refusal_text
from cogs.ui.replies import PRIMARY, SECONDARY, Button, Reply, button
from core.added.problem import is_added
from core.homework.model import State
from core.sandbox.run import Verdict
from core.store import counterexamples, handed_in, solutions, submissions
from core.store.submissions import Submission
from core.text.language import Refusal
from core.text.markup import lines, shorten


@dataclass(frozen=True)
class HandIn:
    form: HomeworkForm
    tests = ()

    async def others(self, interaction: Interaction) -> list[str]:
        """The group's counterexamples, to learn which of them breaks the most programs."""
        at = place(interaction, self.form)
        return await interaction.client.store.run(counterexamples.worth_trying, at, self.form.problem)

    async def conclude(self, interaction: Interaction, ended: Submission) -> Reply | None:
        say, bot, at = voice(interaction), interaction.client, place(interaction, self.form)
        if not await bot.store.run(submissions.conclude_hunt, ended):
            return None
        try:
            row = await bot.store.run(handed_in.hand_in, at, ended)
        except Refusal as refusal:  # the finding is worth having without the homework
            reply = await finding_card(interaction, ended)
            return replace(reply, text=lines(reply.text, refusal_text(refusal, say)))
        bot.dispatch("homework_changed")
        here, is_ours = where(at), not is_added(ended.problem)
        offer = OfferSolution(**here, submission_id=ended.id)
        ask = button(say("button.ask_group"), AskGroup(**here, submission_id=ended.id))
        reply = await finding_card(interaction, ended, sharing=[ask])  # a public share could spoil it
        lacks = [] if is_ours else reply.rows[:1]
        if ended.has_passed:
            bot.dispatch("asker_marked", interaction, row, at)
            is_shared = await bot.store.run(solutions.is_shared, at, ended.source)
            is_late = row.homework.is_late(row.member.mark(at.position))
            text = lines(
                reply.text,
                say("homework.checked_late" if is_late else "homework.checked"),
                "" if is_shared else say("homework.private"),
                sharing_terms(say, is_ours, is_shared, small=True),
            )
            share = [button(say("button.share_solution"), offer)] * (not is_shared)
            return Reply(text, [*lacks, [*share, *helping_button(row, at, say)]])
        if ended.finding and ended.finding.verdict is Verdict.RIGHT:  # on too little to count
            again = [run_again_button(ended.id, say)._replace(style=SECONDARY), edit_button(ended.id, say)]
            solved = button(say("button.solved"), MarkTask(**here, state=State.SOLVED, under_finding=True))
            offered = button(say("button.share_solution"), replace(offer, in_form=True))
            return Reply(reply.text, [*lacks, again, [solved, ask, offered]])
        return reply


async def hand_in_buttons(interaction: Interaction, ended: Submission) -> list[Button]:
    """Under a pass in /debug, for homework that is waiting for that problem."""
    if not (ended.has_passed and ended.own):
        return []
    say, waiting = voice(interaction), await interaction.client.store.run(handed_in.awaiting, ended)
    if not waiting:
        return []
    homework, position = waiting[0]
    label = say("button.hand_in", title=shorten(homework.title, 20) or say("homework.untitled"))
    handing = HandInPass(homework_id=homework.id, position=position, submission_id=ended.id)
    return [button(label, handing, style=PRIMARY)]
