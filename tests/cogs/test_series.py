"""Between the games of a best of three."""

import pytest

from tests.support.world import DAY, HOUR, labels


async def newest_id(world):
    return (await world.sql("SELECT max(id) FROM games"))[0][0]


async def after_one_game(world, **options):
    """Jun has accepted, and leads."""
    message = await world.slash("stones play", opponent=world.other, best_of=3, **options)
    await world.click(message, "accept" if options else "go_first", world.other)
    await world.click(message, "call_me")
    await world.click(await world.click(message, "resign"), "really_resign")
    return message


@pytest.mark.parametrize("presser", ["me", "other"])
async def test_the_next_game_is_nobodys_challenge_and_cannot_be_declined(world, presser):
    message = await world.click(await after_one_game(world), "next_game", getattr(world, presser))
    waiting = world.say("series.choose", number=2, guest=f"<@{world.me.id}>")
    assert waiting in message.content and world.say("button.decline") not in labels(message)
    world.refused(await world.click(message, "go_first", world.other), "series.their_turn")
    assert waiting in (await world.forge(f"game.answer:{await newest_id(world)}:0")).content
    await world.click(message, "go_first")
    assert world.say("game.turn", name="mina") in message.content


@pytest.mark.parametrize(("presser", "other"), [("me", "other"), ("other", "me")])
async def test_with_fixed_sides_the_game_waits_for_whoever_did_not_press(world, presser, other):
    presser, other = getattr(world, presser), getattr(world, other)
    message = await world.click(await after_one_game(world, count=20), "next_game", presser)
    assert world.say("series.begin", number=2, guest=f"<@{other.id}>", first="jun") in message.content
    world.refused(await world.click(message, "begin_game", presser), "series.their_turn")
    await world.click(message, "begin_game", other)
    assert world.say("game.turn", name="jun") in message.content


async def test_resigning_the_series_is_asked_about_and_loses_it_even_from_the_lead(world):
    message = await world.click(await after_one_game(world), "next_game")
    await world.click(message, "resign_series", world.other)
    assert world.say("series.sure", name="jun") in message.content
    world.refused(
        await world.tap(message, world.say("button.really_resign"), world.other), "error.double_tap"
    )
    await world.click(message, "really_resign", world.other)
    assert world.say("series.resigned", winner="mina", loser="jun") in message.content
    assert world.say("progress.games", won=1, lost=1) in (await world.slash("progress")).content
    await world.click(message, "play_again", world.other)
    assert world.say("game.invited_to_choose", host="jun", guest=f"<@{world.me.id}>") in message.content
    assert world.say("review.first", name="jun") in (await world.click(message, "last_review")).content
    await world.click(message, "go_first")
    assert world.say("game.series", first="mina", second="jun", won=0, lost=0) in message.content


async def test_whoever_keeps_the_series_waiting_is_mentioned_and_after_a_day_loses_it(world):
    message = await world.click(await after_one_game(world), "next_game", world.other)
    await world.env.advance_time(HOUR)
    assert world.posts()[-1].content.startswith(f"🪨 <@{world.me.id}>")
    assert (await world.click(message, "claim", world.other)).ephemeral
    await world.env.advance_time(DAY)
    world.refused(await world.click(message, "claim"), "game.your_own_turn")
    await world.click(message, "claim", world.other)
    assert world.say("series.abandoned", winner="jun", loser="mina") in message.content


async def test_other_open_games_neither_stop_a_series_nor_take_it_along_when_dropped(world, monkeypatch):
    monkeypatch.setattr("core.store.games.MAX_OPEN", 1)
    message = await after_one_game(world)
    await world.slash("stones play", by=world.other)
    await world.click(message, "next_game")
    dropped = await world.click(await world.slash("stones play", by=world.other), "drop_games", world.other)
    world.refused(dropped, "game.dropped", count=1)
    await world.click(message, "go_first")
    assert world.say("game.turn", name="mina") in message.content


async def test_a_series_stored_without_a_deadline_gets_its_day_from_the_first_claim(world):
    message = await world.click(await after_one_game(world), "next_game", world.other)
    await world.sql("UPDATE games SET state = json_remove(state, '$.start_is_due')")
    await world.env.advance_time(3 * DAY)
    await world.click(message, "claim", world.other)
    due = int(world.env.now().timestamp()) + DAY
    assert world.say("series.due", at=due) in message.content
    world.refused(await world.click(message, "claim", world.other), "game.too_early", at=due)
    await world.env.advance_time(DAY)
    await world.click(message, "claim", world.other)
    assert world.say("series.abandoned", winner="jun", loser="mina") in message.content
