"""What code may be sent for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from cogs.findings.actions import CodeForm, DebugForm
from cogs.findings.cards import finding_card
from cogs.homework.actions import HomeworkForm
from cogs.homework.hand_in import HandIn, hand_in_buttons
from cogs.lessons.actions import StepForm
from cogs.lessons.steps import StepCheck
from cogs.runtime.action import read_id
from cogs.ui.context import Interaction
from cogs.ui.replies import Reply
from core.store import submissions
from core.store.submissions import Submission


class Purpose(Protocol):
    @property
    def tests(self) -> Sequence[tuple[str, str]]:
        """Inputs and outputs to try in place of a search."""

    async def conclude(self, interaction: Interaction, ended: Submission) -> Reply | None:
        """Stores a finding, and says what to show. None if the member has had their data deleted.

        It is called again whenever the finding gains clues.
        """


class Debugging:
    tests = ()

    async def conclude(self, interaction: Interaction, ended: Submission) -> Reply | None:
        if not await interaction.client.store.run(submissions.conclude_hunt, ended):
            return None
        reply = await finding_card(interaction, ended)
        return replace(reply, rows=[await hand_in_buttons(interaction, ended), *reply.rows])


def form_of(submission: Submission) -> CodeForm:
    form = read_id(submission.purpose) if submission.purpose else DebugForm(problem=submission.problem)
    assert isinstance(form, CodeForm)
    return form


def purpose_of(submission: Submission) -> Purpose:
    match form_of(submission):
        case HomeworkForm() as form:
            return HandIn(form)
        case StepForm() as form:
            return StepCheck(form, submission.source)
    return Debugging()
