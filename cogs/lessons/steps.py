"""Which step a button is about, and the check of a member's code for it."""

from dataclasses import asdict, replace
from typing import Any

from cogs.findings.cards import edit_button, renderer, run_again_button
from cogs.lessons.actions import BuildStep, DebugBuilt, InBuild, Solution, StepForm
from cogs.runtime.action import require
from cogs.ui.confirm import guarded_button
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import DANGER, PRIMARY, Button, Reply, button
from core.model.problem import Problem
from core.problems import find_problem
from core.sandbox.run import Verdict
from core.store import lessons
from core.store.lessons import Bookmark
from core.store.submissions import Submission
from core.teaching.tutorial import FILES, GAP, Tutorial
from core.text.language import Message, Refusal, Speaker
from core.text.markup import lines


def find_tutorial(at: InBuild) -> tuple[Problem[Any], Tutorial]:
    problem = find_problem(str(at.problem))
    tutorial = problem.kit.build
    require(tutorial is not None and at.language in FILES and 1 <= at.step <= len(tutorial.steps))
    assert tutorial is not None
    return problem, tutorial


def onward(at: InBuild, tutorial: Tutorial, say: Speaker) -> Button:
    place = asdict(at)
    if at.step < len(tutorial.steps):
        return button(say("button.next_step"), replace(BuildStep(**place), step=at.step + 1))
    # It is drawn where "Next step" was.
    return guarded_button(button(say("button.solution"), Solution(**place), style=DANGER))


def debug_button(click: DebugBuilt, say: Speaker) -> Button:
    return button(say("button.debug_mine"), click, style=PRIMARY)


class StepCheck:
    def __init__(self, form: StepForm, source: str) -> None:
        self.at = BuildStep(**asdict(form))
        _, self.tutorial = find_tutorial(self.at)
        self.tests = self.tutorial.steps[form.step - 1]
        if GAP in source:
            raise Refusal("build.unfilled")

    async def conclude(self, interaction: Interaction, ended: Submission) -> Reply | None:
        say, at, finding = voice(interaction), self.at, ended.finding
        assert finding is not None
        is_last, words = at.step == len(self.tutorial.steps), renderer(ended, say)
        following = Bookmark(at.language, at.step + (not is_last))
        if not await interaction.client.store.run(lessons.conclude_step, ended, following):
            return None
        if ended.has_passed:
            text = words.verdict(finding, Message("build.right", step=at.step, count=finding.cases))
            if not is_last:
                return Reply(text, [[onward(at, self.tutorial, say)]])
            debug = debug_button(DebugBuilt(problem=at.problem, submission_id=ended.id), say)
            return Reply(lines(text, say("build.done")), [[debug, onward(at, self.tutorial, say)]])
        again = [run_again_button(ended.id, say)] if finding.is_chance else []
        row = [*again, edit_button(ended.id, say), button(say("button.see_step"), at)]
        return Reply(self.failure(ended, say), [row])

    def failure(self, ended: Submission, say: Speaker) -> str:
        """A step may print what would be wrong for the problem, so its output is called the step's."""
        at, finding = self.at, ended.finding
        assert finding is not None
        words = replace(renderer(ended, say), expected_label="build.expected")
        heading = say("build.wrong", step=at.step) if finding.input else ""
        if finding.verdict is not Verdict.WRONG:
            return lines(heading, words.verdict(finding, board=False))
        is_outdated = self.tutorial.is_for_earlier_step(
            at.language, at.step, ended.source, finding.input, finding.output
        )
        verdict = words.verdict(finding, Message("build.wrong_output"), board=False)
        return lines(heading, verdict, say("build.outdated") if is_outdated else "")
