"""A finding's message, and the buttons under it: see it, explain it, share it."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cogs.added.actions import ShowProblem
from cogs.added.lack import lack_buttons, lack_text
from cogs.findings.actions import (
    AskForTrace,
    EditCode,
    Explain,
    Reveal,
    RunCode,
    Share,
    ShareFinding,
)
from cogs.runtime.clock import now
from cogs.solvers.actions import CopyInput, See, SeeSpiral
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.replies import PRIMARY, Button, File, Reply, button
from core.added.problem import Lack, is_added
from core.findings.render import LONGEST_INPUT, Renderer
from core.model.problem import Problem
from core.problems import find_problem
from core.problems.spiral.problem import SPIRAL
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.store import inputs
from core.store.submissions import Submission
from core.text import markup
from core.text.decode import MAX_INPUT_BYTES
from core.text.language import Message, Speaker, catalogue
from core.text.markup import lines


def renderer(submission: Submission, say: Speaker) -> Renderer:
    return Renderer(say, submission.code, notes=[*submission.notes, *submission.code.warnings])


def run_again_button(submission_id: int, say: Speaker) -> Button:
    return button(say("button.run_again"), RunCode(submission_id=submission_id), style=PRIMARY)


def edit_button(submission_id: int, say: Speaker) -> Button:
    return button(say("button.edit"), EditCode(submission_id=submission_id))


def source_file(source: Source, say: Speaker) -> File:
    stem = "Main" if source.language is Language.JAVA else "main"  # javac wants the class's name
    alt = say("debug.code_alt", language=source.language.label)
    return File(stem + source.language.suffix, alt, source.text.encode())


async def input_files(interaction: Interaction, text: str) -> list[File]:
    """For an input that a message can't show whole and unchanged. The largest are zipped, or left out."""
    if len(text) <= LONGEST_INPUT and (markup.is_plain(text) or markup.fits_a_block(text)):
        return []
    file = File("input.txt", voice(interaction)("compare.input"), text.encode())
    if len(file.data) > interaction.filesize_limit:
        file = await interaction.client.workshop.slow.run(lambda: _zipped(file))
    return [file] if len(file.data) <= interaction.filesize_limit else []


def _zipped(file: File) -> File:
    with io.BytesIO() as packed:
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(zipfile.ZipInfo(file.name), file.data, zipfile.ZIP_DEFLATED)
        return file._replace(name="input.zip", data=packed.getvalue())


async def copy_buttons(interaction: Interaction, text: str) -> list[Button]:
    """None for an input that is too long to keep for months."""
    if len(text) > MAX_INPUT_BYTES:
        return []
    key = await interaction.client.store.run(inputs.save, text, now())
    return [button(voice(interaction)("button.copy"), CopyInput(key=key))]


async def _case_buttons(interaction: Interaction, problem: Problem[Any], text: str) -> list[Button]:
    """They open private replies, so anyone may press them."""
    if len(text) > inputs.LONGEST:
        return []
    say, key = voice(interaction), await interaction.client.store.run(inputs.save, text, now())
    see = SeeSpiral(key=key) if problem is SPIRAL else See(key=key, problem=problem.number)
    label = f"button.see.{problem.messages or problem.topic}"
    fallback = "button.replay" if problem.kit.replay else "button.see.any"
    return [
        button(say(label if label in catalogue() else fallback), see),
        button(say("button.copy"), CopyInput(key=key)),
    ]


async def told_card(
    interaction: Interaction,
    problem: Problem[Any],
    text: str,
    given: str,
    keys: Sequence[str],
    failed: bool = True,
) -> Reply:
    """For outputs that the member pasted."""
    say, store, first, second = voice(interaction), interaction.client.store, [], []
    if keys:
        stored = await store.run(inputs.save, " ".join(keys), now())
        first.append(
            button(say("button.explain"), Explain(problem=problem.number, mistakes=stored), style=PRIMARY)
        )
    if failed and problem.kit.lens.follow:
        key = await store.run(inputs.save, given, now())
        second.append(button(say("button.trace_how"), AskForTrace(problem=problem.number, key=key)))
    rows = [
        [*first, *await _case_buttons(interaction, problem, given)],
        [*second, button(say("button.share"), Share())],
    ]
    return Reply(text, rows, files=await input_files(interaction, given) if may_attach(interaction) else [])


async def input_buttons(interaction: Interaction, problem: int, text: str) -> list[Button]:
    if not text:
        return []
    if not is_added(problem):
        return await _case_buttons(interaction, find_problem(str(problem)), text)
    see = button(voice(interaction)("button.see_problem"), ShowProblem(problem=problem))
    return [*await copy_buttons(interaction, text), see]


async def finding_card(
    interaction: Interaction,
    submission: Submission,
    shared: bool = False,
    sharing: Sequence[Button] = (),
) -> Reply:
    """For code that we ran. `sharing` takes the place of the buttons that post it in the channel."""
    say, finding = voice(interaction), submission.finding
    assert finding is not None
    workshop, words = interaction.client.workshop, renderer(submission, say)
    lane = (
        workshop.slow if len(finding.input) > LONGEST_INPUT else workshop.quick
    )  # a hunt has its place already
    text = await lane.run(lambda: words.verdict(finding))
    files = await input_files(interaction, finding.input)
    looks = await input_buttons(interaction, finding.problem, finding.input)
    if finding.basis and len(finding.input) > LONGEST_INPUT and not (files and may_attach(interaction)):
        text = lines(text, say("problem.no_file"))
    if shared:
        return Reply(text, [looks], files=files)
    if finding.basis and finding.basis.lack and finding.verdict is Verdict.RIGHT:
        text = lines(text, lack_text(interaction, finding.basis.lack))
        looks = lack_buttons(interaction, finding.problem, finding.basis.lack, submission.id)
    if finding.input and (words.steps(finding) or not finding.clues.complete):
        looks.insert(0, button(say("button.explain"), Reveal(submission_id=submission.id), style=PRIMARY))
    row = [edit_button(submission.id, say)]
    if finding.basis and finding.basis.lack == Lack.SOLUTION and not finding.input:  # for once it has come
        row.append(button(say("button.run_again"), RunCode(submission_id=submission.id)))
    elif finding.is_chance:
        row.insert(0, run_again_button(submission.id, say))
    elif finding.cases and not sharing:
        share = ShareFinding(submission_id=submission.id)
        row += [
            button(say("button.share"), share),
            button(say("button.share_code"), replace(share, with_code=True)),
        ]
    return Reply(text, [looks, [*row, *sharing]], files=files)


async def shared_card(interaction: Interaction, submission: Submission, with_code: bool) -> Reply:
    say, source = voice(interaction), submission.code
    assert submission.finding is not None
    unquoted = {} if with_code else {"code": ""}
    cautions = [Message(each.key, **each.values | unquoted) for each in submission.finding.cautions]
    finding = replace(submission.finding, cautions=cautions)
    reply = await finding_card(interaction, replace(submission, notes=(), finding=finding), shared=True)
    key = "check.shared" if finding.input else "debug.shared_pass"
    code = [source_file(source, say)] if with_code else []
    text = lines(say(key, name=markup.name(interaction.user.display_name)), reply.text)
    return replace(reply, text=text, files=[*reply.files, *code] if may_attach(interaction) else [])
