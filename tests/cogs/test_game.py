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
        assert world.say("game.finished", winner=world.say("game.member", name="mina")) in game.content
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
    await world.click(await world.click(mine, "resign"), "really_resign")
    assert world.say("game.resigned", winner=world.say("game.bot"), loser="mina") in mine.content
    world.refused(await world.click(mine, "play_again", by=world.other), "game.not_yours")


async def test_a_game_keeps_its_language_and_a_note_uses_the_readers(world):
    world.locales[world.other.id] = "fr"
    game = await world.slash("stones play", count=9)
    assert "someone else's game" in (await world.click(game, "resign", by=world.other)).content
    assert world.say("game.left", left=9) in game.content


async def test_other_rules_and_the_casual_bot(world):
    game = await world.slash("stones play", count=3, moves="2,5", last_stone="loses", level="casual")
    assert world.say("game.casual") in game.content
    await world.click(game, "take", take=2)
    assert world.say("game.finished", winner=world.say("game.bot")) in game.content  # it can't move
    powers = await world.slash("stones play", count=70, problem=9661)
    assert labels(powers)[:4] == [world.say("button.take", take=n) for n in (1, 4, 16, 64)]


async def test_a_hint_nudges_then_tells_and_marks_the_game(world):
    game = await world.slash("stones play", count=12)
    hint = await world.click(game, "hint")
    assert hint.ephemeral and world.say("hint.nudge", left=12) in hint.content
    assert (await world.click(hint, "show_move")).content == world.say("hint.move", take=3, left=9)
    world.refused(await world.click(game, "hint", by=world.other), "game.not_yours")
    await world.click(game, "take", take=3)
    assert world.say("game.hinted", names="mina") in game.content
    lost = await world.slash("stones play", count=7)
    assert (await world.click(await world.click(lost, "hint"), "show_move")).content == world.say(
        "hint.no_move", take=1
    )


async def test_the_review_names_the_first_slip_or_a_lost_start(world):
    slipped, doomed = [await world.slash("stones play", count=count) for count in (5, 2)]
    await world.click(slipped, "take", take=4)
    await world.click(doomed, "take", take=1)
    world.refused(
        await world.click(slipped, "review"),
        "review.slip",
        name=world.say("game.member", name="mina"),
        number=1,
        pile=5,
        take=4,
        better=3,
    )
    world.refused(
        await world.click(doomed, "review"),
        "review.lost_start",
        name=world.say("game.member", name="mina"),
        piles=world.say("stones.count", count=2),
    )
    resigned = await world.slash("stones play", count=6)
    await world.click(await world.click(resigned, "resign"), "really_resign")
    world.refused(
        await world.click(resigned, "review"),
        "review.gave_up",
        name=world.say("game.member", name="mina"),
        piles=world.say("stones.count", count=6),
    )


async def test_a_long_review_has_pages(world):
    game = await world.slash("stones play", count=24, moves="1")
    for _ in range(12):
        await world.click(game, "take", take=1)
    review = await world.click(game, "review")
    assert " 20. " in review.content and " 24. " in (await world.click(review, "next")).content


async def test_a_duel_pings_once_and_enforces_turns(world):
    game = await world.slash("stones play", count=6, opponent=world.other)
    world.refused(await world.click(game, "accept"), "game.own_challenge")
    world.refused(await world.click(game, "accept", by=world.leader), "game.not_yours")
    await world.click(game, "accept", by=world.other)
    world.refused(await world.click(game, "take", by=world.other, take=1), "game.not_your_turn")
    for player, take in ((world.me, 3), (world.other, 3)):
        await world.restart()
        await world.click(game, "take", by=player, take=take)
    assert world.say("game.finished", winner=world.say("game.member", name="jun")) in game.content
    await world.click(game, "play_again", by=world.other)
    await world.click(game, "decline")
    assert world.say("game.declined") in game.content
    assert "3 − 3 → 0" in (await world.click(game, "last_review")).content
    sent = [request.json.get("data", {}) for request in world.env.http_requests if "callback" in request.path]
    assert [int(user) for data in sent for user in data["allowed_mentions"].get("users", [])] == [
        world.other.id
    ]


async def test_only_the_waiting_player_ends_a_duel_left_for_a_day(world):
    world.refused(await world.slash("stones play", opponent=world.me), "game.bad_opponent")
    world.refused(
        await world.slash("stones play", opponent=world.other, level="casual"), "game.level_in_duel"
    )
    game = await world.slash("stones play", opponent=world.other, first="bot")
    await world.click(game, "accept", by=world.other)
    deadline = int(world.env.now().timestamp()) + DAY
    await world.env.advance_time(DAY - 1)
    world.refused(await world.click(game, "claim"), "game.too_early", at=deadline)
    await world.env.advance_time(1)
    world.refused(await world.click(game, "claim", by=world.other), "game.your_own_turn")
    await world.click(game, "claim")
    assert (
        world.say("game.abandoned", winner=world.say("game.member", name="mina"), loser="jun") in game.content
    )


async def test_open_games_are_capped_and_abandoned_ones_expire(world):
    won = await world.slash("stones play", count=1)
    await world.click(won, "take", take=1)
    for _ in range(25):
        await world.slash("stones play")
    refusal = await world.slash("stones play")
    world.refused(refusal, "game.too_many", most=25)
    world.refused(await world.click(refusal, "drop_games"), "game.dropped", count=25)
    game = await world.slash("stones play")
    await world.restart(downtime=31 * DAY)
    world.refused(await world.click(game, "take", take=1), "game.gone")
    assert await world.sql("SELECT winner_id FROM games") == [(world.me.id,)]


async def test_a_side_is_a_mistake_only_for_one_who_chose_it_knowing_the_pile(world):
    seven = world.say("stones.count", count=7)
    for options, key in [({"first": "me"}, "review.should_wait"), ({}, "review.lost_start")]:
        game = await world.slash("stones play", count=7, **options)
        await world.click(await world.click(game, "resign"), "really_resign")
        world.refused(
            await world.click(game, "review"), key, name=world.say("game.member", name="mina"), piles=seven
        )
    unseen = await world.slash("stones play", opponent=world.other, first="bot")
    await world.click(unseen, "accept", world.other)
    await world.click(await world.click(unseen, "resign"), "really_resign")
    piles = world.say("stones.count", count=left(unseen))
    world.refused(
        await world.click(unseen, "review"),
        "review.lost_start",
        name=world.say("game.member", name="mina"),
        piles=piles,
    )
