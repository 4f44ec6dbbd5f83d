"""The stone game's Hint and Review buttons."""

from sqlite3 import Connection

from cogs.ui.actions import action, require
from cogs.ui.client import Snailstone
from cogs.ui.context import Interaction, voice
from cogs.ui.replies import Reply, aside, button, page_buttons
from core.problems.stones import coach
from core.problems.stones.game import PLAYING, note_hint
from core.store import games
from core.text.language import Refusal


@action("game.hint")
async def hint(interaction: Interaction, game_id: int, in_place: bool = False) -> None:
    """A nudge; asked again in the same position, the move."""
    say, user_id = voice(interaction), interaction.user.id

    def ask(db: Connection) -> Reply:
        game = games.load(db, game_id)
        if game.status != PLAYING:
            raise Refusal("hint.over")
        games.save(db, note_hint(game, user_id))
        if game.hinted_at == len(game.moves):
            return Reply(coach.best_move(game, say))
        return Reply(coach.nudge(game, say), [[button(say("button.show_move"), "game.hint", game_id, True)]])

    await aside(interaction, await interaction.client.store.run(ask), in_place)


@action("game.review")
async def review(interaction: Interaction, game_id: int, page: int = -1) -> None:
    in_place, page = page >= 0, max(page, 0)
    say, game = voice(interaction), await interaction.client.store.run(games.load, game_id)
    require(game.winner is not None)
    pages = page_buttons(say, page, -(-len(game.moves) // coach.PAGE), "game.review", game_id)
    await aside(interaction, Reply(coach.review(game, page, say), [pages]), in_place)


async def setup(bot: Snailstone) -> None:
    """Importing registers the actions."""
