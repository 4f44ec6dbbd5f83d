from core.problems.stones.rules import Rules, winning_moves, wins
from tests.support.world import DAY, buttons, first_bold, labels


def left(game):
    return int(first_bold(game.content))


async def test_the_member_can_win_the_default_pile_and_play_again(world):
    for first in ("me", "bot"):
        game = await world.slash("stones play", first=first)
        while left(game):
            assert game.content.count("🪨") == left(game)
            await world.click(game, "take", take=winning_moves(Rules(), left(game))[0])
        assert world.say("game.finished", winner="mina") in game.content
    await world.click(game, "play_again")
    assert wins(Rules(), left(game)) and world.say("button.resign") in labels(game)


async def test_the_bot_keeps_a_won_position_and_large_moves_are_disabled(world):
    game = await world.slash("stones play", count=7)
    await world.click(game, "take", take=1)
    assert left(game) == 2
    assert [each.get("disabled", False) for each in buttons(game)[:3]] == [False, True, True]
    await world.click(game, "take", take=1)
    assert world.say("game.finished", winner=world.say("game.bot")) in game.content


async def test_games_run_side_by_side_and_outlive_a_week_and_a_restart(world):
    mine = await world.slash("stones play", count=100)
    theirs = await world.slash("stones play", by=world.other, count=14)
    await world.restart(downtime=8 * DAY)
    world.refused(await world.click(mine, "take", by=world.other, take=1), "game.not_yours")
    world.refused(await world.click(mine, "resign", by=world.other), "game.not_yours")
    await world.click(theirs, "take", by=world.other, take=4)
    assert (left(mine), left(theirs) in (7, 9)) == (100, True)
    await world.click(mine, "resign")
    assert world.say("game.resigned", winner=world.say("game.bot"), loser="mina") in mine.content
    world.refused(await world.click(mine, "play_again", by=world.other), "game.not_yours")


async def test_a_game_keeps_its_language_and_a_note_uses_the_readers(world):
    world.locales[world.other.id] = "fr"
    game = await world.slash("stones play", count=9)
    assert "someone else's game" in (await world.click(game, "resign", by=world.other)).content
    assert world.say("game.left", left=9) in game.content
