"""A member's own panel: one problem at a time, with the buttons that apply to it now."""

from cogs.added.actions import SeeDissent, ShowProblem
from cogs.added.lookup import member_of
from cogs.findings.code import require_running
from cogs.homework.actions import (
    AskGroup,
    HandInPass,
    HomeworkForm,
    JoinHomework,
    MarkTask,
    PickTask,
    ReadSolutions,
    ShowSettings,
    SubmitCode,
)
from cogs.homework.cards import helping_button
from cogs.homework.clicks import place, where
from cogs.homework.hand_in import HandIn
from cogs.lessons.actions import OpenLesson
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.confirm import guarded_button
from cogs.ui.context import Interaction, server_id, voice
from cogs.ui.forms import open_form
from cogs.ui.replies import (
    PRIMARY,
    SECONDARY,
    SUCCESS,
    Button,
    Reply,
    aside,
    button,
    in_private,
    in_rows,
    menu,
    send,
    show_privately,
)
from core.added.files import LONGEST_TITLE
from core.added.identity import named
from core.added.problem import is_added
from core.homework import cards
from core.homework.model import State, Task
from core.problems import known
from core.store import handed_in, marks, panels, problems, submissions
from core.store.marks import Place
from core.store.panels import Panel
from core.text.language import Speaker
from core.text.markup import shorten


def _reading(task: Task, say: Speaker) -> Button:
    """What one of our problems asks, since its link may be dead. A lesson begins with that."""
    problem = known()[task.ours]
    if problem.has_lesson:
        return button(say("button.lesson"), OpenLesson(problem=problem.choice, page=0))
    return button(say("button.read_problem"), ShowProblem(problem=problem.number))


def _buttons(panel: Panel, at: Place, runs_code: bool, just_marked: bool, say: Speaker) -> list[Button]:
    row, here = panel.row, where(at)
    task, mark = row.homework.tasks[at.position], row.member.mark(at.position)

    def marking(label: str, state: State) -> Button:
        style = SUCCESS if state is State.SOLVED else SECONDARY
        plain = button(say(f"button.{label}"), MarkTask(**here, state=state), style=style)
        return guarded_button(plain) if just_marked else plain  # it may be where the last one was

    ask = button(
        say("button.my_request" if panel.has_asked else "button.ask_group"), AskGroup(**here), style=PRIMARY
    )
    offered = [
        (
            panel.outvoted_on,
            button(say("button.see_dissent"), SeeDissent(problem=panel.outvoted_on), style=PRIMARY),
        ),
        (mark.state is State.STUCK or panel.has_asked, ask),
        (
            panel.has_shared or row.may_read_code(at.position, now()),
            button(say("button.solutions"), ReadSolutions(**here)),
        ),
        (not mark.solved, marking("solved", State.SOLVED)),
        (mark.state is State.NONE, marking("stuck", State.STUCK)),
        (runs_code, button(say("button.submit_code"), SubmitCode(**here))),
        (mark.state in (State.STUCK, State.SOLVED), marking("not_yet", State.NONE)),
    ]
    buttons = [each for applies, each in offered if applies]
    buttons += [_reading(task, say)] if task.ours and not mark.solved else []
    return [
        *buttons,
        *helping_button(row, at, say),
        *[button(say("button.settings"), ShowSettings(**here))] * (not row.is_guest),
    ]


def panel_card(interaction: Interaction, panel: Panel, at: Place, just_marked: bool = False) -> Reply:
    say, row, homework = voice(interaction), panel.row, panel.row.homework
    others = [
        button(
            f"{cards.sign(homework, row.member.mark(position))} {cards.option(number, task, say)}",
            PickTask(homework_id=homework.id, position=position),
        )
        for number, position, task in homework.numbered
    ]
    runs_code = not interaction.client.hunts.obstacle(None, interaction.guild_id)
    picker = [[menu(say("button.pick_task"), others)]] * (len(others) > 1)
    buttons = in_rows(_buttons(panel, at, runs_code, just_marked, say), 3, most=4)
    return Reply(cards.panel(row, at.position, now(), say), [*picker, *buttons])


class Panels(Cog):
    @action
    async def join(self, interaction: Interaction, click: JoinHomework) -> None:
        user, guild_id = interaction.user, server_id(interaction)
        at, panel = await self.store.run(
            panels.enter, click.homework_id, guild_id, user.id, user.display_name, now()
        )
        self.bot.dispatch("homework_changed")
        await send(interaction, panel_card(interaction, panel, at), private=True)

    @action
    async def pick(self, interaction: Interaction, click: PickTask) -> None:
        at = place(interaction, click)
        await show_privately(interaction, panel_card(interaction, await self.store.run(panels.load, at), at))

    @action
    async def mark(self, interaction: Interaction, click: MarkTask) -> None:
        require(click.state in (State.NONE, State.STUCK, State.SOLVED))
        at = place(interaction, click)
        panel = await self.store.run(panels.mark, at, State(click.state), now())
        self.bot.dispatch("homework_changed")
        if panel.has_asked:
            self.bot.dispatch("asker_marked", interaction, panel.row, at)
        in_place = in_private(interaction) and not click.under_finding
        await aside(interaction, panel_card(interaction, panel, at, just_marked=True), in_place)

    @action
    async def hand_in(self, interaction: Interaction, click: HandInPass) -> None:
        passed = await self.store.run(submissions.load, click.submission_id, interaction.user.id, now())
        require(passed.has_passed and passed.own and not is_added(passed.problem))
        at = place(interaction, click)
        for other, position in await self.store.run(handed_in.awaiting, passed):  # it may be in several
            there = at._replace(homework_id=other.id, position=position)
            row = await self.store.run(handed_in.hand_in, there, passed)
            self.bot.dispatch("asker_marked", interaction, row, there)
        form = HomeworkForm(problem=passed.problem, **where(click))
        if reply := await HandIn(form).conclude(interaction, passed):
            await show_privately(interaction, reply)

    @action
    async def submit(self, interaction: Interaction, click: SubmitCode) -> None:
        require_running(interaction)
        row = await self.store.run(marks.own_row, place(interaction, click))
        task = row.homework.task(click.position)
        number = task.ours
        if not number:
            name = shorten(task.title or named(task.link)[0], LONGEST_TITLE)
            number = (
                await self.store.run(
                    problems.named, member_of(interaction), interaction.id, name, task.link, now()
                )
            ).id
        await open_form(interaction, HomeworkForm(problem=number, **where(click)))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Panels(bot))
