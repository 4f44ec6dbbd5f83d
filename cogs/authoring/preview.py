"""A draft is checked, stored and shown. Only one that passed can be saved."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.added.actions import SaveProblem, SetAnswers, Write
from cogs.added.jury import errand
from cogs.added.lookup import member_of
from cogs.runtime.clock import now
from cogs.ui import heavy
from cogs.ui.context import Interaction, voice
from cogs.ui.errors import refusal_text
from cogs.ui.heavy import Answer
from cogs.ui.replies import PRIMARY, SECONDARY, SUCCESS, Reply, button, show_privately
from core.added import cards
from core.added.draft import Draft
from core.added.inputs import of_description
from core.added.problem import FIRST_ID, AddedProblem, Answers
from core.added.seating import Added
from core.description.outline import outline
from core.store import problems
from core.store.database import StoreError
from core.submission.job import Examples
from core.text.language import Refusal, Speaker
from core.text.markup import lines, shorten


async def preview(interaction: Interaction, draft: Draft) -> None:
    say, store, answer = voice(interaction), interaction.client.store, Answer.privately(interaction)
    keeping = store.run(problems.keep_draft, member_of(interaction), replace(draft, is_checked=False), now())
    await heavy.wait_for(interaction, answer, keeping)
    try:
        report = _report(draft.problem, await _examples(interaction, answer, draft.problem), say)
    except StoreError:
        raise
    except Refusal as refusal:
        draft, report = replace(draft, is_checked=False), refusal_text(refusal, say)
    else:
        draft = replace(draft, is_checked=True)
        await store.run(problems.keep_draft, member_of(interaction), draft, now())
    await show_privately(interaction, _card(draft, report, say))


async def _examples(interaction: Interaction, answer: Answer, problem: AddedProblem) -> Sequence[str]:
    examples = await heavy.slow(interaction, answer, lambda: of_description(problem).examples())
    if problem.generator and not interaction.client.hunts.obstacle(None, interaction.guild_id):
        running = errand(interaction, Added(FIRST_ID, replace(problem, tests=())), Examples)
        return (await heavy.wait_for(interaction, answer, running)).inputs
    return examples


def _report(problem: AddedProblem, examples: Sequence[str], say: Speaker) -> str:
    if not problem.makes_inputs:
        if not problem.tests:
            return say("problem.lacks.sample")
        return lines(say("problem.outline"), cards.as_lines(outline(problem.tests[0].input, say)))
    return lines(
        say("problem.tests_fit", count=len(problem.tests)) if problem.tests and problem.description else "",
        cards.examples(examples, say) or say("problem.no_examples"),
    )


def _card(draft: Draft, report: str, say: Speaker) -> Reply:
    problem, options = draft.problem, list(Answers)
    is_ready = draft.is_checked and problem.makes_inputs
    save = button(
        say("button.save"), SaveProblem(draft_id=draft.id), style=SUCCESS if is_ready else SECONDARY
    )
    describe = button(
        say("button.edit_description" if problem.description else "button.add_description"),
        Write(part="description", draft_id=draft.id),
        style=SECONDARY if is_ready else PRIMARY,
    )
    following = options[(options.index(Answers(problem.answers)) + 1) % len(options)]
    rows = [
        [save, describe] if is_ready else [describe, *[save] * draft.is_checked],
        [
            button(say(f"button.write.{part}"), Write(part=part, draft_id=draft.id))
            for part in ("problem", "tests")
        ],
        [
            button(say("button.write.limits"), Write(part="limits", draft_id=draft.id)),
            button(say(f"button.answers.{following}"), SetAnswers(draft_id=draft.id, answers=following)),
        ],
    ]
    solutions = say("problem.imported_solutions", count=len(draft.solutions)) if draft.solutions else ""
    below = lines(solutions, report, say("problem.replaces" if draft.version else "problem.unsaved"))
    above = "📝 " + cards.facts(problem, say)
    while len(above) + len(below) > 1990 and "\n" in above:
        above = above.rpartition("\n")[0]
    return Reply(shorten(lines(above, below), 2000), rows)
