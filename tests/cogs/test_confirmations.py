"""Wherever the second half of a double tap lands, it does nothing."""

import pytest

from cogs.help.actions import HelpPage
from cogs.help.pages import PAGES
from cogs.ui.confirm import guarded, is_too_soon
from cogs.ui.replies import Reply, button, menu
from tests.support import sums
from tests.support.world import DAY, buttons, labels


async def resigning(world):
    return await world.click(await world.slash("stones play", count=20), "resign")


async def resigning_at_four_piles(world):
    game = await world.slash("stones play", piles="5 6 7 8", opponent=world.other, first="me")
    return await world.click(await world.click(game, "accept", world.other), "resign")


async def forgetting(world):
    await world.slash("stones play")
    return await world.slash("forget")


async def ending_a_round(world):
    card = await world.slash("round", questions=2)
    await world.click(card, "join", world.other)
    return await world.click(card, "end_round")


async def removing_a_problem(world):
    draft = await world.slash("problem add", file=("p.toml", sums.problem_file(())))
    return await world.click(await world.click(draft, "save"), "remove_problem")


async def dropping_games(world):
    for _ in range(25):
        await world.slash("stones play")
    return await world.slash("stones play")


async def stored(world):
    return await world.env.bot.store.run(lambda db: list(db.iterdump()))


@pytest.mark.parametrize(
    ("ask", "sure"),
    [
        (resigning, "really_resign"),
        (resigning_at_four_piles, "really_resign"),
        (forgetting, "delete"),
        (ending_a_round, "end_anyway"),
        (removing_a_problem, "remove_for_good"),
        (dropping_games, "drop_games"),
    ],
)
async def test_only_a_tap_after_reading_counts(world, ask, sure):
    question = await ask(world)
    await world.env.advance_time(0.5)
    before, shown = await stored(world), (question.content, labels(question))
    for each in buttons(question):
        if not each.get("disabled"):
            world.refused(await world.tap(question, each["label"]), "error.double_tap")
    assert (await stored(world), (question.content, labels(question))) == (before, shown)
    await world.env.advance_time(1.1)
    await world.tap(question, world.say(f"button.{sure}"))
    assert await stored(world) != before


def test_a_button_without_a_time_or_from_the_future_is_never_held():
    assert [is_too_soon("forget:1~at5000", at) for at in (4999, 5000, 6499, 6500)] == [
        False,
        True,
        True,
        False,
    ]
    assert is_too_soon("forget:1~at5000~", 5000)
    assert not any(is_too_soon(each, 5000) for each in ("forget:1", "forget:1~", "form.snake:0~5000"))


async def test_a_double_tap_shows_no_move_and_chooses_no_side(world):
    hint = await world.click(await world.slash("stones play"), "hint")
    world.refused(await world.tap(hint, world.say("button.show_move")), "error.double_tap")
    ladder = await world.click(await world.slash("stones ladder"), "go_first")
    await world.click(await world.click(ladder, "resign"), "really_resign")
    world.refused(await world.tap(ladder, world.say("button.try_again")), "error.double_tap")
    await world.click(ladder, "try_again")
    world.refused(await world.tap(ladder, world.say("button.go_first")), "error.double_tap")


async def choosing_a_side(world):
    return await world.click(await world.slash("stones ladder"), "go_first")


async def accepting(world):
    game = await world.slash("stones play", count=20, opponent=world.other, first="bot")
    return await world.click(game, "accept", world.other)


async def taking_the_last_stone(world):
    return await world.click(await world.slash("stones play", count=4), "take", take=4)


async def claiming(world):
    game = await accepting(world)
    await world.env.advance_time(DAY)
    return await world.click(game, "claim")


async def playing_on(world):
    return await world.click(await resigning(world), "play_on")


async def choosing_twice_before_the_card_changes(world):
    await choosing_a_side(world)
    ((game_id,),) = await world.sql("SELECT id FROM games")
    return await world.forge(f"game.start:{game_id}:1")


@pytest.mark.parametrize(
    "change",
    [
        choosing_a_side,
        accepting,
        taking_the_last_stone,
        claiming,
        playing_on,
        choosing_twice_before_the_card_changes,
    ],
)
async def test_when_a_game_s_buttons_change_only_a_harmless_one_takes_a_second_tap(world, change):
    card = await change(world)
    before, shown = await stored(world), card.content
    for label in [each["label"] for each in buttons(card) if not each.get("disabled")]:
        reply = await world.tap(card, label)
        key = "review.title" if label == world.say("button.review") else "error.double_tap"
        assert reply.ephemeral and world.say(key) in reply.content
    assert (await stored(world), card.content) == (before, shown)


async def test_one_move_may_follow_another_at_once(world):
    game = await world.slash("stones play", count=30)
    for _ in range(2):
        assert not (await world.tap(game, world.say("button.take", take=1))).ephemeral


@pytest.mark.parametrize("piles", ["20", "5 6 7 8"])
async def test_the_question_of_resigning_is_the_only_one_and_leaves_the_opponent_their_buttons(world, piles):
    game = await world.slash("stones play", piles=piles, opponent=world.other, first="bot")
    offered = set(labels(await world.click(game, "accept", world.other)))
    await world.click(game, "resign")
    assert offered - set(labels(game)) == {world.say("button.resign")}
    assert world.say("game.turn", name="jun") not in game.content
    assert world.say("game.whose_turn", name="jun") in game.content
    assert "💡" in (await world.click(game, "hint", world.other)).content


async def test_a_guarded_menu_is_held_and_then_works(world):
    with world.env.time_context():
        reply = guarded(Reply("pick", [[menu("pages", [button("first", HelpPage(page=next(iter(PAGES))))])]]))
        sent = await world.env.bot.get_channel(world.channel.id).send(**reply.payload())
    (message,) = [each for each in world.posts() if each.id == sent.id]
    world.refused(await world.pick(message, "first"), "error.double_tap")
    await world.env.advance_time(2)
    assert "/" in (await world.pick(message, "first")).content
