"""The leader's page for one problem, and what it puts up in the channel."""

from collections import deque

from cogs.findings.cards import input_buttons, input_files
from cogs.homework.actions import (
    InspectTask,
    Manage,
    OnTask,
    PostCounterexample,
    PostMethod,
    PostSolution,
    PostTimes,
)
from cogs.homework.clicks import load_led, place, where
from cogs.homework.listing import listing
from cogs.runtime.action import require
from cogs.runtime.bot import Bot
from cogs.runtime.clock import now
from cogs.ui.cog import Cog, action
from cogs.ui.context import Interaction, may_attach, voice
from cogs.ui.replies import MENU_ROOM, Reply, button, in_rows, menu, send, show_privately
from core.homework import cards, meeting
from core.homework.model import Homework, Task
from core.problems import known
from core.store import counterexamples, sheets, solutions
from core.text import markup
from core.text.language import Refusal
from core.text.markup import lines, shorten

AGAIN_AFTER = 5  # seconds
LISTING = 4  # messages of one solution


def _has_lesson(task: Task) -> bool:
    return bool(task.ours) and known()[task.ours].has_lesson


def _require_over(homework: Homework) -> None:
    if homework.is_open(now()):
        raise Refusal("meeting.too_early")


def _require_its_channel(interaction: Interaction, homework: Homework) -> None:
    """Members were told that what comes of their code may be put up there."""
    if interaction.channel_id not in (homework.channel_id, homework.thread_id):
        raise Refusal("meeting.elsewhere", channel=homework.channel_id)


class HomeworkMeeting(Cog):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot)
        self._posted: deque[tuple[OnTask, int]] = deque(maxlen=50)

    async def put_up(self, interaction: Interaction, click: OnTask, *replies: Reply) -> None:
        """Once for a double tap."""
        if any(each == click and 0 <= now() - at < AGAIN_AFTER for each, at in self._posted):
            raise Refusal("meeting.posted_already")
        self._posted.append((click, now()))
        for reply in replies:
            await send(interaction, reply, private=False)

    async def load(self, interaction: Interaction, click: OnTask) -> tuple[Homework, Task]:
        homework = await load_led(interaction, click.homework_id)
        return homework, homework.task(click.position)

    @action
    async def inspect(self, interaction: Interaction, click: InspectTask) -> None:
        say, at, here = voice(interaction), place(interaction, click), where(click)
        homework, task = await self.load(interaction, click)
        sheet = await self.store.run(sheets.whole, homework)
        shared = meeting.fastest_first(await self.store.run(solutions.of_group, at))
        worst = next(iter(await self.store.run(counterexamples.of_group, at)), None)
        is_over = not homework.is_open(now())
        text = lines(
            meeting.overview(sheet, click.position, say),
            say("meeting.worst", count=worst.broke, input=markup.quote(" / ".join(worst.input.splitlines())))
            if worst
            else say("meeting.no_counterexample"),
            lines(say("meeting.shared", count=len(shared)), meeting.times(shared, say))
            if shared
            else say("meeting.none_shared"),
            "" if is_over else "-# " + say("meeting.too_early"),
        )
        offered = [
            (worst, button(say("button.post_counterexample"), PostCounterexample(**here))),
            (
                sum(each.seconds is not None for each in shared) > 1,
                button(say("button.post_times"), PostTimes(**here)),
            ),
            (is_over and _has_lesson(task), button(say("button.post_method"), PostMethod(**here))),
            (True, button(say("button.table"), Manage(homework_id=homework.id))),
        ]
        options = [
            button(
                f"{shorten(each.name, 32)} · {meeting.details(each, say)}",
                PostSolution(**here, author_id=each.user_id),
            )
            for each in shared[:MENU_ROOM]
        ]
        picker = [[menu(say("button.post_solution"), options)]] if options and is_over else []
        buttons = in_rows([each for applies, each in offered if applies], 2)
        await show_privately(interaction, Reply(text, [*picker, *buttons]))

    @action
    async def post_method(self, interaction: Interaction, click: PostMethod) -> None:
        homework, task = await self.load(interaction, click)
        require(_has_lesson(task))
        _require_over(homework)
        sheet = await self.store.run(sheets.whole, homework)
        await self.put_up(
            interaction, click, Reply(meeting.method(sheet, click.position, voice(interaction)))
        )

    @action
    async def post_solution(self, interaction: Interaction, click: PostSolution) -> None:
        say, (homework, task) = voice(interaction), await self.load(interaction, click)
        _require_over(homework)
        _require_its_channel(interaction, homework)
        about, source = await self.store.run(solutions.by_author, place(interaction, click), click.author_id)
        heading = say("meeting.solution", task=cards.task_name(task, say), name=markup.name(about.name))
        heading = lines(heading, f"-# {meeting.details(about, say)}")
        await self.put_up(interaction, click, *listing(interaction, heading, about.language, source, LISTING))

    @action
    async def post_counterexample(self, interaction: Interaction, click: PostCounterexample) -> None:
        homework, task = await self.load(interaction, click)
        _require_its_channel(interaction, homework)
        found = await self.store.run(counterexamples.of_group, place(interaction, click))
        if not found:
            raise Refusal("meeting.no_counterexample")
        worst = found[0]
        looks = await input_buttons(interaction, worst.problem, worst.input)
        files = await input_files(interaction, worst.input) if may_attach(interaction) else []
        text = meeting.counterexample(task, worst, voice(interaction))
        await self.put_up(interaction, click, Reply(text, [looks], files=files))

    @action
    async def post_times(self, interaction: Interaction, click: PostTimes) -> None:
        say, (homework, task) = voice(interaction), await self.load(interaction, click)
        _require_its_channel(interaction, homework)
        shared = await self.store.run(solutions.of_group, place(interaction, click))
        if not shared:
            raise Refusal("meeting.none_shared")
        text = lines(say("meeting.times", task=cards.task_name(task, say)), meeting.times(shared, say))
        await self.put_up(interaction, click, Reply(text))


async def setup(bot: Bot) -> None:
    await bot.add_cog(HomeworkMeeting(bot))
