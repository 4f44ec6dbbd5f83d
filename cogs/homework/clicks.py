"""Which homework and problem a click is about, and whether its member leads that."""

from typing import TypedDict

from cogs.homework.actions import HomeworkForm, OnTask, RequestForm, SolutionForm
from cogs.ui.context import Interaction, is_moderator, server_id
from core.homework.model import Homework
from core.store import homework
from core.store.marks import Place
from core.text.language import Refusal


def place(interaction: Interaction, at: OnTask | HomeworkForm | SolutionForm | RequestForm) -> Place:
    return Place(at.homework_id, server_id(interaction), interaction.user.id, at.position)


class Where(TypedDict):
    homework_id: int
    position: int


def where(at: Place | OnTask) -> Where:
    """The fields that every button about that problem begins with."""
    return {"homework_id": at.homework_id, "position": at.position}


async def load_led(interaction: Interaction, homework_id: int) -> Homework:
    found = await interaction.client.store.run(homework.load, homework_id, server_id(interaction))
    if not found.is_led_by(interaction.user.id, is_moderator(interaction)):
        raise Refusal("homework.not_yours")
    return found
