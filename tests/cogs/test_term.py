"""The card, the result, the term's table and CSV, /progress and the leaderboard count the same."""

import re
from random import Random

import pytest

from cogs.app.demo import add_problem
from core.store.problems import Member
from tests.support.homework import (
    assign,
    change_roster,
    mark,
    meeting,
    one_language,
    read_csv,
    result_of,
    rows,
    tool,
)
from tests.support.world import DAY, buttons, labels, prefilled


def points(board):
    return {name: int(count) for name, count in re.findall(r"(?m)^[^📍]\S* (\w+) · (\d+)", board.content)}


async def test_three_weeks_agree_everywhere(world):
    rng, say = Random(1), world.say
    group = {"jun": world.other, "mina": world.me, "sora": world.member("sora")}
    done = {name: [] for name in group}  # what each did with each problem of each week
    for week, problems in enumerate(("snake, 타겟 넘버", "stones, 2579", "spiral, 30001"), 1):
        card = await assign(world, problems, title=f"{week}주차")
        present = [name for name in group if name != "sora" or week > 1]
        await change_roster(world, card, "add", [group[name] for name in present])
        plan = {name: rng.choices("🟩🟨⬜", (3, 1, 1), k=2) for name in present}
        for sign in "🟩🟨":
            for name, signs in plan.items():
                for position in (at for at, each in enumerate(signs) if each == sign):
                    await mark(world, card, group[name], position)
            await world.env.advance_time(7 * DAY * (sign == "🟩"))
        assert (
            rows(card) == rows(result_of(world, card)) == {name: "".join(each) for name, each in plan.items()}
        )
        firsts = [signs[0] for signs in plan.values()]
        counts = {
            "solved": len(firsts) - firsts.count("⬜"),
            "total": len(firsts),
            "late": firsts.count("🟨"),
        }
        assert (
            say("meeting.solved_late" if counts["late"] else "meeting.solved", **counts)
            in (await meeting(world, card)).content
        )
        for name in group:
            done[name].append(plan.get(name, []))
    assert {sign for weeks in done.values() for signs in weeks for sign in signs} == set("🟩🟨⬜")

    table = await world.slash("homework term", by=world.leader)
    heads, *lines = read_csv(world, await world.click(table, "export_term", world.leader))
    assert len(set(heads)) == len(heads) == 5 + 3 + 2 * 6 and all("주차" in each for each in heads[5:])
    assert all("3190" in each for each in heads[8:10]) and all("30001" in each for each in heads[-2:])
    on_time = {}
    for (name, weeks), line in zip(done.items(), lines, strict=True):
        signs = [sign for week in weeks for sign in week]
        on_time[name], late = signs.count("🟩"), signs.count("🟨")
        counts = {"assigned": len(signs), "solved": on_time[name] + late, "late": late}
        weekly = [str(2 - week.count("⬜")) if week else "" for week in weeks]
        assert line[:8] == [name, *map(str, (len(signs), on_time[name] + late, on_time[name], late)), *weekly]
        assert [bool(each) for each in line[9::2]] == [
            sign != "⬜" for week in weeks for sign in week or "⬜⬜"
        ]
        drawn = "".join(
            "➖" if not week else ["🟨" if "🟨" in week else "🟩", "🔸", "⬜"][week.count("⬜")]
            for week in weeks
        )
        assert (
            f"{drawn} {name} {say('term.fraction_late' if late else 'term.fraction', **counts)}"
            in table.content
        )
        progress = await world.slash("progress", by=group[name])
        assert say("term.own_late" if late else "term.own", **counts) in progress.content
    assert points(await world.slash("leaderboard", period="all")) == on_time
    last_week = {name: count for name, weeks in done.items() if (count := weeks[-1].count("🟩"))}
    assert points(await world.slash("leaderboard", period="last")) == last_week
    assert points(await world.slash("leaderboard")) == {}
    latest = await world.slash("homework term", last=2)
    assert "2주차" in latest.embeds[0].description.split("\n")[0]
    assert say("term.cut", count=2) in latest.content and say("term.cut", count=3) not in table.content


@one_language
async def test_a_bare_number_gets_the_title_of_the_groups_problem(world):
    await add_problem(world.env.bot.store, Member(world.guild.id, world.other.id, "jun"), world.say)
    card = await assign(world, "1912, 1913")
    assert "[1912 연속합](" in card.embeds[0].description
    form = await tool(world, card, "edit_list")
    world.refused(await world.submit(form, world.leader, problems=prefilled(form)), "homework.unchanged")


@one_language
async def test_points_outlive_their_homework_but_not_its_cancelling(world):
    for _ in range(2):
        card = await assign(world)
        await mark(world, card, world.me, 0)
    assert points(await world.slash("leaderboard")) == {"mina": 2}
    await world.click(await tool(world, card, "cancel_homework"), "cancel_homework", world.leader)
    for _ in range(3):
        await world.restart(downtime=130 * DAY)
    assert await world.sql("SELECT * FROM homework") == []
    assert points(await world.slash("leaderboard", period="all")) == {"mina": 1}


@one_language
async def test_times_are_only_for_who_leads_that_homework(world):
    world.refused(await world.slash("homework term"), "term.none")
    await mark(world, await assign(world, "snake", title="=a"), world.me, 0)
    table = await world.slash("homework term")
    assert "mina 1/1" in table.content and not buttons(table)
    world.refused(await world.forge(f"term.export:{world.channel.id}"), "homework.not_yours")
    await mark(world, await world.slash("homework set", problems="snake", due="6일", title="=a"), world.me, 0)
    heads, own = read_csv(world, await world.click(await world.slash("homework term"), "export_term"))
    assert [bool(each) for each in own[7:]] == [True, False, True, True]
    assert len(set(heads)) == len(heads) and not any(each.startswith("=") for each in heads)


@pytest.mark.sweep
@one_language
@pytest.mark.parametrize("weeks", [6, 9, 10, 23])
async def test_a_long_term_of_many_fits(world, weeks):
    members = [world.member(f"🔥🔥{'_' * 27}{number}") for number in range(20)]
    for week in range(weeks):
        card = await assign(
            world, ", ".join(f"{'_' * 58}{number}" for number in range(20)), "1시간", title="_" * 60
        )
        if week == 0:
            await change_roster(world, card, "add", members)
        await world.env.advance_time(DAY)
    await mark(world, card, members[0], 19)
    table = await world.slash("homework term", by=world.leader)
    assert world.say("button.next") in labels(table)
    assert f"/{20 * weeks}" in (await world.click(table, "next", world.leader)).content
    assert len(read_csv(world, await world.click(table, "export_term", world.leader))) == 21
