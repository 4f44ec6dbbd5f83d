"""Takes in a member's code, runs it, and keeps their private reply up to date."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Any

import discord

from cogs.actions.finding import EditCode, Reveal, RunCode, ShareFinding
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS
from cogs.ui import heavy
from cogs.ui.context import Interaction, may_attach, server_id, voice
from cogs.ui.errors import refusal_text
from cogs.ui.findings import case_buttons
from cogs.ui.forms import Entries
from cogs.ui.heavy import Answer
from cogs.ui.reading import downloaded
from cogs.ui.replies import PRIMARY, Button, File, Reply, button, defer, in_rows, send, update
from core.hunting import telling
from core.hunting.finding import read_finding
from core.problems import PROBLEMS, find_problem
from core.running.source import MAX_SOURCE_BYTES, Language, Source, guess_language, unwrap
from core.store import submissions
from core.store.submissions import Submission
from core.text import markup
from core.text.decode import decode
from core.text.language import Refusal, Speaker
from core.text.markup import lines

log = logging.getLogger("snailstone")

# Stores a submission that has its finding, and says what to show.
Conclude = Callable[[Submission], Awaitable[Reply]]


def require_running(interaction: Interaction, language: Language | None = None) -> None:
    if obstacle := interaction.client.hunts.obstacle(language, interaction.guild_id):
        raise Refusal(obstacle, language=language.label if language else "")


def given_code(entries: Entries) -> str | discord.Attachment:
    text, file = entries.text("code"), entries.files.get("file")
    return file or text  # the text may only be what the form was filled in with


async def take_code(
    interaction: Interaction, given: str | discord.Attachment, problem: int, language: str = ""
) -> Submission:
    """The language stays empty if it is unsure."""
    filename, text = "", ""
    if isinstance(given, str):
        text = given
    else:
        async with downloaded(interaction, Answer.PRIVATE, given, MAX_SOURCE_BYTES) as data:
            filename, text = given.filename, decode(data)

    def read() -> tuple[str, str]:
        code, fence = unwrap(text)
        return code, language or guess_language(code, filename, fence) or ""

    code, language = await heavy.quick(interaction, Answer.PRIVATE, read)
    return Submission(interaction.id, server_id(interaction), interaction.user.id, problem, language, code)


def again_buttons(submission_id: int, say: Speaker) -> list[Button]:
    return [
        button(say("button.run_again"), RunCode(submission_id=submission_id), style=PRIMARY),
        button(say("button.edit"), EditCode(submission_id=submission_id)),
    ]


async def _ask(interaction: Interaction, submission: Submission) -> None:
    say, run = voice(interaction), RunCode(submission_id=submission.id, problem=submission.problem)
    await interaction.client.store.run(submissions.add, submission, now())
    if submission.problem:
        choices = [button(each.label, replace(run, language=each)) for each in Language]
    else:
        ordered = sorted(PROBLEMS, key=lambda each: not each.names)
        choices = [button(say(each.title), replace(run, problem=each.number)) for each in ordered]
    question = say("debug.which_language" if submission.problem else "debug.which_problem")
    await send(interaction, Reply(question, in_rows(choices, 4 if submission.problem else 3)), private=True)


async def run_code(
    interaction: Interaction,
    submission: Submission,
    conclude: Conclude,
    cases: Sequence[tuple[str, str]] = (),
) -> None:
    """Ask for what is missing, or else run it."""
    say, bot, user_id = voice(interaction), interaction.client, interaction.user.id
    require_running(interaction, Language(submission.language) if submission.language else None)
    if not (submission.problem and submission.language):
        await _ask(interaction, submission)
        return
    await defer(interaction, private=True)
    interaction.extras.pop("placeholder_is_private", None)  # it is edited from here on
    await bot.store.run(submissions.add, submission, now(), interaction.token, say.language)
    job = replace(
        bot.hunts.job(submission.code.language),
        problem=submission.problem,
        source=submission.source,
        cases=cases,
    )
    ended = False
    try:
        with bot.hunts.place(user_id):
            async with aclosing(bot.hunts.run(user_id, job)) as stream:
                async for news in stream:
                    if "finding" in news:
                        submission, ended = replace(submission, finding=read_finding(news["finding"])), True
                        await _show(interaction, await conclude(submission))
                    elif "bug" in news:
                        log.error("A hunt failed:\n%s", news["bug"])
                    else:
                        ended |= "compile_error" in news or "refusal" in news
                        await _show(interaction, _status(news, submission, say))
        if not ended:
            raise Refusal("debug.restarted" if bot.stopping else "debug.no_result")
    except Refusal as refusal:
        await _show(interaction, Reply(refusal_text(refusal, say), [again_buttons(submission.id, say)]))
    finally:
        await bot.store.run(submissions.conclude, submission)


async def _show(interaction: Interaction, reply: Reply) -> None:
    try:
        await update(interaction, reply if may_attach(interaction) else replace(reply, files=()))
    except NETWORK_ERRORS as error:  # the member may have dismissed it
        log.warning("Could not update a hunt's reply: %s", type(error).__name__)


def _status(news: Mapping[str, Any], submission: Submission, say: Speaker) -> Reply:
    edit = again_buttons(submission.id, say)[1:]
    if "compile_error" in news:
        return Reply(telling.compile_error(news["compile_error"], submission.code, say), [edit])
    if "refusal" in news:
        return Reply("⚠️ " + news["refusal"][say.language], [edit])
    if "place" in news:
        doing = say("debug.place", place=news["place"])
    elif news.get("total"):
        doing = say("debug.progress", done=news["done"], total=news["total"])
    else:
        doing = say("debug.starting") if "starting" in news else say(f"stress.stage.{news['stage']}") + "…"
    title = say(find_problem(str(submission.problem)).title)
    return Reply(lines(f"⏳ {doing}", f"-# {title} · {submission.code.language.label}"))


async def finding_reply(interaction: Interaction, submission: Submission, shared: bool = False) -> Reply:
    say, finding, problem = voice(interaction), submission.finding, find_problem(str(submission.problem))
    assert finding is not None
    row = again_buttons(submission.id, say)[1:]
    row += [
        button(say("button.share"), ShareFinding(submission_id=submission.id)),
        button(say("button.share_code"), ShareFinding(submission_id=submission.id, with_code=True)),
    ]
    workshop = interaction.client.workshop  # a hunt has its place in a line already
    lane = workshop.slow if len(finding.input) > telling.LONGEST_INPUT else workshop.quick
    if finding.kind is None:
        return Reply(
            await lane.run(lambda: telling.passed(finding, submission.code, say)), [] if shared else [row]
        )
    text = await lane.run(lambda: telling.counterexample(finding, say))
    looks = await case_buttons(interaction, problem, finding.input)
    if telling.steps(finding) and not shared:
        looks.insert(0, button(say("button.explain"), Reveal(submission_id=submission.id), style=PRIMARY))
    files = [File("input.txt", say("compare.input"), finding.input.encode())]
    return Reply(
        text, [looks] if shared else [looks, row], files=files * (len(finding.input) > telling.LONGEST_INPUT)
    )


def code_file(source: Source, say: Speaker) -> File:
    return File(
        f"main{source.language.suffix}",
        say("debug.code_alt", language=source.language.label),
        source.text.encode(),
    )


async def shared_finding(interaction: Interaction, submission: Submission, with_code: bool) -> Reply:
    say, reply = voice(interaction), await finding_reply(interaction, submission, shared=True)
    key = "check.shared" if submission.finding and submission.finding.kind else "debug.shared_pass"
    files = [*reply.files, *[code_file(submission.code, say)] * with_code] if may_attach(interaction) else []
    return replace(
        reply, text=lines(say(key, name=markup.name(interaction.user.display_name)), reply.text), files=files
    )
