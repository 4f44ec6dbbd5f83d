"""What a channel sees of homework, and the parts that several private replies share."""

from collections.abc import Sequence

import discord

from cogs.homework.actions import (
    JoinHomework,
    Manage,
    SetHelping,
    ShowEveryone,
)
from cogs.homework.clicks import where
from cogs.ui.replies import PRIMARY, Button, Reply, button
from core.homework import cards
from core.homework.model import KEEP_DAYS, Homework, Status
from core.homework.sheet import Page, Row
from core.store.marks import Place
from core.text.language import Speaker
from core.text.markup import lines

EMBED = 4096  # characters


def panel_button(homework: Homework, say: Speaker) -> Button:
    return button(say("button.my_homework"), JoinHomework(homework_id=homework.id), style=PRIMARY)


def homework_card(page: Page, say: Speaker | None = None) -> Reply:
    homework = page.homework
    say = say or Speaker(homework.language)
    if homework.status is Status.CANCELLED:
        return Reply(cards.card(page, say))
    row = [panel_button(homework, say)]
    row += [button(say("button.everyone"), ShowEveryone(homework_id=homework.id))] * (page.pages > 1)
    row += [button(say("button.manage"), Manage(homework_id=homework.id))]
    tasks = cards.task_lines(homework, say)
    half = len(tasks) // 2
    parts = [tasks] if len(lines(*tasks)) <= EMBED else [tasks[:half], tasks[half:]]
    return Reply(cards.card(page, say), [row], [discord.Embed(description=lines(*each)) for each in parts])


def reminder(homework: Homework, user_ids: list[int]) -> Reply:
    say = Speaker(homework.language)
    text = say("homework.reminder", title=cards.title(homework, say), due=homework.due)
    return Reply(lines(text, mentions(user_ids)), [[panel_button(homework, say)]])


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{each}>" for each in user_ids)


def sharing_terms(say: Speaker, is_ours: bool, is_shared: bool = False, small: bool = False) -> str:
    """On a problem that isn't ours, a shared solution judges too."""
    sentences = [
        say("homework.is_shared" if is_shared else "homework.if_shared"),
        say("homework.kept", days=KEEP_DAYS),
        *([] if is_ours else [say("problem.judges")]),
    ]
    return lines(*("-# " * small + each for each in sentences))


def helping_button(row: Row, at: Place, say: Speaker) -> list[Button]:
    """Offered where it starts to matter: on a problem that the member has solved."""
    applies = row.member.mark(at.position).solved and not row.member.helps
    return [button(say("button.helps_on"), SetHelping(**where(at), wanted=True))] * applies
