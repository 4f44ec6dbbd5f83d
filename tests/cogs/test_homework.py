import pytest

from tests.support.homework import (
    RIGHT,
    allow,
    assign,
    change_roster,
    export,
    hand_in,
    mark,
    mentioned,
    one_language,
    result_of,
    rows,
    setting,
)
from tests.support.world import DAY, HOUR, MINUTE, first_bold, labels, whole_text


@pytest.mark.sweep
@one_language
async def test_four_weeks_of_six_members(world):
    group = {f"m{number}": world.member(f"m{number}") for number in range(6)}
    roster, silent = set(group), {"m1"}
    for week in range(4):
        card = await assign(world, title=f"week{week}")
        if week == 0:
            await change_roster(world, card, "add", list(group.values())[:3])
            for name in ("m1", "m3", "m4", "m5"):
                await world.click(card, "my_homework", group[name])
            await setting(world, card, group["m1"], "reminder_off")
        if week == 1:
            await setting(world, card, group["m5"], "leave")
            roster.remove("m5")
        solved = {name: (int(name[1]) + week) % 4 for name in roster}
        for name, count in solved.items():
            for position in range(count):
                await mark(world, card, group[name], position)
        if week == 1:
            world.env.backend.messages[world.channel.id].pop(card.id)
        if week == 3:
            await world.click(await world.slash("forget", by=group["m4"]), "delete", group["m4"])
            roster.remove("m4")
        await world.restart(downtime=DAY)
        before = len(mentioned(world))
        await world.env.advance_time(4 * DAY + HOUR)
        await world.restart()
        assert mentioned(world)[before:] == [{group[name].id for name in roster - silent if solved[name] < 3}]
        if week == 2:
            everyone = world.guild.default_role
            await allow(world, everyone, False)
            await world.env.advance_time(DAY + 5 * HOUR)
            assert not any(
                first_bold(post.content) == "week2" and post.id > card.id
                for post in world.posts()
                if post.embeds
            )
            await allow(world, everyone, True)
        await world.env.advance_time(DAY)
        await world.restart(downtime=HOUR)
        (result,) = [
            post
            for post in world.posts()
            if post.embeds and first_bold(post.content) == f"week{week}" and post.id != card.id
        ]
        assert rows(result) == {name: "🟩" * solved[name] + "⬜" * (3 - solved[name]) for name in roster}
        assert {row[0]: int(row[1]) for row in await export(world, result)} == {
            name: solved[name] for name in roster
        }
    assert len(mentioned(world)) == 4
    pings = [
        request.json["allowed_mentions"].get("users")
        for request in world.env.http_requests
        if "⏰" in str(request.json)
    ]
    assert [set(map(int, each)) for each in pings] == mentioned(world)
    assert "🟨" in (await mark(world, result, group["m1"], 2)).content
    assert (await world.slash("homework list")).content.count("**week") == 4
    for table in ("assignees", "marks", "rosters", "members"):
        assert await world.sql(f"SELECT * FROM {table} WHERE user_id = ?", group["m4"].id) == []


@one_language
@pytest.mark.parametrize("count", [1, 10, 20])
async def test_a_roster_of_100_fits(world, count):
    links = ", ".join(
        f"https://example.com/{number}{'_x' * (110 if count <= 10 else 85)}" for number in range(count)
    )
    card = await assign(world, links, "2시간", title="*" * 60)
    members = [world.member(f"{'_' * 29}{number}") for number in range(100)]
    for start in range(0, 100, 25):
        await change_roster(world, card, "add", members[start : start + 25])
    world.refused(await world.click(card, "my_homework"), "homework.full", most=100)
    await mark(world, card, members[0], 0, "stuck")
    assert world.say("button.next") in labels(await world.click(card, "everyone"))
    await world.env.advance_time(3 * HOUR)
    assert sorted(each for post in mentioned(world) for each in post) == [each.id for each in members]
    assert len(await export(world, card)) == 100


async def test_code_is_checked_and_shared_without_spoiling(world):
    world.run_code()
    card = await assign(world, "stones")
    panel = await world.click(card, "my_homework")
    assert world.say("homework.seen") in panel.content
    passed = await hand_in(world, card, RIGHT)
    assert (
        world.say("homework.private") in passed.content
        and world.say("homework.is_shared") not in passed.content
    )
    await world.click(passed, "share_solution")
    again = await hand_in(world, card, RIGHT)
    assert (
        world.say("homework.is_shared") in again.content
        and world.say("homework.private") not in again.content
    )
    assert rows(card) == {"mina": "✅"} and "print" not in whole_text(card)
    theirs = await world.click(card, "my_homework", world.other)
    ((homework_id,),) = await world.sql("SELECT id FROM homework")
    world.refused(
        await world.forge(f"homework.solutions:{homework_id}:0", world.other), "homework.no_spoilers"
    )
    await world.click(theirs, "solved", world.other)
    assert world.file(await world.click(theirs, "solutions", world.other)).decode().strip() == RIGHT
    panel = await world.click(card, "my_homework")
    await world.click(await world.click(panel, "solutions"), "withdraw_solution")
    assert world.say("homework.no_solutions") in (await world.click(theirs, "solutions", world.other)).content


@pytest.mark.sweep
@one_language
async def test_a_pass_in_debug_can_be_handed_in_and_ones_own_solution_always_taken_back(world):
    world.run_code()
    card = await assign(world, "snake, stones", title="1주차")
    await world.click(card, "my_homework")
    other = await assign(world, "stones", due="20일 뒤")
    asking = await world.click(await mark(world, other, world.me, 0, "stuck"), "ask_group")
    await world.submit(await world.click(asking, "write_request"), question="?")
    passed = await world.submit(await world.slash("debug", problem="stones"), code=RIGHT)
    assert rows(card) == {"mina": "⬜⬜"}
    await world.click(await world.click(passed, "hand_in", title="1주차"), "share_solution")
    assert rows(card) == {"mina": "⬜✅"} and rows(other) == {"mina": "✅"}
    assert await world.sql("SELECT is_resolved FROM help_requests") == [(1,)]

    panel = await mark(world, card, world.other, 1)
    form = await world.click(
        await world.click(panel, "solutions", world.other), "share_solution", world.other
    )
    await world.submit(form, world.other, code="print('mine')")
    own = await world.click(await world.click(panel, "not_yet", world.other), "solutions", world.other)
    assert "mine" in own.content and world.say("button.next") not in labels(own)
    await world.click(own, "withdraw_solution", world.other)


@pytest.mark.sweep
@one_language
async def test_a_full_queue_and_a_restart_make_nobody_late_but_new_code_is(world, monkeypatch):
    world.run_code()
    card = await assign(world, "stones", due="1시간")
    panels = {member: await world.click(card, "my_homework", member) for member in (world.me, world.other)}
    with monkeypatch.context() as patch:
        patch.setattr("cogs.runtime.hunts.QUEUE", -9)
        mine, theirs = [
            await world.submit(await world.click(panel, "submit_code", member), member, code=code)
            for (member, panel), code in zip(panels.items(), (RIGHT, "print(1)"), strict=True)
        ]
    world.refused(mine, "debug.queue_full")
    await world.restart(downtime=2 * HOUR)
    world.run_code()
    await world.click(mine, "run_again")
    await world.submit(await world.click(theirs, "edit", world.other), world.other, code=RIGHT)
    late = await world.sql("SELECT user_id, at >= due FROM marks, homework WHERE state = 'checked'")
    assert dict(late) == {world.me.id: 0, world.other.id: 1}


@pytest.mark.sweep
@one_language
async def test_cancelled_homework_still_gives_its_finding(world):
    world.run_code()
    card = await assign(world, "stones")
    form = await world.click(await world.click(card, "my_homework"), "submit_code")
    tools = await world.click(card, "manage", world.leader)
    for _ in range(2):
        await world.click(tools, "cancel_homework", world.leader)
    finding = await world.submit(form, code="print('SK')")
    world.refused(finding, "homework.was_cancelled")
    assert "`CY`" in finding.content and world.say("button.ask_group") not in labels(finding)


async def test_a_deleted_card_comes_back_while_it_is_open(world):
    card = await assign(world)
    panel = await world.click(card, "my_homework")
    world.env.backend.messages[world.channel.id].pop(card.id)
    await world.click(panel, "solved")
    assert [rows(post) for post in world.posts() if post.embeds] == [{"mina": "🟩⬜⬜"}]


@one_language
async def test_the_panel_has_only_the_buttons_that_apply(world):
    def offered(panel):
        return [each for each in labels(panel) if each]

    def these(*keys):
        return [world.say(f"button.{key}") for key in (*keys, "settings")]

    card = await assign(world)
    panel = await world.click(card, "my_homework")
    assert offered(panel) == these("solved", "stuck", "lesson")
    assert offered(await world.click(panel, "stuck")) == these("ask_group", "solved", "not_yet", "lesson")
    assert offered(await world.click(panel, "solved")) == these("solutions", "not_yet", "helps_on")
    world.refused(await world.tap(panel, world.say("button.not_yet")), "error.double_tap")
    statement = await world.click(await world.pick(panel, "14502"), "read_problem")
    assert "바이러스" in statement.content
    world.run_code()
    await world.env.advance_time(7 * DAY)
    assert offered(await world.pick(panel, "타겟 넘버")) == these(
        "solutions", "solved", "stuck", "submit_code"
    )


@one_language
async def test_what_was_solved_at_the_deadline_stays_on_time_and_late_work_reaches_the_result(world):
    card = await assign(world, "snake, stones", title="1주차")
    for position in (0, 1):
        await mark(world, card, world.me, position)
    await mark(world, card, world.other, 0)
    await mark(world, card, world.other, 1)
    await mark(world, card, world.other, 1, "not_yet")  # in time, so it wasn't solved
    await world.env.advance_time(7 * DAY)
    await world.restart()
    result = result_of(world, card)
    slipped = await mark(world, result, world.me, 0, "not_yet")
    assert world.say("homework.stays_on_time") in slipped.content and rows(result)["mina"] == "⬜🟩"
    await world.click(await world.click(slipped, "stuck"), "solved")
    await mark(world, result, world.other, 1)
    assert rows(result) == rows(card) == {"mina": "🟩🟩", "jun": "🟩🟨"}
    assert world.say("homework.result_late", total=2, done=2, done_late=1) in result.content


@one_language
async def test_the_card_is_edited_for_its_last_row_and_for_a_late_finish_beyond_it(world):
    def edits():
        return sum(each.method == "PATCH" and str(card.id) in each.path for each in world.env.http_requests)

    card, members = await assign(world, "snake"), [world.member(f"m{10 + number}") for number in range(17)]
    await change_roster(world, card, "add", members)
    await mark(world, card, members[15], 0)
    before = edits()
    await mark(world, card, members[16], 0, "stuck")
    assert list(rows(card).items())[-1] == ("m25", "🟩") and edits() == before > 0
    await world.env.advance_time(7 * DAY)
    await mark(world, card, members[16], 0)
    assert world.say("homework.result_late", total=17, done=2, done_late=1) in card.content


@one_language
async def test_leaving_touches_no_other_homework_that_was_set(world):
    old = await assign(world, due="1시간")
    await mark(world, old, world.me, 0)
    await world.env.advance_time(2 * HOUR)
    this, other = await assign(world, title="a"), await assign(world, title="b")
    await setting(world, old, world.me, "leave_next")
    assert "mina" in rows(old) and "mina" in rows(this) and "mina" in rows(other)
    await setting(world, other, world.me, "leave")
    assert "mina" in rows(this) and "mina" not in rows(other)
    await world.click(this, "my_homework")
    assert "mina" not in rows(await assign(world, due="30일 뒤"))
    await world.env.advance_time(5 * DAY + HOUR)
    assert mentioned(world) == [{world.me.id}] * 2  # for the old one, and for this
    await setting(world, this, world.me, "reminder_off")
    await world.click(other, "my_homework")
    assert await world.sql("SELECT remind FROM rosters") == [(0,)]
    await setting(world, other, world.me, "leave")
    await setting(world, this, world.me, "enrol")
    assert "mina" in rows(await assign(world))


@one_language
async def test_refused_posts_do_not_hold_up_the_card(world):
    card = await assign(world)
    await world.click(card, "my_homework")
    await allow(world, world.guild.default_role, False)
    await world.env.advance_time(5 * DAY + 32 * MINUTE)  # simcord would sit out a retry that is nearly due
    await mark(world, card, world.me, 0)
    assert rows(card) == {"mina": "🟩⬜⬜"} and not mentioned(world)
    await world.env.advance_time(DAY)
    assert world.say("homework.result", done=0, total=1) in card.content
    await allow(world, world.guild.default_role, True)
    await world.env.advance_time(2 * HOUR)
    assert result_of(world, card).content == card.content


@one_language
async def test_commands_that_need_a_server_are_offered_only_there(world):
    limited = {
        spec["name"]
        for spec in world.env.backend.commands[None].values()
        if spec["contexts"] == [0] == spec["integration_types"]
    }
    assert limited == {"round", "daily", "leaderboard", "homework"}


async def test_a_presented_replay_is_public_and_only_its_presenter_steps(world):
    shown = await world.click(await world.click(await world.slash("snake", example=1), "replay"), "present")
    before = shown.content
    world.refused(await world.click(shown, "forward", world.other), "solve.not_presenter")
    await world.click(shown, "forward")
    assert not shown.ephemeral and shown.content != before
