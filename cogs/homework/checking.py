"""Shows a setter, privately, a list that may have been misread."""

from collections.abc import Sequence

import discord

from cogs.ui.replies import Button, Reply
from core.homework import cards
from core.homework.tasks import Reading
from core.text.language import Speaker
from core.text.markup import lines, quote, some

__all__: list[str] = []

MOST_LEFT_OUT = 10


def as_read(reading: Reading, say: Speaker, rows: Sequence[Sequence[Button]], *below: str) -> Reply:
    listed = []
    for number, task in enumerate(reading.tasks, 1):
        name = cards.task_name(task, say)
        line = name if task.link else say("checking.no_link", task=name)
        listed.append(f"{number}\\. {line}{' ❓' * (task in reading.doubtful)}")
    left_out = some([quote(each) for each in reading.left_out], MOST_LEFT_OUT)
    text = lines(
        say("checking.heading"),
        say("checking.marked") if reading.doubtful else "",
        say("checking.left_out", words=left_out) if left_out else "",
        *below,
    )
    return Reply(text, rows, [discord.Embed(description=lines(*listed))])
