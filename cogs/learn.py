"""/learn: a lesson, one page for each click, so that nothing is spoiled unasked."""

from cogs.ui.actions import action, require
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import PRIMARY, Reply, button, send, update
from cogs.ui.slash import slash
from core.problems import TOPICS
from core.text.language import Speaker
from core.text.markup import lines

PAGES = ("problem", "hint1", "hint2", "hint3", "method", "traps")


@slash("learn", problem=TOPICS)
async def learn(interaction: Interaction, problem: str) -> None:
    await send(interaction, lesson(problem, 0, voice(interaction)), private=True)


@action("learn")
async def turn_page(interaction: Interaction, topic: str, page: int) -> None:
    require(topic in TOPICS and page < len(PAGES))
    await update(interaction, lesson(topic, page, voice(interaction)))


def lesson(topic: str, page: int, say: Speaker) -> Reply:
    problem = TOPICS[topic]
    row = [button(say("button.back"), "learn", topic, page - 1)] if page else []
    if page + 1 < len(PAGES):
        row.append(button(say(f"learn.{PAGES[page + 1]}"), "learn", topic, page + 1, style=PRIMARY))
    heading = f"📖 **{say(problem.title)}** · {say(f'learn.{PAGES[page]}')}"
    return Reply(
        lines(heading, say(f"{topic}.lesson.{PAGES[page]}"), "" if page else f"<{problem.link}>"), [row]
    )


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(learn)
