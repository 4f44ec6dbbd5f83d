import re

import pytest

from core.explain import mistakes
from core.model.problem import Failure
from core.problems import TOPICS, find_problem
from core.problems.snake.mistakes import walls_moved
from core.problems.snake.problem import SNAKE
from tests.support import brute
from tests.support.world import first_block, first_bold, labels, prefilled

A = "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D"


def name(world, topic, key):
    return mistakes.wording(find_problem(topic), key, world.say).name


async def check(world, problem, **entries):
    return await world.submit(await world.slash("check", problem=problem), **entries)


async def test_check_gives_one_guess_at_a_time_and_can_be_shared(world):
    reply = await check(world, "snake", input=A, output="5")
    assert reply.ephemeral and world.posts() == []
    first, second = name(world, "snake", "start_unmarked"), name(world, "snake", "tail_first")
    assert first in reply.content and second not in reply.content
    page = await world.click(reply, "explain")
    assert first in page.content and second not in page.content
    page = await world.click(page, "next")
    assert second in page.content and first not in page.content

    shared = await world.click(reply, "share")
    world.refused(await world.click(reply, "share"), "check.shared_already")
    assert [post.id for post in world.posts()] == [shared.id] and reply.content in shared.content
    assert first_bold((await world.click(shared, "see.snake", by=world.other)).content) == "0"


async def test_check_agrees_or_says_that_it_knows_no_such_mistake(world):
    reply = await check(world, "9658", input="4", output="SK")
    assert (
        reply.content.startswith("✅")
        and first_bold((await world.click(reply, "see.stones")).content) == "SK"
    )
    assert (
        name(world, "stones", "other_words") in (await check(world, "stones", input="6", output="sk")).content
    )
    reply = await check(world, "snake", input=A, output="@everyone ``` **77**\n<@1>")
    assert world.say("check.like_none") in reply.content and "@everyone" not in reply.content
    assert world.say("check.buried") in (await check(world, "snake", input=A, output="(1, 2)\n4")).content


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["ko"])
async def test_check_reads_the_largest_spiral(world):
    output = brute.spiral_output(999, 1).replace("\n", " \r\n")
    entries = {"input_file": ("in.txt", b"999\n1")}
    assert (await check(world, "spiral", output_file=("out", output.encode()), **entries)).content.startswith(
        "✅"
    )
    reply = await check(
        world, "spiral", output_file=("out", output.replace(" 8 1 4 ", " 8 1 5 ").encode()), **entries
    )
    assert world.say("compare.cell", row=500, column=501) in reply.content
    assert first_bold((await world.click(reply, "see.spiral")).content) == "500 500"
    reply = await check(world, "spiral", output_file=("out", b"1" * (10 * 2**20 + 1)), **entries)
    world.refused(reply, "paste.too_big", limit="10 MB")


async def test_check_keeps_what_was_typed_when_something_is_missing(world):
    assert world.say("compare.nothing") in (await check(world, "snake", input=A)).content
    refusal = await check(world, "snake", output="4")
    world.refused(refusal, "check.neither", what=world.say("compare.input"))
    assert (await world.submit(await world.click(refusal, "fix"), input=A, output="4")).content.startswith(
        "✅"
    )
    both = await check(world, "snake", input=A, input_file=("in", b"2"), output="4")
    world.refused(both, "check.both", what=world.say("compare.input"))


async def answer(world, dialogue, problem, behave):
    case = problem.parse(re.search(r"(?s)```\n(.*?)```|(?m:((^[-\d ]+$\n?)+))", dialogue.content)[0]).case
    behaviour = behave(case)
    if isinstance(behaviour, Failure):
        await world.click(dialogue, behaviour.value)
    else:
        lines = list(problem.output(case)) if behaviour is None else behaviour
        text = lines[-1] if mistakes.prints_much(problem, case) else "\n".join(lines)
        await world.submit(await world.click(dialogue, "enter_output"), output=text)


async def walk(world, topic, behave, dialogue=None):
    dialogue = dialogue or await world.slash("diagnose", problem=topic)
    for _ in range(8):
        if world.say("button.enter_output") in labels(dialogue):
            await answer(world, dialogue, find_problem(topic), behave)
    assert dialogue.ephemeral and world.say("button.share") in labels(dialogue)
    return dialogue


@pytest.mark.parametrize(
    ("topic", "language"),
    [("snake", "ko"), ("spiral", "en"), ("stones", "ko"), ("9661", "en"), ("9658", "en")],
)
async def test_diagnose_names_every_catalogued_mistake(world, topic, sweep):
    problem = find_problem(topic)
    earlier = set() if problem.names else set(mistakes.suspects(TOPICS["stones"]))
    for suspect in [each for each in mistakes.suspects(problem) if each not in earlier][
        : None if sweep else 1
    ]:
        end = await walk(world, topic, suspect.behave)
        expected = name(world, topic, suspect.key)
        if next(each for each in problem.mistakes if each.key == suspect.key).vague:
            assert world.say("button.explain") not in labels(end)
            continue
        assert expected not in end.content  # the counterexample comes first
        assert mistakes.fails(problem, suspect, mistakes.counterexample(problem, suspect))
        page = await world.click(end, "explain")
        if expected not in page.content:  # no input tells it from one other mistake
            page = await world.click(page, "next")
        assert expected in page.content and page.content.count("💡") == 1


@pytest.mark.sweep
@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("language", ["ko"])
async def test_diagnose_clears_a_right_program_and_names_no_unknown_one(world, topic):
    end = await walk(world, topic, lambda case: None)
    assert f"snailstone stress {TOPICS[topic].number}" in end.content and "```" not in end.content
    for strange in (["777"], Failure.CRASH, Failure.TIMEOUT):
        end = await walk(world, topic, lambda case, strange=strange: strange)
        assert world.say("diagnose.like_none", number=TOPICS[topic].number) in end.content


async def test_a_mistyped_output_is_taken_back_across_a_restart(world):
    dialogue = await world.slash("diagnose", problem="snake")
    first = dialogue.content
    assert f"```\n{(await world.click(dialogue, 'copy')).content.strip()}\n```" in first
    forms = [await world.click(dialogue, "enter_output") for _ in range(2)]
    await world.restart()
    for form in forms:  # the second finds its input answered already
        await world.submit(form, output="999")
    await world.click(dialogue, "undo")
    assert dialogue.content == first
    await world.restart()
    assert "snailstone stress" in (await walk(world, "snake", lambda case: None, dialogue)).content


async def test_check_tells_of_capitals_spacing_a_crashs_line_and_a_trace(world):
    assert world.say("compare.case") in (await check(world, "stones", input="6", output="Sk")).content
    padded = await check(world, "spiral", input="3 1", output=brute.spiral_output(3, 1).replace(" ", "  "))
    assert padded.content.startswith("✅") and world.say("compare.spacing") in padded.content
    crash = await check(
        world,
        "snake",
        input=A,
        output='Traceback (most recent call last):\n File "a.py", line 7\nKeyError: 3',
    )
    world.refused(crash, "clue.error_at", line=7, error="`KeyError: 3`")
    form = await world.click(await world.click(crash, "trace_how"), "trace_paste")
    traced = await world.submit(
        form, input=prefilled(form), output="t 1 0 1\nt 2 1 1\nt 3 1 0\nt 4 0 0\nt 5 -1 0"
    )
    assert world.say("snake.parting.so_far.head", second=3) in traced.content


@pytest.mark.parametrize("language", ["en"])
async def test_diagnose_shows_only_what_was_seen_and_clears_nothing_too_soon(world):
    labelled = await walk(world, "stones", lambda pile: [f"결과: {find_problem('stones').output(pile)[0]}"])
    assert world.say("check.buried") in labelled.content
    for top, left in ((0, 9), (9, 0)):
        no_wall, failed = walls_moved(top, left, 0, 0).behaviour, []

        def behave(game, no_wall=no_wall, failed=failed):
            if no_wall(game) != SNAKE.output(game):
                failed.append(SNAKE.write(game))
            return no_wall(game)

        assert first_block((await walk(world, "snake", behave)).content) in failed
