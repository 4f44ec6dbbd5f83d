import re
from itertools import product

import discord
import pytest

from core.problems import PROBLEMS, TOPICS, find_problem
from core.teaching.tutorial import FILES
from tests.support.quiz import peek, respond
from tests.support.world import first_block, first_bold, labels, prefilled


@pytest.mark.parametrize("name", TOPICS)
async def test_solve_learn_and_practice_serve_every_problem(world, name):
    problem = TOPICS[name]
    case = problem.samples[-1]
    reply = await world.slash(
        "solve", problem=name, input="예제 입력 1 " + " ".join(problem.write(case).split())
    )
    assert reply.content == problem.show(case, world.say) and not reply.ephemeral
    if problem.kit.replay:
        replay = await world.click(reply, "replay")
        for key in ("forward", "next_event", "end", "back"):
            await world.click(replay, key)
        assert int(first_bold(replay.content)) == sum(1 for _ in problem.kit.replay.states(case)) - 2
        assert world.file(await world.click(reply, "animate")).startswith(b"GIF89a")
    else:
        assert world.file(await world.click(reply, "judge_output")).decode().splitlines() == list(
            problem.output(case)
        )
    world.refused(
        await world.slash("solve", problem=name, example=9),
        "solve.no_example",
        problem=problem.title,
        count=len(problem.samples),
    )
    lesson = await world.click(await world.slash("learn", problem=name), "samples")
    assert first_block(lesson.content) == problem.write(problem.samples[0])
    assert (await respond(world, await world.slash("practice", problem=name), right=True)).topic == name


@pytest.mark.parametrize("language", ["en"])
async def test_the_largest_tornado_is_read_from_a_file(world):
    tornado = find_problem("tornado")
    largest = tornado.cases.largest()
    reply = await world.slash("solve", problem="tornado", file=("in.txt", tornado.write(largest).encode()))
    assert [first_bold(reply.content)] == tornado.output(largest)
    world.refused(
        await world.slash("solve", problem="robot", file=("in.txt", b"1" * 300_000)),
        "paste.too_big",
        limit="256 KB",
    )


async def test_steps_are_checked_by_hand_or_by_running_and_remembered(world):
    page = await world.press(
        await world.click(await world.slash("learn", problem="stones"), "build"), "Python"
    )
    assert "____" in first_block(page.content) and world.say("button.solution") not in labels(page)
    world.refused(await world.click(page, "check_step"), "build.by_hand")
    world.run_code()
    form = await world.click(page, "check_step")
    skeleton = prefilled(form)
    refusal = await world.submit(form, code=skeleton)
    world.refused(refusal, "build.unfilled")
    wrong = await world.submit(await world.click(refusal, "fix"), code=skeleton.replace("____", "win[i - 1]"))
    world.refused(wrong, "build.wrong", step=1)
    right = await world.submit(
        await world.click(wrong, "edit"), code=skeleton.replace("____", "not win[i - 1]")
    )
    world.refused(right, "build.right", step=1, count=4)
    await world.restart()
    page = await world.click(await world.slash("learn", problem="stones"), "build")
    assert world.say("stones.step.2") in page.content and b"i >= 3" not in world.file(page)
    solution = await world.click(await world.click(page, "next_step"), "solution")
    assert world.say("stones.code.one") in world.file(solution).decode()


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["ko"])
async def test_the_last_step_leads_to_debug_with_its_code(world):
    last = "build.step:9657:python:3"
    assert not labels(await world.click(await world.forge(last), "solution"))  # nothing can be run yet
    world.run_code()
    form = await world.click(await world.forge(last), "check_step")
    wrong = await world.submit(form, code=prefilled(form).replace("____", "False"))
    await world.click(wrong, "see_step")
    assert world.say("stones.step.3") in wrong.content
    code = prefilled(form).replace("____", "i > 3 and not win[i - 4]")
    passed = await world.submit(await world.click(wrong, "check_step"), code=code)
    form = await world.click(passed, "debug_mine")
    assert form.modal["custom_id"].startswith("form.debug:9657") and prefilled(form).strip() == code.strip()
    assert (await world.submit(form, code=code)).content.startswith("✅")
    await world.sql("DELETE FROM submissions")
    for message in (passed, await world.click(passed, "solution")):
        form = await world.click(message, "debug_mine")
        assert form.modal["custom_id"].startswith("form.debug:9657") and not prefilled(form)


@pytest.mark.parametrize(("problem", "count"), [(3190, 5), (1913, 3), (9657, 3)])
async def test_every_step_and_its_inputs_fit_a_phone(world, problem, count):
    for step in range(1, count + 1):
        page = await world.forge(f"build.step:{problem}:java:{step}")
        assert first_block(page.content).count("____") == 1
        world.refused(await world.click(page, "check_step"), "build.by_hand")


@pytest.mark.parametrize("language", ["ko"])
@pytest.mark.parametrize("topic", ["snake", "spiral", "stones"])
async def test_a_page_has_what_its_gap_needs_and_the_answer_pastes(world, topic):
    problem = find_problem(topic)
    tutorial = problem.kit.build
    for kind, step in product(FILES, range(1, len(tutorial.steps) + 1)):
        page = await world.forge(f"build.step:{problem.number}:{kind}:{step}")
        answer, new = tutorial.answer(kind, step), tutorial.new_lines(kind, step)
        needed = set(re.findall(r"\b(?:\d\d+|[a-z]{4,})\b(?!\()", answer))
        assert needed <= set(re.findall(r"\w+", page.content, re.ASCII)), (kind, step)
        is_folded = len(first_block(page.content).splitlines()) > len(new.splitlines())
        assert (world.say("build.folded") in page.content) == is_folded
        assert f"\n{answer}\n```" in (await world.click(page, "fill_gap")).content


async def test_a_solution_that_cannot_come_as_a_file_is_not_folded(world):
    no_files = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    world.channel = world.guild.create_text_channel("plain", overwrites=no_files)
    await world.env.settle()
    for kind in FILES:
        reply = await world.forge(f"build.solution:3190:{kind}:5")
        assert find_problem("snake").kit.build.solution(kind, world.say) in reply.content


async def test_a_double_tap_on_next_step_shows_no_solution(world):
    page = await world.click(await world.forge("build.step:9657:java:2"), "next_step")
    world.refused(await world.tap(page, world.say("button.solution")), "error.double_tap")
    assert "win[i - 4]" in world.file(await world.click(page, "solution")).decode()


@pytest.mark.parametrize("language", ["ko"])
async def test_a_failed_step_says_that_the_output_is_the_steps(world):
    world.run_code()

    async def check(change):
        form = await world.click(await world.forge("build.step:9657:python:2"), "check_step")
        return (await world.submit(form, code=change(prefilled(form)))).content

    wrong = await check(lambda code: code.replace("____", "True"))
    assert f"{world.say('build.expected')}: `CY`" in wrong and world.say("build.wrong_output") in wrong
    assert "9657" not in wrong and world.say("compare.expected") not in wrong
    assert world.say("build.outdated") not in wrong
    old = await check(
        lambda code: code.replace("____", "i >= 3 and not win[i - 3]").replace("    win[i] = False\n", "")
    )
    assert world.say("build.outdated") in old


@pytest.mark.parametrize("language", ["en"])
async def test_rounds_keep_to_the_first_three_until_the_leader_picks(world):
    async def topics():
        await world.sql("DELETE FROM rounds")
        await world.slash("round", questions=6, level=1)
        return {topic for (topic,) in await world.sql("SELECT json_extract(body, '$.topic') FROM questions")}

    assert await topics() == {"snake", "spiral", "stones"}
    await world.slash("daily on", by=world.leader, channel=world.channel, problems="로봇 청소기, 1022")
    assert await topics() == {"robot", "whirl"}


async def test_progress_fits_with_twice_as_many_problems(world):
    for topic, kind in product([*TOPICS, *(f"{each}2" for each in TOPICS)], ["line", "gap", *"abcdef"]):
        await world.sql(
            "INSERT INTO tallies VALUES (?, ?, ?, ?, 1234, 5678)", world.me.id, world.guild.id, topic, kind
        )
    assert (await world.slash("progress")).content.count("🟩") >= 2 * len(TOPICS) and 2 * len(PROBLEMS) <= 25


async def test_a_form_repeats_its_question_and_the_working_keeps_its_board(world):
    message = await world.forge("practice.kind:snake:length")
    while (question := await peek(world, message)).choices:
        message = await world.forge("practice.kind:snake:length")
    assert (
        question.prompt[world.say.language]
        in (await world.click(message, "answer")).modal["components"][0]["content"]
    )
    await world.click(message, "pass")
    assert question.figure[world.say.language] in message.content
