"""Runs a member's code, and keeps their private reply up to date."""

import logging
from contextlib import aclosing
from dataclasses import replace

from cogs.added import jury
from cogs.added.lookup import kind_buttons, member_of
from cogs.debug.purposes import Purpose, purpose_of
from cogs.findings.actions import RunCode
from cogs.findings.cards import edit_button, run_again_button
from cogs.findings.code import require_running
from cogs.homework.hand_in import HandIn
from cogs.runtime.clock import now
from cogs.runtime.faults import NETWORK_ERRORS
from cogs.runtime.hunts import Ticket
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.errors import refusal_text
from cogs.ui.replies import Reply, button, defer, in_rows, send, update
from core.added.basis import Basis
from core.added.jury import Dissent
from core.added.problem import Lack, is_added
from core.added.seating import Added
from core.explain.clues import Clues
from core.findings.added import title
from core.findings.finding import Finding
from core.judge.search import Progress, Stage
from core.problems import TAUGHT, known
from core.sandbox.languages import Language
from core.store import juries, problems, submissions
from core.store.submissions import Submission
from core.submission.job import Bug, Kept, News, Proven
from core.text.language import Message, Refusal, Speaker
from core.text.markup import lines, shorten

log = logging.getLogger("snailstone")

OFFERED = 3  # of a server's own problems, the latest


async def submit(interaction: Interaction, submission: Submission) -> None:
    """Ask for what is missing, or else run it."""
    say, bot = voice(interaction), interaction.client
    require_running(interaction, Language(submission.language) if submission.language else None)
    if not (submission.problem and submission.language):
        await _ask(interaction, submission)
        return
    purpose = purpose_of(submission)
    await defer(interaction, private=True)
    interaction.extras.pop("placeholder_is_private", None)  # it is edited from here on
    await bot.store.run(submissions.add, submission, now(), interaction.token, say.language)
    hunt = Hunt(interaction, submission, purpose)
    try:
        await hunt.start()
    except Refusal as refusal:
        buttons = [run_again_button(submission.id, say), edit_button(submission.id, say)]
        is_kept = await bot.store.run(submissions.conclude, submission)
        await hunt.show(
            Reply(refusal_text(refusal, say), [buttons]) if is_kept else Reply(say("debug.forgotten"))
        )
    except Exception:
        await bot.store.run(
            submissions.conclude, hunt.submission
        )  # or the next start would call it interrupted
        raise


async def _ask(interaction: Interaction, submission: Submission) -> None:
    say, run = voice(interaction), RunCode(submission_id=submission.id, problem=submission.problem)
    await interaction.client.store.run(submissions.add, submission, now())
    if submission.problem:
        rows = in_rows([button(each.label, replace(run, language=each)) for each in Language], 4)
    else:
        listed = await interaction.client.store.run(problems.listed, member_of(interaction))
        added = [
            button(shorten(each.full_title, 40), replace(run, problem=each.id))
            for each in listed
            if each.saved
        ]
        taught = [button(say(each.title), replace(run, problem=each.number)) for each in TAUGHT]
        rows = [added[:OFFERED], *in_rows(taught, 3), *kind_buttons(say, submission.id)]
    question = say("debug.which_language" if submission.problem else "debug.which_problem")
    await send(interaction, Reply(question, rows), private=True)


class Hunt:
    """Turns a job's news into what is stored and shown."""

    def __init__(self, interaction: Interaction, submission: Submission, purpose: Purpose) -> None:
        self.interaction, self.submission, self.purpose = interaction, submission, purpose
        self._shown, self._why = Reply(""), Message("debug.no_result")
        self._proven: Finding | None = None
        self._added: Added | None = None

    async def start(self) -> None:
        """Raises a Refusal if it ends with no finding."""
        bot, submission = self.interaction.client, self.submission
        if is_added(submission.problem):
            added = await bot.store.run(juries.for_a_hunt, member_of(self.interaction), submission.problem)
            if not (added.problem.tests or added.problem.makes_inputs):
                basis = Basis(added.problem.title, lack=Lack.SAMPLE)
                await self.conclude(
                    Finding(added.number, basis=basis, is_elsewhere=added.problem.is_elsewhere)
                )
                return
            self._added = await jury.runnable(
                self.interaction, added, submission.source, trusts_own=not isinstance(self.purpose, HandIn)
            )
        with bot.hunts.place(submission.user_id, submission.id) as ticket:
            await self.follow(ticket)

    async def follow(self, ticket: Ticket) -> None:
        bot, submission = self.interaction.client, self.submission
        job = replace(
            bot.hunts.job(submission.code.language),
            problem=submission.problem,
            source=submission.source,
            cases=self.purpose.tests,
            added=self._added,
            others=await self.purpose.others(self.interaction) if isinstance(self.purpose, HandIn) else None,
        )
        try:
            async with aclosing(bot.hunts.run(ticket, job)) as stream:
                async for news in stream:
                    await self.hear(news)
        except Refusal as refusal:
            self._why = refusal.message
        finally:
            if self._proven and not self.submission.finding:
                await self.conclude(self._proven)
        if not self.submission.finding:
            raise Refusal("debug.restarted") if bot.stopping else Refusal(self._why.key, **self._why.values)

    async def hear(self, news: News) -> None:
        finding, say = self.submission.finding, voice(self.interaction)
        match news:
            case Progress() if not finding:
                await self.show(_status(news, self.submission, self._added, say))
            case Proven():
                self._proven = news.finding
            case Finding():
                await self.conclude(news)
            case Clues() if finding and news.methods >= finding.clues.methods:  # it may have started again
                await self.conclude(replace(finding, clues=news))
            case Kept() | Dissent() if self._added:
                await jury.hear(self.interaction, self._added, news)
            case Message():
                self._why = jury.for_members(news, self.submission.code.language)
            case Bug():
                log.error("A hunt failed:\n%s", news.trace)

    async def conclude(self, finding: Finding) -> None:
        self.submission = replace(self.submission, finding=finding)
        reply = await self.purpose.conclude(self.interaction, self.submission)
        await self.show(reply or Reply(voice(self.interaction)("debug.forgotten")))

    async def show(self, reply: Reply) -> None:
        if reply == self._shown:
            return
        self._shown = reply
        try:
            await update(
                self.interaction, reply if may_attach(self.interaction) else replace(reply, files=())
            )
        except NETWORK_ERRORS as error:  # the member may have dismissed it
            log.warning("Could not update a hunt's reply: %s", type(error).__name__)


def _status(progress: Progress, submission: Submission, added: Added | None, say: Speaker) -> Reply:
    if progress.stage == Stage.QUEUE:
        doing = say("debug.place", place=progress.done)
    elif progress.total:
        doing = say("debug.progress", done=progress.done, total=progress.total)
    else:
        doing = say(f"stress.stage.{progress.stage}") + "…"
    name = title(added.problem.title) if added else say(known()[submission.problem].title)
    return Reply(lines(f"⏳ {doing}", f"-# {name} · {submission.code.language.label}"))
