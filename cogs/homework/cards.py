"""What a channel sees of homework, and which problem a click is about."""

import discord

from cogs.homework.actions import HomeworkForm, JoinHomework, Manage, OnTask, ShowEveryone, SolutionForm
from cogs.ui.context import Interaction, server_id
from cogs.ui.replies import PRIMARY, Button, Reply, button
from core.homework import cards
from core.homework.model import KEEP_DAYS, Homework, Sheet, Status
from core.store.marks import Place
from core.text.language import Speaker
from core.text.markup import lines


def panel_button(homework: Homework, say: Speaker) -> Button:
    return button(say("button.my_homework"), JoinHomework(homework_id=homework.id), style=PRIMARY)


def homework_card(sheet: Sheet, say: Speaker | None = None) -> Reply:
    homework = sheet.homework
    say = say or Speaker(homework.language)
    if homework.status is Status.CANCELLED:
        return Reply(cards.card(sheet, say))
    row = [panel_button(homework, say)]
    row += [button(say("button.everyone"), ShowEveryone(homework_id=homework.id))] * (
        len(cards.pages(sheet)) > 1
    )
    row += [button(say("button.manage"), Manage(homework_id=homework.id))]
    return Reply(cards.card(sheet, say), [row], [discord.Embed(description=cards.task_list(homework, say))])


def reminder(homework: Homework, user_ids: list[int]) -> Reply:
    say = Speaker(homework.language)
    text = say("homework.reminder", title=cards.title(homework, say), due=homework.due)
    return Reply(lines(text, " ".join(f"<@{each}>" for each in user_ids)), [[panel_button(homework, say)]])


def sharing_terms(say: Speaker, is_ours: bool, small: bool = False) -> str:
    """On a problem that isn't ours, a shared solution judges too."""
    sentences = [say("homework.kept", days=KEEP_DAYS), *([] if is_ours else [say("problem.judges")])]
    return lines(*("-# " * small + each for each in sentences))


def place(interaction: Interaction, at: OnTask | HomeworkForm | SolutionForm) -> Place:
    return Place(at.homework_id, server_id(interaction), interaction.user.id, at.position)
