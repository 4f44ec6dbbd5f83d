"""/practice"""

import asyncio

from cogs.ui import quiz
from cogs.ui.actions import action, require
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, server_id, voice
from cogs.ui.replies import Reply, send, update
from cogs.ui.slash import slash
from core.practice.choose import Wish, for_practice
from core.practice.kind import LEVELS
from core.practice.question import KINDS
from core.problems import TOPICS
from core.store import questions


async def ask(interaction: Interaction, wish: Wish, follows: int | None = None) -> Reply:
    store, who = interaction.client.store, (server_id(interaction), interaction.user.id)
    question = await asyncio.to_thread(
        for_practice, wish, await store.run(questions.history, *who), interaction.client.rng
    )
    return quiz.pose(
        await store.run(questions.add_practice, question, wish, follows, *who, now()), voice(interaction)
    )


@slash("practice", problem=TOPICS, level=LEVELS)
async def practice(interaction: Interaction, problem: str | None = None, level: int | None = None) -> None:
    await send(interaction, await ask(interaction, Wish(problem or "", level or 0)), private=True)


@action("practice.next")
async def next_question(interaction: Interaction, question_id: int) -> None:
    await update(
        interaction, await ask(interaction, (await quiz.load(interaction, question_id)).wish, question_id)
    )


@action("practice.kind")
async def one_kind(interaction: Interaction, topic: str, kind: str) -> None:
    require((topic, kind) in KINDS)
    await send(interaction, await ask(interaction, Wish(topic, 0, kind)), private=True)


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(practice)
