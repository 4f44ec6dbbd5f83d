from core.problems.stones.piles import good_moves, is_won, legal_moves
from core.store import games
from tests.support.world import HOUR, MINUTE, buttons, first_bold, labels


async def current(world):
    ((game_id,),) = await world.sql("SELECT max(id) FROM games")
    return await world.env.bot.store.run(games.load, game_id)


async def play_out(world, message, right=True, chooser=None):
    """The chooser takes the winning side or the losing one, and both sides then play perfectly."""
    game = await current(world)
    await world.click(
        message, "go_first" if is_won(game.rules, game.piles) == right else "go_second", chooser
    )
    while not (game := await current(world)).over:
        move = (good_moves(game.rules, game.piles) or legal_moves(game.rules, game.piles))[-1]
        mover = world.me if game.players[game.turn].id == world.me.id else world.other
        await world.click(
            message, "take_from" if game.other_piles else "take", mover, take=move.take, pile="ABC"[move.pile]
        )


async def test_the_whole_ladder(world):
    message = await world.slash("stones ladder")
    await play_out(world, message, right=False)
    assert world.say("stones.legend") in message.content and await world.sql("SELECT * FROM ladder") == []
    game = await current(world)
    key = "review.should_start" if game.host else "review.should_wait"
    mistake = world.say(
        key, name=world.say("game.member", name="mina"), piles=world.say("stones.count", count=game.start)
    )
    assert mistake in message.content and mistake in (await world.click(message, "review")).content
    for stage in range(12):
        await world.click(message, "next_stage" if stage else "try_again")
        await play_out(world, message)
        if stage == 3:
            await world.restart()
            assert "5" in first_bold((await world.slash("stones ladder")).content)
            await world.sql("DELETE FROM games WHERE winner_id IS NULL")
    assert world.say("ladder.top") in message.content
    assert world.say("ladder.progress", stage=12, stages=12) in (await world.slash("progress")).content
    assert (
        world.say("ladder.line", place="🥇", name="mina", stage=12)
        in (await world.click(message, "ladder_ranking")).content
    )


async def test_a_fair_best_of_three_with_random_rules(world):
    message = await world.slash("stones play", opponent=world.other, rules="random", best_of=3)
    world.refused(await world.click(message, "go_first"), "game.own_challenge")
    for number, chooser in enumerate((world.other, world.me, world.other)):
        if number:
            await world.click(message, "next_game")
        await play_out(world, message, chooser=chooser)
    names = [player.name for player in (await current(world)).players]
    wins = [{"mina": 1, "jun": 2}[name] for name in names]
    for key in ("game.series_over", "game.record"):
        assert world.say(key, first=names[0], second=names[1], won=wins[0], lost=wins[1]) in message.content


async def test_a_hint_is_its_takers_and_resigning_takes_a_second_tap(world):
    message = await world.slash("stones play", opponent=world.other, count=20)
    await world.click(message, "accept", world.other)
    assert (await world.click(message, "hint")).content == (await world.click(message, "hint")).content
    await world.click(message, "resign")
    await world.click(message, "really_resign", world.other)
    assert not (await current(world)).over
    await world.click(message, "play_on")
    await world.click(message, "resign")
    await world.click(message, "really_resign")
    assert world.say("game.hinted", names="mina") in message.content
    assert (
        world.say("progress.games", won=1, lost=0) in (await world.slash("progress", by=world.other)).content
    )
    assert world.say("progress.assisted", won=0, lost=1) in (await world.slash("progress")).content


async def test_a_player_who_asked_is_mentioned_once_when_away(world):
    message = await world.slash("stones play", opponent=world.other, count=20)
    await world.click(message, "accept", world.other)
    await world.click(message, "call_me", world.other)
    await world.env.advance_time(HOUR)
    await world.click(message, "take", take=1)
    await world.restart(downtime=5 * MINUTE)
    assert len(world.posts()) == 1
    await world.env.advance_time(5 * HOUR)
    assert [f"<@{world.other.id}>" in post.content for post in world.posts()] == [False, True]


async def test_presets_piles_and_long_patterns(world):
    assert first_bold((await world.slash("stones play", rules="31")).content) == "31"
    assert first_bold((await world.slash("stones solve", piles="4, 4")).content) == "CY"
    assert len(buttons(await world.slash("stones play", piles="100 100 99 98", moves="1 2 3 4 5"))) == 22
    world.refused(await world.slash("stones solve", piles="4,5", last_stone="loses"), "stones.bad.several")
    world.refused(await world.slash("stones solve"), "stones.bad.no_count")
    assert (
        "25"
        in (await world.click(await world.slash("stones solve", count=20, moves="10,15"), "pattern")).content
    )
    assert "XOR" in (await world.forge("learn:stones:6")).content


async def test_the_spirals_arrows_stop_at_the_edge_and_why_follows_the_question(world):
    message = await world.slash("spiral", size=21, row=2, column=20)
    assert [each["label"] for each in buttons(message)[:4] if each.get("disabled")] == [
        labels(message)[1],
        labels(message)[3],
    ]
    assert first_bold(message.content) in (await world.click(message, "why_here")).content.splitlines()[-1]
