"""One-file problems, in every command."""

import pytest

from cogs.solvers import cards
from cogs.ui import reading
from core.problems import find_problem, known
from core.store import homework, inputs
from tests.support.engines import need_sandbox
from tests.support.problems import data_of
from tests.support.world import first_block, first_bold, labels, whole_text

korean = pytest.mark.parametrize("language", ["ko"])
STAIRS = "n, *s = map(int, open(0).read().split())\ns, d = [0, 0, 0, *s], [0, 0, 0]\nfor i in range(3, n + 3):\n    d.append(s[i] + max(d[i - 2], d[i - 3] + s[i - 1]))\nprint({})"


async def test_a_watchable_problem_has_its_replay_gif_and_trace(world):
    reply = await world.slash("solve", problem="토마토", example=4)
    assert first_bold(reply.content) == "14" and not reply.ephemeral
    await world.restart()
    replay = await world.click(reply, "replay")
    assert replay.content.count("🟢") == 1 + 14
    await world.click(replay, "forward")
    assert first_bold(replay.content) == "1" and "⬜🍅🔶🟢🟢" in replay.content
    gif = await world.click(reply, "animate")
    assert world.file(gif).startswith(b"GIF") and "🔴" in gif.content
    assert "t=14 day=14 unripe=0 just_ripened=(2,1)" in world.file(await world.click(reply, "trace")).decode()


@pytest.mark.sweep
@korean
async def test_solve_and_check_serve_every_problem(world):
    for number in known():
        problem = find_problem(str(number))
        case = problem.samples[-1]
        reply = await world.slash("solve", problem=str(number), example=len(problem.samples))
        assert labels(reply) and not reply.ephemeral
        agrees = "onefile.accepted" if problem.check else "check.agree"
        for output, key in (("\n".join(problem.output(case)), agrees), ("-7", "check.differ")):
            form = await world.slash("check", problem=str(number))
            told = await world.submit(form, input=problem.write(case), output=output)
            assert world.say(key, problem=problem.title) in told.content


async def test_bad_input_names_its_line_and_can_be_fixed(world):
    reply = await world.slash("solve", problem="7576", input="2 2\n0 1\n0 5")
    assert reply.ephemeral and "3" in reply.content and "`5`" in reply.content and len(labels(reply)) == 1


@korean
async def test_an_input_too_large_to_keep_brings_its_output_along(world, monkeypatch):
    monkeypatch.setattr(inputs, "LONGEST", 10)
    reply = await world.slash("solve", problem="1260", example=1)
    assert not labels(reply) and world.file(reply) == b"1 2 4 3\n1 2 3 4\n"
    assert await world.sql("SELECT * FROM inputs") == []


@korean
async def test_a_large_file_has_the_one_seat_until_its_answer_is_drawn(world, monkeypatch):
    seats, held = world.env.bot.workshop.large_inputs, []
    monkeypatch.setattr(reading, "LARGE", 12)
    monkeypatch.setattr(cards, "_written", lambda *_: (held.append(seats._free.locked()), ("1", "done"))[1])
    for text in (b"2\n1\n1\n", b"3\n100\n100\n100\n"):
        await world.slash("solve", problem="2579", file=("in.txt", text))
    assert held == [False, True] and not seats._free.locked()


@korean
async def test_a_first_day_member_debugs_passes_and_sees_it_in_the_list(world):
    world.run_code()
    kinds = await world.slash("problem list")
    await world.press(kinds, world.say("kind.dynamic"))
    assert "▫️ 2579 계단 오르기" in kinds.content
    card = await world.press(kinds, "2579")
    assert first_bold((await world.click(card, "sample", number=1)).content) == "75"
    finding = await world.submit(await world.click(card, "debug_mine"), code=STAIRS.format("max(d)"))
    given = first_block(finding.content)
    assert len(given.split()) == 4 and f"`{data_of(2579).brute(given)}`" in finding.content
    steps = await world.click(finding, "explain")
    await world.click(steps, "reveal.line")
    assert world.say("2579.mistake.top_left_out").splitlines()[0] in steps.content

    passed = await world.submit(await world.click(finding, "edit"), code=STAIRS.format("d[-1]"))
    assert "500" in passed.content and "2579" in (await world.slash("progress")).content
    await world.click(kinds, "all_kinds")
    assert (
        "DP 1/10" in kinds.content
        and "DP 0/10" in (await world.slash("problem list", by=world.other)).content
    )
    await world.press(kinds, world.say("kind.dynamic"))
    assert "✅ 2579 계단 오르기" in kinds.content


async def test_the_list_has_every_problem_once(world):
    listed, page = [], await world.slash("problem list")
    for kind in labels(page):
        await world.press(page, kind)
        listed += [int(each) for each in labels(page) if each.isdigit()]
        await world.click(page, "all_kinds")
    assert sorted(listed) == sorted(known())
    world.refused(await world.forge("problem.kind:poems"), "error.unknown_button")


async def test_commands_offer_what_a_problem_has(world):
    def choices(name):
        return {each.value for each in world.env.bot.tree.get_command(name).parameters[0].choices}

    assert "2579" in choices("learn") & choices("diagnose") and "7576" not in choices("learn") | choices(
        "diagnose"
    )
    shown = [await world.slash("problem list", problem=each) for each in ("2579", "Tomatoes")]
    assert [world.say("button.lesson") in labels(card) for card in shown] == [True, False]
    lesson = await world.click(shown[0], "lesson")
    for page in ("hint1", "hint2", "hint3", "method", "traps"):
        await world.press(lesson, world.say(f"learn.{page}"))
    assert lesson.content.endswith(world.say("2579.lesson.traps"))
    asked = await world.slash("diagnose", problem="2579")
    while world.say("button.enter_output") in labels(asked):
        form = await world.click(asked, "enter_output")
        await world.submit(form, output=str(sum(map(int, first_block(asked.content).split()[1:]))))
    assert (
        world.say("2579.mistake.three_in_a_row").splitlines()[0]
        in (await world.click(asked, "explain")).content
    )


@korean
async def test_homework_shows_titles_and_takes_code_with_no_teammate(world):
    world.run_code()
    problems = "7576, 계단 오르기, https://www.acmicpc.net/problem/2178"
    card = await world.slash("homework set", by=world.leader, problems=problems, due="6일")
    assert all(each in whole_text(card) for each in ("7576 토마토", "2579 계단 오르기", "2178 미로 탐색"))
    panel = await world.click(card, "my_homework")
    await world.pick(panel, "2579")
    finding = await world.submit(await world.click(panel, "submit_code"), code=STAIRS.format("sum(s)"))
    assert first_block(finding.content) == "3\n1\n1\n1\n"


@korean
async def test_a_servers_own_problem_keeps_its_title(world):
    file = (
        'title = "토마토"\nlink = "https://www.acmicpc.net/problem/{}"\n[[test]]\ninput = "1"\noutput = "own"'
    )
    refused = await world.slash("problem add", file=("a.toml", file.format(7576).encode()))
    world.refused(refused, "problem.is_ours", problem=known()[7576].title)
    await world.click(await world.slash("problem add", file=("a.toml", file.format(7569).encode())), "save")
    assert "own" in (await world.slash("solve", problem="토마토", example=1)).content
    for ours in ("7576", "[백준] 7576번: 토마토", "acmicpc.net/problem/7576/"):
        assert first_bold((await world.slash("solve", problem=ours, example=1)).content) == "8"
    assert "7569" in (await world.slash("problem list")).content
    card = await world.slash("homework set", by=world.leader, problems="토마토, 빙산", due="6일")
    assert "7576" not in whole_text(card) and "2573" in whole_text(card)

    other = file.replace("토마토", "1238. Contact").replace("www.acmicpc.net", "example.com")
    await world.click(await world.slash("problem add", file=("a.toml", other.encode())), "save")
    assert "own" in (await world.slash("solve", problem="1238. Contact", example=1)).content
    assert first_bold((await world.slash("solve", problem="1238 파티", example=1)).content) == "10"


@pytest.mark.sweep
@korean
async def test_a_memory_limit_too_low_to_check_is_owned_up_to(world):
    need_sandbox("cpp")
    world.run_code(trusted=True)
    code = """#include <cstdio>
    #include <algorithm>
    using namespace std;
    int n, a, b, c, h[3], l[3];
    int main() {
        for (scanf("%d", &n); n--;) {
            scanf("%d %d %d", &a, &b, &c);
            int x = max(h[0], h[1]), y = max(h[1], h[2]), p = min(l[0], l[1]), q = min(l[1], l[2]);
            h[0] = a + x, h[1] = b + max(x, y), h[2] = c + y, l[0] = a + p, l[1] = b + min(p, q), l[2] = c + q;
        }
        printf("%d %d", *max_element(h, h + 3), *min_element(l, l + 3));
    }"""
    reply = await world.submit(await world.slash("debug", problem="2096"), code=code)
    assert world.say("onefile.tight_memory", megabytes=4, given=64) in reply.content


@korean
async def test_homework_from_before_its_problem_was_built_in_takes_old_and_new_code(world, monkeypatch):
    world.run_code()
    file = 'title = "계단"\nlink = "https://www.acmicpc.net/problem/2579"\ninput = "1..1\\n1..9"\n[[test]]\ninput = "1\\n7"\noutput = "7"'
    with monkeypatch.context() as before:
        before.delitem(known(), 2579)
        await world.click(await world.slash("problem add", file=("a.toml", file.encode())), "save")
        card = await world.slash("homework set", by=world.leader, problems="2579", due="6일")
        old_form = await world.click(await world.click(card, "my_homework"), "submit_code")
        assert "[2579 계단](" in whole_text(card)
    homework._tasks.cache_clear()  # as the restart for an upgrade does
    assert "2579 계단 오르기" in (await world.click(card, "my_homework")).content
    finding = await world.submit(old_form, code="print(0)")
    assert world.say("button.ask_group") in labels(finding)
    assert world.say("error.unknown_button") not in finding.content


@korean
@pytest.mark.parametrize("number", [7576, 3190, 1913, 1022, 9657, 13460])
async def test_a_sample_s_input_can_be_copied(world, number):
    problem = find_problem(str(number))
    card = await world.slash("problem list", problem=str(number))
    reply = await world.click(await world.click(card, "sample", number=len(problem.samples)), "copy")
    copied = world.file(reply).decode() if reply.attachments else reply.content
    assert copied.strip() == problem.write(problem.samples[-1]).strip()
