from collections import Counter
from datetime import UTC, date, datetime
from itertools import pairwise
from random import Random

import pytest

from core.practice.choose import Past, Wish, earned_level, for_day, for_practice, for_round, next_kind
from core.practice.grade import grade
from core.practice.question import KINDS, generate
from core.practice.schedule import Schedule, parse_time, parse_zone
from core.text.language import Refusal


@pytest.mark.parametrize(
    ("kind", "meant", "spellings", "unreadable"),
    [
        (
            ("spiral", "where"),
            "4 3",
            [
                "4 3",
                "(4, 3)",
                "4,3",
                "4행 3열",
                "4행3열이요",
                "3열 4행",
                "행 4 열 3",
                "row 4, column 3",
                "c3 r4",
                "４　３",
            ],
            ["43", "4 3 2", "x=3 y=4", "4행 3행", "-4 3"],
        ),
        (
            ("snake", "when"),
            "13",
            ["13", "13초", "13초에", " 13 s", "13 seconds.", "답: 13", "t=13", "**13**"],
            ["1o", "13.5", "12 13", "9" * 5000],
        ),
        (("spiral", "corner"), "9801", ["9,801", "9801입니다"], ["98,01"]),
        (
            ("stones", "winner"),
            "SK",
            ["sk", "상근", "상근이", "상근이가 이겨요", "SK wins!", "SK (상근)"],
            ["sk cy", "not sk", "?"],
        ),
        (
            ("stones", "moves"),
            "1 3",
            ["3 1", "1,3", "1개와 3개", "{1, 3}", "1 and 3", "1개 또는 3개"],
            ["1-3"],
        ),
        (("stones", "moves"), "", ["none", "없음", "없어요", "0", "0개"], [" "]),
    ],
)
def test_typed_answers(kind, meant, spellings, unreadable):
    question = generate(*kind, 2, 0)
    assert [grade(question, text).given for text in spellings] == [meant] * len(spellings)
    for text in unreadable:
        with pytest.raises(Refusal, match="unreadable"):
            grade(question, text)


def practise(count, knows, wish=None):
    history, rng = [], Random(0)
    for _ in range(count):
        each = for_practice(wish or Wish(), history, rng)
        history.append(Past(each.topic, each.kind, each.level, knows(each), each.fingerprint))
    return history


def test_the_level_rises_with_right_answers_and_falls_with_wrong_ones():
    history = practise(8, lambda question: True)
    assert [past.level for past in history] == [1, 1, 1, 2, 2, 2, 3, 3]
    assert earned_level(history + [history[-1]._replace(correct=False)] * 2) == 2


def test_the_order_varies_and_a_missed_kind_comes_back_but_does_not_take_over():
    kinds = [(past.topic, past.kind) for past in practise(90, lambda question: question.kind != "period")]
    counts = Counter(kinds)
    assert len(set(pairwise(kinds))) > 60 and ("snake", "break") not in kinds[:10]
    assert 8 <= counts["stones", "period"] <= 25 and counts["spiral", "line"] > 2 * counts["spiral", "corner"]


def test_a_kind_rests_after_i_dont_know():
    kinds, rng = [kind for kind in KINDS if kind[0] == "snake"], Random(0)
    history = [Past("snake", "line", 1, False, 0, passed=True)]
    for _ in range(8):
        history.append(Past(*next_kind(kinds, history, rng), 1, True, 0))
    assert "line" not in [past.kind for past in history[1:]]


def test_a_week_of_one_narrow_kind_does_not_repeat():
    history = practise(35, lambda question: True, Wish("stones", 2, "period"))
    assert len({past.fingerprint for past in history}) == 35


def test_rounds_and_days_mix_the_kinds():
    questions = for_round(Wish(), 5, (), Random(0))
    assert len({(each.topic, each.kind) for each in questions}) == 5 and [
        each.level for each in questions
    ] == [
        1,
        1,
        2,
        2,
        3,
    ]
    assert {(each.topic, each.level) for each in for_round(Wish("spiral", 2), 7, (), Random(0))} == {
        ("spiral", 2)
    }
    assert {for_day(day, (), Random(0)).topic for day in range(6)} == {"snake", "spiral", "stones"}


def test_times_and_zones():
    assert {
        parse_time(text) for text in ("21:30", "2130", "9:30 PM", "오후 9시 반", "21시 30분", "21.30")
    } == {"21:30"}
    assert [parse_time(text) for text in ("9", "12am", "오후 12시")] == ["09:00", "00:00", "12:00"]
    assert {parse_zone(text) for text in ("asia/seoul", "KST", "Seoul")} == {"Asia/Seoul"}
    for reader, text in [
        (parse_time, "25:00"),
        (parse_time, "13am"),
        (parse_time, "9:5"),
        (parse_zone, "../etc"),
        (parse_zone, "GMT+19"),
    ]:
        with pytest.raises(Refusal):
            reader(text)


@pytest.mark.parametrize("hour", ["01:30", "02:30"])  # doubled in November, skipped in March
def test_a_year_has_one_slot_a_day_through_clock_changes(hour):
    when, days = Schedule(hour, "America/New_York"), [date(2025, 12, 31)]
    now = int(datetime(2026, 1, 1, tzinfo=UTC).timestamp())
    for _ in range(365):
        now = when.next_slot(now, str(days[-1]))
        days.append(when.day(now))
    assert [day.toordinal() - days[0].toordinal() for day in days] == list(range(366))


def test_the_daily_level_rises_from_monday_to_sunday():
    monday = date(2026, 1, 5).toordinal()
    assert [for_day(monday + day, (), Random(0)).level for day in range(7)] == [1, 1, 2, 2, 2, 3, 3]
