from tests.support.homework import assign, one_language, tool
from tests.support.world import DAY, HOUR, buttons, labels, prefilled, whole_text


async def test_a_doubtful_list_is_shown_to_its_setter_first(world):
    shown = await assign(world, "@everyone 3190, swea 1954, 1249", title="t")
    assert shown.ephemeral and await world.sql("SELECT * FROM homework") == []
    assert world.say("checking.no_link", task="swea 1249") + " ❓" in whole_text(shown)
    assert "everyone`" in shown.content and "@everyone" not in shown.content
    assert labels(shown) == [world.say("button.set_it"), world.say("button.fix")]
    again = buttons(shown)[0]["custom_id"]
    await world.restart()
    card = await world.click(shown, "set_it", world.leader)
    assert not card.ephemeral and "swea 1249" in whole_text(card) and "problem/1249" not in whole_text(card)
    assert shown.content == world.say("checking.accepted") and not shown.components
    world.refused(await world.forge(again, world.leader), "deadline.picked_already")


@one_language
async def test_a_list_and_a_deadline_in_doubt_take_one_tap(world):
    shown = await assign(world, "3190 14502 타겟 넘버", due="모레 9시")
    assert "타겟 넘버" in whole_text(shown) and len(labels(shown)) == 3
    card = await world.press(shown, labels(shown)[1], world.leader)
    assert not card.ephemeral and await world.sql("SELECT due % ? FROM homework", DAY) == [(12 * HOUR,)]


@one_language
async def test_a_fixed_list_is_not_asked_about_again(world):
    form = await world.click(await assign(world, "3190\n다들 힘내요\n타겟 넘버"), "fix", world.leader)
    assert prefilled(form) == "3190 뱀\n다들 힘내요\n타겟 넘버"
    card = await world.submit(form, world.leader, problems="3190 뱀\n타겟 넘버\n9012", due="6일")
    assert not card.ephemeral and "BOJ 9012" in whole_text(card)


@one_language
async def test_the_longest_doubtful_list_fits(world):
    shown = await assign(
        world, "\n".join(f"- {30000 + each}x{'_*' * 27}\n{'_' * 50}가{each}" for each in range(20))
    )
    assert "20\\. " in whole_text(shown) and world.say("button.set_it") in labels(shown)


@one_language
async def test_a_doubtful_edit_waits_too(world):
    card = await assign(world, "snake")
    shown = await world.submit(await tool(world, card, "edit_list"), world.leader, problems="뱀, 2178 - BFS")
    assert shown.ephemeral and "`BFS`" in shown.content and "2178" not in whole_text(card)
    world.refused(await world.forge(buttons(shown)[0]["custom_id"], world.other), "homework.not_yours")
    told = await world.click(shown, "save_list", world.leader)
    assert not told.ephemeral and "2178" in whole_text(card)


@one_language
async def test_an_extension_counts_from_the_deadline_and_a_bare_span_is_asked_about(world):
    async def move(text):
        return await world.submit(await tool(world, card, "move_deadline"), world.leader, due=text)

    card = await assign(world)
    ((due,),) = await world.sql("SELECT due FROM homework")
    await move("+2일")
    asked = await move("1일")
    assert asked.ephemeral and await world.sql("SELECT due FROM homework") == [(due + 2 * DAY,)]
    await world.press(asked, labels(asked)[1], world.leader)
    assert await world.sql("SELECT due FROM homework") == [(due + 3 * DAY,)]
