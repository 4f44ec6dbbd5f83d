"""Which lines the leads choose, and what is said of each."""

from core.explain.leads import Lead, suspects
from core.text.language import ENGLISH, Message


def test_a_crash_is_told_with_its_values():
    leads = [
        Lead(3, kind, Message(f"clue.seen.{key}")) for kind, key in [("crash", "crash"), ("mishap", "habit")]
    ]
    (line,) = suspects([*leads, Lead(3, "parting", Message("clue.seen.parting"))])
    assert ENGLISH(line.why) == "\n".join(ENGLISH(each.why) for each in leads)


def test_weak_leads_show_no_line():
    why = Message("clue.seen.crash")
    assert suspects([Lead(3, "source", why, 0.5), Lead(4, "coverage"), Lead(4, "mends_all")]) == []
    assert [each.number for each in suspects([Lead(3, "source", why, 0.01), Lead(4, "crash", why)])] == [4]


def test_little_that_was_seen_is_not_said_beside_a_change():
    seen, tried = Message("clue.seen.habit"), Message("clue.tried.what.edit")
    assert suspects([Lead(3, "decider", seen), Lead(3, "mends_all", tried)])[0].why == tried
    assert ENGLISH(seen) in ENGLISH(suspects([Lead(3, "source", seen), Lead(3, "mends_all", tried)])[0].why)


def test_a_weak_line_is_not_shown_beside_a_far_stronger_one():
    why = Message("clue.seen.crash")
    weak = [Lead(3, "source", why), Lead(3, "coverage")]
    assert [each.number for each in suspects([*weak, Lead(4, "crash", why)])] == [4, 3]
    assert [each.number for each in suspects([*weak, Lead(4, "crash", why), Lead(4, "mends_all", why)])] == [
        4
    ]


def test_a_second_line_with_other_evidence_comes_before_one_with_the_same():
    why = Message("clue.seen.crash")
    same = [Lead(line, "mends_some", why, 1, "the same inputs") for line in (1, 2, 3)]
    assert [each.number for each in suspects([*same, Lead(4, "mends_some", why, 0.9, "others")])] == [1, 4, 2]
