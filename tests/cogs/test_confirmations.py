"""Wherever the second half of a double tap lands, it does nothing."""

import pytest

from cogs.ui.confirm import is_too_soon
from tests.support import sums
from tests.support.world import buttons, labels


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
