"""Build it in steps: a skeleton with one gap at a time, and the full solution last."""

from contextlib import suppress
from dataclasses import asdict, replace

from cogs.findings.actions import DebugForm
from cogs.findings.code import require_running
from cogs.lessons.actions import BuildStep, CheckStep, DebugBuilt, FillGap, OpenBuild, Solution, StepForm
from cogs.lessons.steps import debug_button, find_tutorial, onward
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.forms import LONGEST_TEXT, open_form
from cogs.ui.replies import PRIMARY, File, Reply, button, send, update
from core.findings.render import Renderer
from core.sandbox.languages import Language
from core.store import lessons, submissions
from core.store.lessons import Bookmark
from core.teaching.folding import fold, is_folded
from core.teaching.tutorial import FILES
from core.text.language import Refusal, Speaker, catalogue
from core.text.markup import block, lines, source_block


def folded_block(code: str, say: Speaker) -> str:
    return lines(block(fold(code)), say("build.folded") if is_folded(code) else "")


def pasteable(code: str, language: str) -> str:
    return source_block(code.rstrip(), Language(language).profile.names[0])


def with_file(interaction: Interaction, reply: Reply, language: str, code: str) -> Reply:
    say = voice(interaction)
    if not may_attach(interaction):
        return reply
    file = File(FILES[language], say("debug.code_alt", language=Language(language).label), code.encode())
    return replace(reply, text=lines(reply.text, say("build.whole")), files=[file])


class Steps(Cog):
    @action
    async def open(self, interaction: Interaction, click: OpenBuild) -> None:
        say, first = voice(interaction), BuildStep(problem=click.problem, language="python", step=1)
        problem, tutorial = find_tutorial(first)
        at = await self.store.run(lessons.bookmark, interaction.user.id, problem.number)
        first = replace(first, step=min(at.step, len(tutorial.steps))) if at else first
        if at and not click.choose:
            reply = self.page(interaction, replace(first, language=at.language))
        else:
            row = [
                button(Language(each).label, replace(first, language=each), style=PRIMARY) for each in FILES
            ]
            reply = Reply(say("build.which", title=problem.title, count=len(tutorial.steps)), [row])
        await send(interaction, reply, private=True)

    @action
    async def turn(self, interaction: Interaction, click: BuildStep) -> None:
        reply = self.page(interaction, click)
        await self.store.run(
            lessons.mark, interaction.user.id, click.problem, Bookmark(click.language, click.step)
        )
        await update(interaction, reply)

    def page(self, interaction: Interaction, at: BuildStep) -> Reply:
        say, (problem, tutorial), place = voice(interaction), find_tutorial(at), asdict(at)
        note = problem.key(f"step_note.{at.language}.{at.step}")
        text = lines(
            say(
                "build.step",
                step=at.step,
                count=len(tutorial.steps),
                title=problem.title,
                language=Language(at.language).label,
            ),
            say(problem.key(f"step.{at.step}")),
            say(note) if note in catalogue() else "",
            say("build.new"),
            folded_block(tutorial.new_lines(at.language, at.step), say),
        )
        first = [
            button(say("button.check_step"), CheckStep(**place), style=PRIMARY),
            button(say("button.fill_gap"), FillGap(**place)),
        ]
        back = button(say("button.previous"), replace(at, step=max(1, at.step - 1)), off=at.step == 1)
        language = button(say("button.language"), OpenBuild(problem=at.problem, choose=True))
        reply = Reply(text, [first, [back, onward(at, tutorial, say), language]])
        return with_file(interaction, reply, at.language, tutorial.skeleton(at.language, at.step))

    @action
    async def fill_gap(self, interaction: Interaction, click: FillGap) -> None:
        answer = pasteable(find_tutorial(click)[1].answer(click.language, click.step), click.language)
        await send(interaction, Reply(lines(voice(interaction)("build.answer"), answer)), private=True)

    @action
    async def solution(self, interaction: Interaction, click: Solution) -> None:
        say, (problem, tutorial) = voice(interaction), find_tutorial(click)
        code = tutorial.solution(click.language, say)
        heading = say("build.solution", title=problem.title, language=Language(click.language).label)
        may_run = not self.bot.hunts.obstacle(None, interaction.guild_id)
        rows = [[debug_button(DebugBuilt(problem=click.problem), say)]] if may_run else []
        # Without the file, this is what members copy.
        shown = folded_block(code, say) if may_attach(interaction) else pasteable(code, click.language)
        reply = Reply(lines(heading, shown), rows)
        await send(interaction, with_file(interaction, reply, click.language, code), private=True)

    @action
    async def debug(self, interaction: Interaction, click: DebugBuilt) -> None:
        require_running(interaction)
        source = ""
        with suppress(Refusal):  # the code is no longer kept, and the form opens empty
            passed = await self.store.run(submissions.load, click.submission_id, interaction.user.id, now())
            source = passed.source if len(passed.source) <= LONGEST_TEXT else ""
        await open_form(interaction, DebugForm(problem=click.problem), {"code": source})

    @action
    async def check(self, interaction: Interaction, click: CheckStep) -> None:
        say, (_, tutorial) = voice(interaction), find_tutorial(click)
        if self.bot.hunts.obstacle(Language(click.language), interaction.guild_id):
            shown = (
                lines(say("compare.input"), block(given), Renderer(say).section("build.expected", right))
                for given, right in tutorial.steps[click.step - 1]
            )
            await send(interaction, Reply(lines(say("build.by_hand"), *shown)), private=True)
        else:
            await open_form(
                interaction,
                StepForm(**asdict(click)),
                {"code": tutorial.skeleton(click.language, click.step)},
            )


async def setup(bot: Bot) -> None:
    await bot.add_cog(Steps(bot))
