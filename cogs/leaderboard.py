"""/leaderboard"""

from cogs.ui.actions import action
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, now, require_server, voice
from cogs.ui.replies import Reply, page_buttons, send, show_privately
from cogs.ui.slash import slash
from core.practice.cards import place_mark
from core.practice.rounds import DAILY_CAP
from core.store import scores
from core.text import markup


async def table(interaction: Interaction, weekly: bool, page: int) -> Reply:
    say, guild_id, user = voice(interaction), require_server(interaction), interaction.user
    board = await interaction.client.store.run(scores.leaderboard, guild_id, weekly, page, user.id, now())
    rows = [
        say("leaderboard.line", place=place_mark(place), name=markup.name(name), points=points)
        for place, name, points in board.lines
    ]
    name = markup.name(user.display_name)
    own = (
        say("leaderboard.own", name=name, place=board.own.place, points=board.own.points)
        if board.own
        else say("leaderboard.unplaced", name=name)
    )
    text = markup.lines(
        say("leaderboard.week", monday=board.week) if weekly else say("leaderboard.all"),
        *([*rows, own] if rows else [say("leaderboard.empty")]),
        say("leaderboard.rule", cap=DAILY_CAP),
    )
    return Reply(text, [page_buttons(say, board.page, board.pages, "leaderboard", weekly)])


@slash("leaderboard", period=("week", "all"))
async def leaderboard(interaction: Interaction, period: str = "week") -> None:
    await send(interaction, await table(interaction, period == "week", 0), private=False)


@action("leaderboard")
async def turn_page(interaction: Interaction, weekly: bool, page: int) -> None:
    await show_privately(interaction, await table(interaction, weekly, page))


async def setup(bot: Snailstone) -> None:
    bot.tree.add_command(leaderboard)
