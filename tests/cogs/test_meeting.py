"""What a leader can put up, and what that must not give away."""

import re

import pytest

from core.explain.mistakes import wording
from core.judge.search import stress_cases
from core.problems import find_problem
from core.text.markup import source_blocks
from tests.support.homework import RIGHT, assign, hand_in, mark, meeting, one_language, panel_at
from tests.support.world import DAY, HOUR, buttons, first_block, labels


def wrong_on(*piles):
    return f"n = int(input())\nprint('CY' if (n % 7 in (0, 2)) != (n in {[*piles]}) else 'SK')"


@pytest.mark.sweep
async def test_the_input_that_broke_the_most_is_tried_on_later_programs_too(world):
    world.run_code()
    card, say = await assign(world, "stones"), world.say
    stones = find_problem("stones")
    far = next(case for case in stress_cases(stones, 0, 500)[50:] if int(stones.write(case)) > 100)
    pile, (winner,) = int(stones.write(far)), stones.output(far)
    await hand_in(world, card, wrong_on(pile))
    await hand_in(world, card, wrong_on(3, 500), world.other)  # its own counterexample is 3
    await hand_in(world, card, wrong_on(1, pile) + "  # again", world.other)
    await hand_in(world, card, wrong_on(4), world.member("sora"))
    page = await meeting(world, card)
    assert say("meeting.worst", count=2, input=f"`{pile}`") in page.content
    post = await world.click(page, "post_counterexample", world.leader)
    assert not post.ephemeral and first_block(post.content) == f"{pile}\n" and f"`{winner}`" in post.content
    assert post.content.split("\n")[0] == say("meeting.try_this", task=say(stones.title))  # and no count
    world.refused(await world.click(page, "post_counterexample", world.leader), "meeting.posted_already")

    # Its own counterexample is 1, and that of the one program that came before it is 2.
    card = await assign(world, "stones")
    await hand_in(world, card, wrong_on(2, 6))
    await hand_in(world, card, wrong_on(1, 6), world.other)
    assert say("meeting.worst", count=2, input="`6`") in (await meeting(world, card)).content


async def test_a_shared_solution_is_put_up_whole_and_unfolded_with_its_time(world):
    world.run_code()
    card, say = await assign(world, "stones"), world.say
    slow = "for _ in range(1500000 * ((n := int(input())) == 1000)): pass\n" + RIGHT.replace(
        "int(input())", "n"
    )
    long = "\n".join(
        [*(f"unused_{number} = 'a long line, {'and longer, ' * 5}'" for number in range(40)), RIGHT]
    )
    await world.click(await hand_in(world, card, slow), "share_solution")
    for member, code in ((world.other, long), (world.member("sora"), "print(1)")):  # shared, but not yet run
        solutions = await world.click(await mark(world, card, member, 0), "solutions", member)
        await world.submit(await world.click(solutions, "share_solution", member), member, code=code)
    assert say("button.post_times") not in labels(await meeting(world, card))
    await hand_in(world, card, long, world.other)
    early = await meeting(world, card)
    assert not any("options" in each for each in buttons(early))
    ((homework_id,),) = await world.sql("SELECT id FROM homework")
    put_up = f"homework.present:{homework_id}:0:{world.other.id}"
    world.refused(await world.forge(put_up, world.leader), "meeting.too_early")
    times = await world.click(early, "post_times", world.leader)
    timed = dict(await world.sql("SELECT name, seconds FROM solutions JOIN members USING (user_id)"))
    assert times.content.split("\n")[1:4] == [
        *(
            f"{name} · Python · {say('meeting.time', seconds=timed[name])}"
            for name in sorted(("jun", "mina"), key=timed.get)
        ),
        f"sora · Python · {say('meeting.untimed')}",
    ]

    await world.env.advance_time(7 * DAY)
    world.refused(await world.forge(put_up), "homework.not_yours")
    before = len(world.posts())
    await world.pick(await meeting(world, card), "jun", world.leader)
    parts = world.posts()[before:]
    assert len(parts) == 3 and "".join(first_block(each.content) for each in parts) == long + "\n"
    assert world.file(parts[-1]).decode().strip() == long

    elsewhere = world.guild.create_text_channel("general")
    await world.env.settle()
    copy = await world.press(await world.slash("homework list", world.leader, elsewhere), "1", world.leader)
    page = await meeting(world, copy)
    refused = await world.pick(page, "jun", world.leader)
    world.refused(refused, "meeting.elsewhere", channel=world.channel.id)
    refused = await world.click(page, "post_times", world.leader)
    world.refused(refused, "meeting.elsewhere", channel=world.channel.id)


@pytest.mark.sweep
@one_language
async def test_correcting_a_test_drops_the_counterexamples_that_went_by_it(world):
    async def add(output):
        file = f'title = "합"\n[[test]]\ninput = "1 2"\noutput = "{output}"'
        await world.click(await world.slash("problem add", file=("a.toml", file.encode())), "save")

    world.run_code()
    await add(99)
    card = await assign(world, "합")
    await hand_in(world, card, "print(sum(map(int, input().split())))")
    assert (
        "`99`" in (await world.click(await meeting(world, card), "post_counterexample", world.leader)).content
    )
    await add(3)
    assert world.say("meeting.no_counterexample") in (await meeting(world, card)).content


@pytest.mark.sweep
@one_language
async def test_programs_that_only_differed_from_a_wrong_solution_are_not_counted(world):
    async def share(member, code):
        solutions = await world.click(await mark(world, card, member, 0), "solutions", member)
        await world.submit(await world.click(solutions, "share_solution", member), member, code=code)

    async def counted():
        return await world.sql("SELECT DISTINCT user_id FROM counterexamples")

    world.run_code()
    file = 'title = "절댓값"\ninput = "N=-9..9"\n[[test]]\ninput = "3"\noutput = "3"'
    await world.click(await world.slash("problem add", file=("a.toml", file.encode())), "save")
    card, sora, right = await assign(world, "절댓값"), world.member("sora"), "print(abs(int(input())))"
    await share(world.other, "print(int(input()))")
    for member in (world.me, sora):
        await hand_in(world, card, right, member)
    post = await world.click(await meeting(world, card), "post_counterexample", world.leader)
    assert world.say("meeting.may_be_wrong") in post.content and len(await counted()) == 2
    await share(sora, right + " # mine")
    passed = await hand_in(world, card, right)  # the two solutions now split
    assert await counted() == [(sora.id,)]
    await world.click(passed, "share_solution")
    await hand_in(world, card, right, world.member("fourth"))  # and now the first is outvoted
    assert await counted() == []


def test_a_listing_fits_whatever_it_holds():
    for code in ("`" * 4000, "x" * 4000, "a\n" * 2000, ""):
        blocks = source_blocks(code, "py", 1500)
        assert max(map(len, blocks)) <= 1512 and all(each.count("```") == 2 for each in blocks)
        assert "".join(each[6:-4] for each in blocks).replace("\u200b", "").replace(
            "\n", ""
        ).strip() == code.replace("\n", "")


@one_language
async def test_the_posted_method_does_not_show_that_one_member_made_a_mistake(world):
    async def posted():
        await world.env.advance_time(HOUR)
        return (await world.click(await meeting(world, card), "post_method", world.leader)).content

    card, snake = await assign(world, "snake"), find_problem("snake")
    for member in (world.me, world.other):
        await world.click(await panel_at(world, card, member, 0), "stuck", member)
    await world.env.advance_time(7 * DAY)
    key, untouched = snake.mistakes[-1].key, await posted()
    name = wording(snake, key, world.say).name
    await world.sql("UPDATE marks SET mistakes = json_array(?) WHERE user_id = ?", key, world.me.id)
    assert name in (await meeting(world, card)).content and await posted() == untouched
    await world.sql("UPDATE marks SET mistakes = json_array(?)", key)
    assert f"🔎 {name}" in await posted() and not re.search(r"\d명", await posted())
