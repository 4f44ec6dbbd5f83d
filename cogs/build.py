"""Build it in steps: a skeleton with one gap at a time, and the full solution last."""

from dataclasses import asdict, replace
from typing import Any

from cogs.actions.base import require
from cogs.actions.finding import StepForm
from cogs.actions.seeing import BuildStep, CheckStep, FillGap, InBuild, OpenBuild, Solution
from cogs.runtime.bot import Bot
from cogs.ui.code import again_buttons, run_code
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.forms import open_form
from cogs.ui.replies import DANGER, PRIMARY, Button, File, Reply, button, send, update
from core.build import FILES, GAP, Build, fold
from core.debugging.compare import WRONG
from core.debugging.report import section
from core.hunting import telling
from core.problem import Problem
from core.problems import find_problem
from core.running.source import Language
from core.store import lessons
from core.store.lessons import Bookmark
from core.store.submissions import Submission
from core.text import markup
from core.text.language import Refusal, Speaker
from core.text.markup import block, lines


def find_build(at: InBuild) -> tuple[Problem[Any], Build]:
    problem = find_problem(str(at.problem))
    build = problem.kit.build
    require(build is not None and at.language in FILES and 1 <= at.step <= len(build.steps))
    assert build is not None
    return problem, build


def onward(at: InBuild, build: Build, say: Speaker) -> Button:
    place = asdict(at)
    if at.step < len(build.steps):
        return button(say("button.next_step"), replace(BuildStep(**place), step=at.step + 1))
    return button(say("button.solution"), Solution(**place), style=DANGER)


def with_file(interaction: Interaction, reply: Reply, language: str, code: str) -> Reply:
    say = voice(interaction)
    if not may_attach(interaction):
        return reply
    file = File(FILES[language], say("debug.code_alt", language=Language(language).label), code.encode())
    return replace(reply, text=lines(reply.text, say("build.whole")), files=[file])


class Steps(Cog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.runs[StepForm] = self.run

    @action
    async def open(self, interaction: Interaction, click: OpenBuild) -> None:
        say, first = voice(interaction), BuildStep(problem=click.problem, language="python", step=1)
        problem, build = find_build(first)
        at = await self.store.run(lessons.bookmark, interaction.user.id, problem.number)
        first = replace(first, step=min(at.step, len(build.steps))) if at else first
        if at and not click.choose:
            reply = self.page(interaction, replace(first, language=at.language))
        else:
            row = [
                button(Language(each).label, replace(first, language=each), style=PRIMARY) for each in FILES
            ]
            reply = Reply(say("build.which", title=problem.title, count=len(build.steps)), [row])
        await send(interaction, reply, private=True)

    @action
    async def turn(self, interaction: Interaction, click: BuildStep) -> None:
        reply = self.page(interaction, click)
        await self.store.run(
            lessons.mark, interaction.user.id, click.problem, Bookmark(click.language, click.step)
        )
        await update(interaction, reply)

    def page(self, interaction: Interaction, at: BuildStep) -> Reply:
        say, (problem, build), place = voice(interaction), find_build(at), asdict(at)
        text = lines(
            say(
                "build.step",
                step=at.step,
                count=len(build.steps),
                title=problem.title,
                language=Language(at.language).label,
            ),
            say(problem.key(f"step.{at.step}")),
            say("build.new"),
            block(fold(build.new_lines(at.language, at.step))),
        )
        first = [
            button(say("button.check_step"), CheckStep(**place), style=PRIMARY),
            button(say("button.fill_gap"), FillGap(**place)),
        ]
        back = button(say("button.previous"), replace(at, step=max(1, at.step - 1)), off=at.step == 1)
        language = button(say("button.language"), OpenBuild(problem=at.problem, choose=True))
        reply = Reply(text, [first, [back, onward(at, build, say), language]])
        return with_file(interaction, reply, at.language, build.skeleton(at.language, at.step))

    @action
    async def fill_gap(self, interaction: Interaction, click: FillGap) -> None:
        answer = fold(find_build(click)[1].answer(click.language, click.step))
        await send(interaction, Reply(lines(voice(interaction)("build.answer"), block(answer))), private=True)

    @action
    async def solution(self, interaction: Interaction, click: Solution) -> None:
        say, (problem, build) = voice(interaction), find_build(click)
        code = build.solution(click.language, say)
        heading = say("build.solution", title=problem.title, language=Language(click.language).label)
        reply = Reply(lines(heading, block(markup.shorten(fold(code), 1800))))
        await send(interaction, with_file(interaction, reply, click.language, code), private=True)

    @action
    async def check(self, interaction: Interaction, click: CheckStep) -> None:
        say, (_, build) = voice(interaction), find_build(click)
        if self.bot.hunts.obstacle(Language(click.language), interaction.guild_id):
            shown = (
                lines(say("compare.input"), block(given), section("compare.expected", right, say))
                for given, right in build.steps[click.step - 1]
            )
            await send(interaction, Reply(lines(say("build.by_hand"), *shown)), private=True)
        else:
            await open_form(
                interaction, StepForm(**asdict(click)), {"code": build.skeleton(click.language, click.step)}
            )

    async def run(self, interaction: Interaction, submission: Submission, form: StepForm) -> None:
        say, at = voice(interaction), BuildStep(**asdict(form))
        _, build = find_build(at)
        cases = build.steps[at.step - 1]
        if GAP in submission.source:
            raise Refusal("build.unfilled")

        async def conclude(ended: Submission) -> Reply:
            finding = ended.finding
            assert finding is not None
            if finding.kind is None:
                is_last = at.step == len(build.steps)
                reached = Bookmark(at.language, at.step + (not is_last))
                await self.store.run(lessons.mark, ended.user_id, at.problem, reached)
                text = lines(
                    say("build.right", step=at.step, count=len(cases)), say("build.done") if is_last else ""
                )
                return Reply(text, [[onward(at, build, say)]])
            printed = (
                section("compare.printed", finding.output, say)
                if finding.kind == WRONG
                else telling.error(finding.clues, say)
            )
            right = section("compare.expected", dict(cases)[finding.input], say)
            text = lines(
                say("build.wrong", step=at.step), block(finding.input), right, printed or say("build.endless")
            )
            return Reply(text, [again_buttons(ended.id, say)[1:]])

        await run_code(interaction, submission, conclude, cases)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Steps(bot))
