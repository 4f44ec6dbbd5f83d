"""The message that Explain opens, and its buttons."""

from dataclasses import replace
from zlib import crc32

from cogs.findings.actions import ApplyChange, ChangedCode, Reveal
from cogs.findings.cards import renderer, run_again_button
from cogs.ui.replies import PRIMARY, Button, Reply, button
from core.findings.change import remedy_of
from core.store.submissions import Submission
from core.text.language import Speaker
from core.text.markup import lines


def step_card(submission: Submission, click: Reveal, is_looking: bool, say: Speaker) -> Reply:
    """A step for each click, so that nothing is spoiled unasked."""
    finding = submission.finding
    assert finding is not None
    words, frames = renderer(submission, say), len(finding.clues.frames)
    steps, is_complete = words.steps(finding), finding.clues.complete
    shortfall = "" if is_complete else say("clue.still_looking" if is_looking else "clue.unfinished")
    again = [] if is_complete or is_looking else [run_again_button(submission.id, say)]
    if not steps:
        return Reply(shortfall.removeprefix("-# ") or say("clue.nothing"), [again])
    at = steps.index(click.step) if click.step in steps else 0
    here, back, moves = replace(click, step=steps[at], back=0), min(click.back, max(0, frames - 1)), []
    if steps[at] == "second" and frames > 1:
        moves = [
            button(say("button.start"), replace(here, back=frames - 1), off=back == frames - 1),
            button(say("button.back"), replace(here, back=back + 1), off=back == frames - 1),
            button(say("button.forward"), replace(here, back=max(0, back - 1)), off=back == 0),
        ]
    elif steps[at] == "change":
        moves = _change_buttons(submission, say)
    turns = [button(say("button.previous"), replace(here, step=steps[at - 1]))] if at else []
    for step in steps[at + 1 : at + 2]:
        turns.append(button(say(f"button.reveal.{step}"), replace(here, step=step), style=PRIMARY))
    text = lines(words.step(finding, steps[at], back), shortfall)
    return Reply(text, [moves, [*turns, *again]])


def changed_source(submission: Submission) -> str | None:
    remedy = remedy_of(submission.finding.clues) if submission.finding else None
    return remedy.applied(submission.source) if remedy else None


def checksum(source: str) -> int:
    return crc32(source.encode())


def _change_buttons(submission: Submission, say: Speaker) -> list[Button]:
    changed = changed_source(submission)
    if changed is None:
        return []
    shown = {"submission_id": submission.id, "checksum": checksum(changed)}
    return [
        button(say("button.apply"), ApplyChange(**shown), style=PRIMARY),
        button(say("button.changed_code"), ChangedCode(**shown)),
    ]
