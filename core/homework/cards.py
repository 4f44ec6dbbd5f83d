"""Homework as chat text. Nothing here ever holds code."""

from collections.abc import Sequence

from core.boards.roster import WIDTH, member_row
from core.homework.model import Homework, Mark, State, Status, Task
from core.homework.sheet import Page, Row, Summary
from core.model.boj import boj_link
from core.problems import known
from core.text import markup
from core.text.language import Speaker
from core.text.markup import lines

__all__: list[str] = []

SIGNS = {State.NONE: "⬜", State.STUCK: "🆘", State.SOLVED: "🟩", State.CHECKED: "✅"}
LATE = "🟨"
KEYCAPS = (*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), "🔟")


def title(homework: Homework, say: Speaker) -> str:
    return markup.name(homework.title, 60) if homework.title else say("homework.untitled")


def plain_name(task: Task, say: Speaker) -> str:
    """For where there is no markdown."""
    return say(known()[task.ours].title) if task.ours else task.title or task.link.partition("//")[2]


def task_name(task: Task, say: Speaker) -> str:
    if task.ours:
        return plain_name(task, say)
    return markup.name(task.title, 60) if task.title else markup.quote(plain_name(task, say), 40)


def option(number: int, task: Task, say: Speaker) -> str:
    """In a menu."""
    return f"{number}. {markup.shorten(plain_name(task, say), 60)}"


def renaming(homework: Homework, old: int, new: int, say: Speaker) -> str:
    """Likewise."""
    return " → ".join(markup.shorten(plain_name(homework.tasks[at], say), 45) for at in (old, new))


def task_lines(homework: Homework, say: Speaker) -> list[str]:
    def linked(task: Task) -> str:
        """Only BOJ's address is hidden behind a title. A member's own is shown as it is."""
        name = task_name(task, say) if task.ours or task.title else ""
        if name and task.link.removeprefix(boj_link("")).isdigit():
            return f"[{name}]({task.link})"
        return f"{name} <{task.link}>".strip() if task.link else name

    return [f"{number}\\. {linked(task)}" for number, _, task in homework.numbered]


def sign(homework: Homework, mark: Mark) -> str:
    return LATE if homework.is_late(mark) else SIGNS[mark.state]


def grid(rows: Sequence[tuple[str, Sequence[str]]], say: Speaker) -> str:
    """Labelled rows of emoji under their columns' numbers, at a phone's width."""
    columns = len(rows[0][1])

    return lines(
        say("homework.second_row", first=WIDTH + 1) if columns > WIDTH else "",
        "".join(KEYCAPS[:columns]),
        *(member_row(*each) for each in rows),
    )


def table(page: Page, say: Speaker) -> str:
    if not page.members:
        return say("round.nobody_yet")
    homework = page.homework
    rows = [
        (markup.name(each.name), [sign(homework, each.mark(at)) for at in homework.listed])
        for each in page.members
    ]
    others, has_late = page.total - len(rows), any(LATE in signs for _, signs in rows)
    legend = say("homework.legend") + (" · " + say("homework.legend_late") if has_late else "")
    return lines(grid(rows, say), say("round.more", count=others) if others else "", legend)


def card(page: Page, say: Speaker) -> str:
    homework, result = page.homework, page.result
    heading = say(f"homework.{homework.status}", title=title(homework, say), due=homework.due)
    if homework.status is Status.CANCELLED:
        return heading
    key = "homework.result_late" if result and result.done_late else "homework.result"
    return lines(heading, say(key, **result._asdict()) if result else "", table(page, say))


def panel(row: Row, position: int, now: int, say: Speaker) -> str:
    homework, mark = row.homework, row.member.mark(position)

    def line(number: int, at: int, task: Task) -> str:
        name = f"{number}\\. {task_name(task, say) if at == position else _brief(task, say)}"
        return f"{sign(homework, row.member.mark(at))} {f'**{name}**' if at == position else name}"

    heading = "homework.panel" if homework.is_open(now) else "homework.panel_closed"
    return lines(
        say(heading, title=title(homework, say), due=homework.due),
        *(line(*each) for each in homework.numbered),
        say(f"homework.state.{mark.state}", task=task_name(homework.tasks[position], say)),
        say("homework.was_late") if homework.is_late(mark) else "",
        say("homework.stays_on_time") if mark.at and not mark.solved else "",
        say("homework.seen"),
    )


def _brief(task: Task, say: Speaker) -> str:
    """Twenty of these fit in a message."""
    return markup.name(task.title, 24) if task.title and not task.ours else task_name(task, say)


def listed(homework: Homework, summary: Summary, say: Speaker) -> str:
    return say(
        f"homework.line.{homework.status}",
        title=title(homework, say),
        channel=homework.channel_id,
        due=homework.due,
        done=summary.done,
        total=summary.total,
    )


def changes(before: Homework, after: Homework, say: Speaker) -> str:
    def named(key: str, positions: Sequence[int]) -> str:
        names = [_brief(after.tasks[at], say) for at in positions]
        return say(key, tasks=markup.some(names, 10)) if names else ""

    return lines(
        say("homework.edited", title=title(after, say), count=len(after.listed)),
        named("homework.added", [at for at in after.listed if at not in before.listed]),
        named("homework.dropped", [at for at in before.listed if at not in after.listed]),
    )
