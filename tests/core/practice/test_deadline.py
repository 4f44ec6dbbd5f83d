import random
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.practice.deadline import Ambiguous, parse_move, written
from core.practice.when import parse_due
from core.text.language import ENGLISH, KOREAN, Refusal
from tests.core.practice.deadline_forms import FORMS

SEOUL = "Asia/Seoul"


def moment(text, zone=SEOUL):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp())


def outcome(text, now="2026-12-22 10:00", zone=SEOUL, month_first=True, due=None):
    def shown(at):
        return f"{datetime.fromtimestamp(at, ZoneInfo(zone)):%m-%d %H:%M:%S}".removesuffix(":00")

    try:
        if due:
            return shown(parse_move(text, zone, moment(now, zone), moment(due, zone)))
        return shown(parse_due(text, zone, moment(now, zone), month_first))
    except Refusal as refusal:
        assert "{" not in ENGLISH(refusal.message) + KOREAN(refusal.message)
        if isinstance(refusal, Ambiguous):
            return "ask " + ", ".join(map(shown, refusal.readings))
        word = refusal.message.values.get("word", "").strip("`")
        return f"{refusal.message.key.removeprefix('due.')} {word}".strip()


@pytest.mark.parametrize("meant", FORMS)
def test_forms(meant):
    texts = FORMS[meant].split("|")
    assert {text: outcome(text) for text in texts} == dict.fromkeys(texts, meant)


@pytest.mark.parametrize(
    ("now", "text", "meant"),
    [
        ("2026-12-31 23:30", "내일 21:00", "01-01 21:00"),
        ("2026-12-31 23:30", "12/31", "12-31 23:59"),
        ("2026-12-31 10:00", "3일", "01-03 10:00"),
        ("2027-01-01 10:00", "12/31", "past"),
        ("2027-01-31 10:00", "한 달 뒤", "02-28 10:00"),
        ("2027-01-31 10:00", "다음 달 말", "02-28 23:59"),
        ("2027-02-10 10:00", "30일까지", "03-30 23:59"),
        ("2027-02-10 10:00", "2/29", "far"),
        ("2028-02-10 10:00", "2/29", "02-29 23:59"),
        ("2028-02-10 10:00", "월말", "02-29 23:59"),
        ("2026-12-27 10:00", "주말까지", "12-27 23:59"),
        ("2026-12-27 10:00", "다음 주 목", "12-31 23:59"),
        ("2026-12-26 10:00", "2주 뒤 목요일", "ask 01-07 23:59, 01-14 23:59"),
        ("2026-12-23 00:30", "밤 1시", "12-23 01:00"),
        ("2026-12-23 00:30", "tonight 1am", "ask 12-23 01:00, 12-24 01:00"),
        ("2026-12-22 08:00", "tomorrow 1pm UTC", "ask 12-22 22:00, 12-23 22:00"),
        ("2026-12-22 08:00", "23:30 UTC", "12-22 08:30"),
        ("2027-07-01 10:00", "Jul 8 9am PST", "ask 07-09 01:00, 07-09 02:00"),
        ("2027-07-01 10:00", "Jul 8 9am PT", "07-09 01:00"),
    ],
)
def test_the_ends_of_days_weeks_months_and_years(now, text, meant):
    assert outcome(text, now) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1/2", "ask 01-02 23:59, 02-01 23:59"),
        ("1/2 Sat", "01-02 23:59"),
        ("1/2 Mon", "02-01 23:59"),
        ("1/1", "01-01 23:59"),
        ("1/7", "01-07 23:59"),
        ("3/1", "ask 01-03 23:59"),
        ("1/2 Wed 9:00", "vague"),
    ],
)
def test_in_english_the_day_may_come_first(text, meant):
    assert outcome(text, month_first=False) == meant


MOVES = {
    "12-29 23:59": "+2일|+ 2일|＋2d|이틀 연장|마감을 2일만 연장해 주세요|이틀 더|2일 뒤로 미루기|extend by 2 days|2 more days"
    "|48시간 연장|다음 주 화요일로 연장|extend to Dec 29|12/29",
    "12-26 23:59": "-1일|하루 앞당기기|1 day earlier",
    "12-29 21:00": "+2일 21:00",
    "12-24 10:00": "지금부터 2일|in 2 days|2 days from now",
    "ask 12-24 10:00, 12-29 23:59": "2일|2일 뒤|이틀|2 days",
    "ask 12-22 11:00, 12-28 00:59": "1시간",
    "ask 01-01 10:00, 01-06 23:59, 01-10 23:59": "10일",
    "ask 12-25 23:59, 01-01 23:59": "금요일까지 연장|extend to Friday",
    "ask 12-27 23:59, 01-03 23:59": "일요일까지 연장",
    "ask 12-25 23:59": "12/25까지 연장",
    "clash": "+2h 21:00|내일 +1일|+1일 앞당기기",
    "past": "-9일",
    "far": "+8주",
    "unread": "연장",
}


@pytest.mark.parametrize("meant", MOVES)
def test_moving_a_deadline(meant):
    texts = MOVES[meant].split("|")
    assert {text: outcome(text, due="2026-12-27 23:59") for text in texts} == dict.fromkeys(texts, meant)


def test_a_days_extension_keeps_the_hour_when_the_clocks_change():
    london = "2026-10-20 10:00", "Europe/London"
    assert outcome("+1 day", *london, due="2026-10-24 21:00") == "10-25 21:00"
    assert outcome("+5h", *london, due="2026-10-24 21:00") == "10-25 01:00"


def asked(text, now="2026-12-22 10:00", zone=SEOUL):
    with pytest.raises(Ambiguous) as raised:
        parse_due(text, zone, moment(now, zone))
    return raised.value


@pytest.mark.parametrize(
    ("text", "now", "labels"),
    [
        ("2026-10-25 01:30", "2026-10-01", ["Sun Oct 25, 01:30 BST", "Sun Oct 25, 01:30 GMT"]),
        ("2027-03-28 01:30", "2027-03-01", ["Sun Mar 28, 00:30", "Sun Mar 28, 02:30"]),
    ],
)
def test_an_hour_that_comes_twice_or_never_has_two_different_labels(text, now, labels):
    question = asked(text, now, "Europe/London")
    assert [written(at, "Europe/London", ENGLISH) for at in question.readings] == labels
    assert "The clocks change" in ENGLISH(question.message)


def test_a_question_says_why_it_asks():
    question = asked("12/30(목) 21:00")
    assert "Dec 30 is a Wednesday, not a Thursday." in ENGLISH(question.message)
    assert "12월 30일은 목요일이 아니라 수요일이에요." in KOREAN(question.message)
    assert [written(at, SEOUL, KOREAN) for at in question.readings] == ["12/30(수) 21:00", "12/31(목) 21:00"]
    assert "am or pm" in ENGLISH(asked("목 9시").message)
    assert "a number of days" in ENGLISH(asked("31일").message)
    assert "Is this the deadline" in ENGLISH(asked("12/21(수)").message)


def spelling(at, today, rng):
    """One of the ways to write a moment, some of which have another reading too."""
    y, m, d, weekday = at.year, at.month, at.day, "월화수목금토일"[at.weekday()]
    ahead = (at.date() - today).days
    dates = [
        f"{m}/{d}",
        f"{m}월 {d}일",
        f"{y}년 {m}월 {d}일",
        f"{y}. {m}. {d}.",
        f"{at:%y.%m.%d}",
        f"{at:%b} {d}",
    ]
    dates += [f"{d} {at:%B} {y}", f"{at:%B} {d}, {y}", f"{m}/{d}/{y}", f"{at:%d/%m/%Y}", f"{at:%m/%d/%y}"]
    dates += [f"{d}일"] * (ahead < 28)
    days = [
        rng.choice(["{}", f"{{}}({weekday})", f"{{}} {weekday}요일", f"{at:%a}, {{}}"]).format(
            rng.choice(dates)
        )
    ]
    days += [f"{ahead}일 뒤", f"in {ahead} days"]
    days += [f"{weekday}욜", f"{at:%A}"] * (ahead < 7)
    days += [f"다음 주 {weekday}", f"next {at:%a}"] * (7 <= ahead + today.weekday() < 14)
    days += ["낼", "tomorrow"] * (ahead == 1)
    hour, minute, half = at.hour % 12 or 12, f"{at:%M}", "오전" if at.hour < 12 else "오후"
    clocks = [f"{at:%H:%M}", f"{at.hour}시 {minute}분", f"{half} {hour}:{minute}", f"{hour}:{minute} {at:%p}"]
    clocks += [f"{hour}:{minute}", f"{hour}시 {at.minute}분"] * (at.hour > 0)
    pair = [rng.choice(days[:1] * 3 + days), rng.choice(clocks)]
    return rng.choice(["{} {}", "{} {}까지", "by {} at {}", "~{} {} KST", "{1} {0}"]).format(*pair)


def test_a_written_moment_is_read_or_offered_and_never_taken_for_another():
    rng, read = random.Random(0), 0
    for _ in range(1000):
        now = datetime(2026, 1, 1, tzinfo=ZoneInfo(SEOUL)) + timedelta(minutes=rng.randrange(3 * 365 * 1440))
        at = now.replace(hour=0, minute=0) + timedelta(
            rng.randint(1, rng.choice([13, 59])), 60 * rng.randrange(1440)
        )
        text = spelling(at, now.date(), rng)
        try:
            assert parse_due(text, SEOUL, int(now.timestamp()), rng.random() < 0.5) == at.timestamp(), (
                text,
                now,
            )
            read += 1
        except Ambiguous as question:
            assert at.timestamp() in question.readings, (text, now)
    assert read > 500


def test_an_unknown_word_is_refused_wherever_it_stands():
    rng = random.Random(0)
    words = ["banana", "not", "every", "monster", "ish", "수업", "말고", "금방", "일단", "매주", "월급", "🙂"]
    for text in (text for texts in FORMS.values() for text in texts.split("|")):
        parts, word = text.split(), rng.choice(words)
        for at in range(len(parts) + 1):
            result = outcome(" ".join([*parts[:at], word, *parts[at:]]))
            assert result.startswith("unknown"), (text, word, at)
            if at == 0:
                assert result == f"unknown {word}"
    assert outcome("목 21:00" + " " * 200 + "말고") == "unknown 말고"


def test_any_text_is_a_deadline_in_reach_or_a_refusal():
    rng, now = random.Random(0), moment("2026-12-22 10:00")
    words = [word for texts in FORMS.values() for word in texts.replace("|", " ").split()]
    words += [*"0123456789/:.-시분일월년", "0000년", "9998년", "99999개월", "99999", "0월", "<t:-1>"] * 5
    for _ in range(2000):
        text = rng.choice(["", " "]).join(rng.choices(words, k=rng.randint(1, 4)))
        try:
            found = (parse_due(text, "America/New_York", now),)
        except Refusal as refusal:
            found = getattr(refusal, "readings", ())
        assert len(found) <= 4 and list(found) == sorted(set(found)), text
        assert all(0 < at - now <= 60 * 86400 for at in found), text
