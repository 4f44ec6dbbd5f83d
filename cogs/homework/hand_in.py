"""Code that is handed in for homework."""

from dataclasses import dataclass, replace

from cogs.findings.cards import edit_button, finding_card, run_again_button
from cogs.homework.actions import HomeworkForm, MarkTask, OfferSolution
from cogs.homework.cards import place, sharing_terms
from cogs.ui.context import Interaction, voice
from cogs.ui.errors import refusal_text
from cogs.ui.replies import SECONDARY, Reply, button
from core.added.problem import is_added
from core.homework.model import State
from core.sandbox.run import Verdict
from core.store import marks, submissions
from core.store.submissions import Submission
from core.text.language import Refusal
from core.text.markup import lines


@dataclass(frozen=True)
class HandIn:
    form: HomeworkForm
    tests = ()

    async def conclude(self, interaction: Interaction, ended: Submission) -> Reply | None:
        say, bot, at = voice(interaction), interaction.client, place(interaction, self.form)
        if not await bot.store.run(submissions.conclude_hunt, ended):
            return None
        try:
            await bot.store.run(marks.hand_in, at, ended)
        except Refusal as refusal:  # the finding is worth having without the homework
            reply = await finding_card(interaction, ended)
            return replace(reply, text=lines(reply.text, refusal_text(refusal, say)))
        bot.dispatch("homework_changed")
        reply = await finding_card(interaction, ended)
        here = {"homework_id": at.homework_id, "position": at.position}
        offer = OfferSolution(homework_id=at.homework_id, position=at.position, submission_id=ended.id)
        stuck = button(say("button.stuck"), MarkTask(**here, state=State.STUCK))
        helps = reply.rows[:1] if is_added(ended.problem) else []  # the buttons for what the problem lacks
        if ended.has_passed:  # in place of the public share, which would spoil it for the others
            terms = sharing_terms(say, is_ours=not is_added(ended.problem), small=True)
            text = lines(reply.text, say("homework.checked"), terms)
            return Reply(text, [*helps, [button(say("button.share_solution"), offer)]])
        if ended.finding and ended.finding.verdict is Verdict.RIGHT:  # on too little to count
            again = [run_again_button(ended.id, say)._replace(style=SECONDARY), edit_button(ended.id, say)]
            solved = button(say("button.solved"), MarkTask(**here, state=State.SOLVED))
            share = button(say("button.share_solution"), replace(offer, in_form=True))
            return Reply(reply.text, [*helps, again, [solved, stuck, share]])
        return replace(reply, rows=[*reply.rows, [stuck]])
