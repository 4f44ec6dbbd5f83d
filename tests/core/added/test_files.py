import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.added.answers import compare_outputs
from core.added.draft import only_fills_in
from core.added.files import read_file, read_zip, write_file
from core.added.identity import identity, named
from core.added.problem import AddedProblem, Solution, Test
from core.text.language import ENGLISH, KOREAN, Refusal
from tests.support import sums


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def refusal(read, data):
    with pytest.raises(Refusal) as caught:
        read(data)
    assert KOREAN(caught.value.message)
    return ENGLISH(caught.value.message)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_as_windows_saves_it(encoding):
    plain = write_file(*read_file(sums.problem_file([sums.RIGHT])))
    problem, (solution,) = read_file(plain.decode().replace("\n", "\r\n").encode(encoding))
    assert (problem.title, problem.description, solution.code) == ("연속합", sums.DESCRIPTION, sums.RIGHT)
    assert problem.tests == [Test(**sums.SAMPLE)]


@given(st.text(st.sampled_from("a1 \n\"'\\가#["), min_size=1).filter(str.strip))
def test_whatever_is_exported_is_imported(text):
    problem = AddedProblem(
        "t",
        description=text.strip().replace(" ", ""),
        generator=text,
        tests=[Test(" 1\n", "\n")],
        seconds=0.5,
    )
    assert read_file(write_file(problem, [Solution("java", text)])) == (problem, [Solution("java", text)])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", 'title = "…"'),
        ("title = 괄호", "line 1"),
        ('title = "a"\n[[tests]]\ninput = "1"', "`tests`"),
        ('title = "a"\n[test]\ninput = "1"', "[[test]]"),
        ('title = "a"\n[[test]]\ninput = "1"', "output"),
        ('title = "a"\n[[test]]\ninput = 1\noutput = "1"', '`input = "…"`'),
        ('title = "a"\ntest = [1]', "[[test]]"),
        ('title = "a"\nseconds = true', "`seconds`"),
        ('title = "a"\nseconds = nan', "0.1 to 20"),
        ('title = "a"\nmegabytes = 1e99', "1 to 2048"),
        ('title = "a"\nanswers = "any"', "`any`"),
        ('title = "a"\nlink = "javascript:x"', "isn't a link"),
        ('title = "a"\n[[solution]]\nlanguage = "rust"\ncode = "x"', "`rust`"),
        ("title = " + "[" * 5000, "isn't a problem file"),
        ('title = "a"\n' + '[[test]]\ninput = ""\noutput = ""\n' * 301, "300"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_told_why(text, told):
    assert told in refusal(read_file, text.encode())


def test_a_zip_as_people_make_them():
    files = {
        "t/10.in": "1 2 3\r\n",
        "t/10.ans": "6".encode("utf-16"),
        "2.IN.txt": "1\n",
        "2.out.txt": "",
        "__MACOSX/._2.in": b"\0",
        "a.md": "x",
    }
    assert read_zip(zipped(files)) == [Test("1\n", "\n"), Test("1 2 3\n", "6\n")]
    assert "`1.in`" in refusal(read_zip, zipped({"1.in": "1"}))
    assert "no tests" in refusal(read_zip, zipped({"a.txt": "1"}))
    assert "16 MB" in refusal(read_zip, zipped({"1.in": b"1" * 2**24, "1.out": "1"}))
    for broken in (zipped(files)[:-30], zipped({"1.in": "1", "1.out": "1"}, zipfile.ZIP_BZIP2)):
        assert "couldn't open" in refusal(read_zip, broken)


def test_which_names_mean_the_same_problem():
    brackets = identity("괄호", "https://www.acmicpc.net/problem/9012")
    for text in ("9012", "백준 9012번", "BOJ 9012 괄호", "https://boj.kr/9012", "괄 호", "9012 Parenthesis"):
        assert identity(*named(text)).is_same(brackets), text
    for text in ("9013", "90120", "9013 괄호", "괄호의 값", "https://example.org/9012", ""):
        assert not identity(*named(text)).is_same(brackets), text
    lesson = "https://school.programmers.co.kr/learn/courses/30/lessons/43165"
    assert identity("타겟 넘버", lesson).is_same(identity("", lesson + "?language=java"))
    assert not identity("", "https://a.kr/p?id=1").is_same(identity("", "https://a.kr/p?id=2"))
    game = identity("2048 (Easy)", "https://boj.kr/12100")
    assert game.number == "12100" and identity(*named("2048 (Easy)")).is_same(game)
    assert not identity(*named("2048")).is_same(game)


@pytest.mark.parametrize(
    ("options", "right", "printed", "verdict"),
    [
        ({}, "1 2\n3\n", " 1\n\n2  3", "right"),
        ({}, "0.5", "0.50", "wrong_answer"),
        ({}, "2\n3", "1\n2\n3", "wrong_answer"),
        ({"tests": [Test("", " *\n**\n")]}, " *\n**\n", "*\n**\n", "layout"),
        ({"tests": [Test("", " *\n**\n")]}, " *\n**\n", " * \n**", "right"),
        ({"answers": "decimal"}, "0.3333333 a", "3.333334e-1 a", "right"),
        ({"answers": "decimal"}, "0.3333333", "0.3333", "wrong_answer"),
        ({"answers": "decimal"}, "3000000.0", "3000001", "right"),
        ({"answers": "decimal"}, "3000000", "3000001", "wrong_answer"),
        ({"answers": "decimal", "tolerance": 0.001}, "6.562% $1.0", "6.563% $1", "right"),
        ({"answers": "decimal"}, "6.5%", "6.5", "wrong_answer"),
        ({"answers": "decimal"}, "1.0", "nan", "wrong_answer"),
        ({"answers": "decimal"}, "1.0 2.0", "1.0", "wrong_answer"),
        ({"answers": "decimal", "tests": [Test("", "3.41")]}, "3.41", "3.414214", "right"),
        ({"answers": "decimal", "tests": [Test("", "3.41")]}, "341.0", "342.0", "wrong_answer"),
        ({"answers": "decimal", "tolerance": 1e-9}, "0.5", "0.5000001", "wrong_answer"),
    ],
)
def test_what_is_the_same_answer(options, right, printed, verdict):
    assert compare_outputs(AddedProblem("t", **options), right, printed) == verdict


def test_anyone_may_fill_in_and_only_that():
    test, other = Test("1\n", "1\n"), Test("2\n", "2\n")
    empty, whole = AddedProblem("t"), AddedProblem("t", seconds=1, description="1..9", tests=[test])
    assert only_fills_in(empty, whole, False)
    for change in ({"title": "u"}, {"tests": [other]}, {"tests": [test, other]}, {"generator": "print(1)"}):
        assert not only_fills_in(whole, AddedProblem(**vars(whole) | change), True)
    mended = AddedProblem(**vars(whole) | {"description": "1..99"})
    assert only_fills_in(whole, mended, True) and not only_fills_in(whole, mended, False)
