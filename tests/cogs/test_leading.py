"""What a setter does to homework."""

from tests.support.homework import (
    assign,
    export,
    mark,
    meeting,
    one_language,
    panel_at,
    rows,
    tool,
)
from tests.support.world import DAY, HOUR, buttons, first_bold, labels, prefilled, whole_text


async def test_the_leaders_tools(world):
    card = await assign(world)
    await mark(world, card, world.member("=1+1"), 0, "stuck")
    world.refused(await world.click(card, "manage"), "homework.not_yours")
    assert (await export(world, card))[0][0] == "'=1+1"
    tools = await world.click(card, "manage", world.leader)
    form = await world.click(tools, "move_deadline", world.leader)
    await world.submit(form, world.leader, due="지금부터 1시간")
    assert "=1+1" in (await meeting(world, card)).content
    await world.env.advance_time(HOUR + 1)
    assert not (await world.click(await meeting(world, card), "post_method", world.leader)).ephemeral
    tools = await world.click(card, "manage", world.leader)
    await world.click(
        await world.click(tools, "cancel_homework", world.leader), "cancel_homework", world.leader
    )
    assert not card.components and await world.sql("SELECT * FROM marks") == []


async def test_editing_the_list_loses_no_mark_and_misleads_no_old_button(world):
    async def edit(problems, **more):
        return await world.submit(
            await tool(world, card, "edit_list"), world.leader, problems=problems, **more
        )

    card = await assign(world)
    await mark(world, card, world.me, 0)
    await mark(world, card, world.me, 2, "stuck")
    second, third = await panel_at(world, card, world.me, 1), await panel_at(world, card, world.other, 2)
    unchanged = await edit(prefilled(await tool(world, card, "edit_list")))
    world.refused(unchanged, "homework.unchanged")
    told = await edit("타겟 넘버 https://example.com/43165\nstones\nsnake", name="new")
    assert (
        not told.ephemeral
        and "9657" in told.content
        and "14502" in told.content
        and "3190" not in told.content
    )
    assert rows(card)["mina"] == "🆘⬜🟩" and first_bold(card.content) == "new"
    assert "1\\. 타겟 넘버 <https://example.com/43165>" in whole_text(card)
    world.refused(await world.click(second, "solved"), "homework.taken_off")
    await world.click(third, "solved", world.other)
    assert rows(card)["jun"] == "🟩⬜⬜"
    await edit("stones")
    assert (
        rows(card) == {"mina": "⬜", "jun": "⬜"} and "🥇" not in (await world.slash("leaderboard")).content
    )
    refused = await edit(", ".join(map(str, range(30001, 30022))))
    assert prefilled(await world.click(refused, "fix", world.leader)).startswith("30001")
    await edit("snake, stones")
    assert rows(card)["mina"] == "🟩⬜"


@one_language
async def test_a_corrected_title_can_keep_its_marks_and_a_look_at_closed_homework_counts_for_nothing(world):
    card = await assign(world, "타겟 넘바, snake")
    await mark(world, card, world.me, 0)
    await world.env.advance_time(7 * DAY)
    offer = await world.submit(
        await tool(world, card, "edit_list"), world.leader, problems="타겟 넘버, 14502"
    )
    assert rows(card) == {"mina": "⬜⬜"} and not any(
        "3190" in each["label"] for each in buttons(offer)[0]["options"]
    )
    await world.pick(offer, "→ 타겟 넘버", world.leader)
    assert rows(card) == {"mina": "🟩⬜"} and "타겟 넘버" in whole_text(card)
    world.refused(await world.pick(offer, "→ 14502", world.leader), "homework.edited_since")

    panel = await world.click(card, "my_homework", world.other)
    await world.click(panel, "solutions", world.other)
    assert "jun" not in rows(card) and "📚" not in (await world.slash("progress", by=world.other)).content
    await world.click(panel, "solved", world.other)
    assert rows(card)["jun"] == "🟨⬜" and "jun" not in rows(await assign(world))


async def test_two_readings_of_a_deadline_are_buttons_and_a_refusal_keeps_the_list(world):
    refused = await assign(world, due="언젠가", title="t")
    form = await world.click(refused, "fix", world.leader)
    assert prefilled(form) == "snake, 14502, 타겟 넘버"
    asked = await world.submit(form, world.leader, problems="snake", due="모레 9시", name="t")
    morning, evening = buttons(asked)[:2]
    assert asked.ephemeral and morning["label"].endswith("09:00") and evening["label"].endswith("21:00")
    assert await world.sql("SELECT * FROM homework") == []
    fixing = await world.click(asked, "fix", world.leader)
    card = await world.press(asked, evening["label"], world.leader)
    world.refused(await world.forge(morning["custom_id"], world.leader), "deadline.picked_already")
    world.refused(
        await world.submit(fixing, world.leader, problems="snake", due="6일"), "deadline.picked_already"
    )
    ((due,),) = await world.sql("SELECT due FROM homework")
    assert due % DAY == 12 * HOUR and not card.ephemeral and first_bold(card.content) == "t"

    asked = await world.submit(await tool(world, card, "move_deadline"), world.leader, due="모레 8시")
    late_click = buttons(asked)[1]["custom_id"]
    await world.press(asked, labels(asked)[0], world.leader)
    assert await world.sql("SELECT due FROM homework") == [(due - 13 * HOUR,)]

    asked = await world.slash("round", due="모레 9시", questions=2, problem="stones")
    again = buttons(asked)[0]["custom_id"]
    assert not (await world.press(asked, labels(asked)[1])).ephemeral
    world.refused(await world.forge(again), "deadline.picked_already")
    assert await world.sql(
        "SELECT deadline, count(*) FROM rounds JOIN questions ON round_id = rounds.id"
    ) == [(due, 2)]
    await world.env.advance_time(3 * DAY)
    world.refused(await world.forge(late_click, world.leader), "due.past", at=due - HOUR)
