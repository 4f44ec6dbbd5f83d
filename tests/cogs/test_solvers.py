import pytest

from tests.support import brute
from tests.support.world import first_bold, labels, prefilled

INPUT = "4\n1\n1 2\n1\n2 D\n"


async def test_snake_from_a_sample_text_a_file_and_a_form(world):
    reply = await world.slash("snake", example=3)
    assert first_bold(reply.content) == "13" and not reply.ephemeral
    assert world.say("snake.cause.tail", cell=(1, 8)) in reply.content
    assert world.say("snake.score", length=6, eaten=5, apples=5) in reply.content

    typed = await world.slash("snake", input=INPUT.replace("\n", " "), private=True)
    attached = await world.slash("snake", file=("in.txt", INPUT.encode("utf-16")))
    form = await world.slash("snake", private=True)
    await world.restart()
    pasted = await world.submit(form, input=INPUT)
    assert typed.content == attached.content == pasted.content and first_bold(typed.content) == "6"
    assert [typed.ephemeral, attached.ephemeral, pasted.ephemeral] == [True, False, True]


async def test_a_refused_paste_comes_back_to_be_fixed(world):
    wrong = INPUT.replace("D", "R")
    refusal = await world.submit(await world.slash("snake"), input=wrong)
    world.refused(refusal, "snake.bad.right_as_r", line=5, found="`R`")
    await world.restart()
    form = await world.click(refusal, "fix")
    assert form.modal["components"][0]["component"]["value"] == wrong
    reply = await world.submit(form, input=INPUT + "답: 5")
    assert not reply.ephemeral and world.say("paste.disagrees", posted="`5`") in reply.content


async def test_bad_options_are_refused_in_private(world):
    for name, options, key, values in [
        ("snake", {"input": INPUT, "example": 1}, "snake.bad.conflict", {}),
        ("snake", {"file": ("big.txt", b"1" * 262_145)}, "paste.too_big", {"limit": "256 KB"}),
        ("spiral", {"size": 4}, "spiral.bad.even", {"size": 4, "odd": 5}),
        ("spiral", {"size": 10_000_001}, "spiral.bad.size", {"size": 10_000_001, "most": 9_999_999}),
        ("spiral", {"size": 3, "find": 0}, "spiral.bad.find", {"find": 0, "size": 3, "last": 9}),
        ("spiral", {"size": 3, "find": 1, "row": 1}, "spiral.bad.both", {}),
        ("spiral", {"size": 3, "row": 1}, "spiral.bad.half", {}),
        ("spiral", {"size": 3, "row": 1, "column": 4}, "spiral.bad.cell", {"row": 1, "column": 4, "size": 3}),
        ("stones solve", {"count": 5, "problem": 9660, "moves": "1"}, "stones.bad.both", {"problem": 9660}),
        ("stones play", {"count": 2, "moves": "3"}, "game.no_move", {"count": 2, "least": 3}),
    ]:
        world.refused(await world.slash(name, **options), key, **values)
    assert world.posts() == []


async def test_answers_lead_in_bold(world):
    for name, options, answer in [
        ("spiral", {"size": 7, "find": 35}, "5 7"),
        ("spiral", {"size": 7, "row": 5, "column": 7}, "35"),
        ("spiral", {"size": 9}, "9 × 9"),
        ("spiral", {"size": 9_999_999, "row": 1, "column": 1}, str(9_999_999**2)),
        ("stones solve", {"count": 6}, "SK"),
        ("stones solve", {"count": 10**15 - 6}, "CY"),
        ("stones solve", {"count": 5, "problem": 9661}, "CY"),
        ("stones solve", {"count": 4, "moves": "1 2", "last_stone": "loses"}, "CY"),
    ]:
        assert first_bold((await world.slash(name, **options)).content) == answer
        assert (await world.slash(name, **options, private=True)).ephemeral


@pytest.mark.parametrize(("size", "find"), [(7, 35), (101, 1)])
async def test_the_judges_output_comes_as_a_file(world, size, find):
    reply = await world.slash("spiral", size=size, find=find)
    await world.restart()
    assert world.file(await world.click(reply, "judge_output")).decode() == brute.spiral_output(size, find)
    assert world.say("button.judge_output") not in labels(await world.slash("spiral", size=1001))


async def test_a_refused_file_or_one_line_paste_reopens_with_its_lines(world):
    wrong = INPUT.replace("D", "R")
    for given in ({"file": ("in.txt", wrong.encode("utf-16"))}, {"input": " ".join(wrong.split())}):
        refusal = await world.slash("snake", **given)
        world.refused(refusal, "snake.bad.right_as_r", line=5, found="`R`")
        forms = [await world.click(refusal, "fix") for _ in range(2)]
        assert prefilled(forms[0]).strip() == wrong.strip()
        assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]
