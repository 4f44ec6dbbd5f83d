"""A closed round as its starter sees it."""

from collections import Counter
from collections.abc import Sequence

from core.boards.roster import member_row, page_size
from core.practice import cards
from core.practice.grade import LONGEST_INPUT, Attempt
from core.practice.question import Question
from core.practice.rounds import Entrant, Standings
from core.teaching.question_kind import INPUT
from core.text import markup
from core.text.language import Speaker
from core.text.markup import lines

__all__: list[str] = []

LISTED = 3  # wrong answers to a question


def pages(standings: Standings) -> list[Sequence[Entrant]]:
    size = page_size(len(standings.questions))
    entrants = sorted(standings.entrants, key=lambda each: each.name)
    return [entrants[start : start + size] for start in range(0, len(entrants) or 1, size)]


def _sign(attempt: Attempt | None) -> str:
    return "⬜" if attempt is None else "✅" if attempt.correct else "❓" if attempt.given is None else "❌"


def table(standings: Standings, page: int, say: Speaker) -> str:
    def row(entrant: Entrant) -> str:
        signs = [
            _sign(standings.attempts.get((entrant.user_id, at))) for at in range(len(standings.questions))
        ]
        return member_row(markup.name(entrant.name), signs)

    rows = lines(*map(row, pages(standings)[page])) or say("round.nobody")
    return lines(say("meeting.heading"), rows, say("meeting.legend"), say("meeting.pick"))


def _wrong_answer(asked: Question, given: str, count: int, say: Speaker) -> str:
    if asked.form == INPUT:  # a member's own text, which earlier releases didn't keep
        key = "meeting.unbroken" if given else "meeting.unbroken_unkept"
        return say(key, given=markup.quote(given, LONGEST_INPUT), count=count)
    return lines(
        say("meeting.wrong", given=markup.shorten(asked.spell(given, say), 60), count=count),
        "-# " + markup.shorten(asked.slips[given][say.language], 150) if given in asked.slips else "",
    )


def question(standings: Standings, position: int, say: Speaker) -> str:
    """Everyone who missed it is accounted for."""
    asked = standings.questions[position]
    missed = [each for (_, at), each in standings.attempts.items() if at == position and not each.correct]
    wrong = Counter(each.given for each in missed if each.given is not None)
    commonest = wrong.most_common(LISTED)
    rows = [_wrong_answer(asked, given, count, say) for given, count in commonest]
    if others := wrong.total() - sum(count for _, count in commonest):
        rows.append(say("meeting.other_answers", count=others))
    if passed := len(missed) - wrong.total():
        rows.append(say("meeting.passed", count=passed))
    tried = standings.tried[position]
    tally = say("round.tally", right=tried - standings.missed[position], tried=tried)
    return lines(
        f"{position + 1}\\. {cards.posed(asked, say)}", f"{cards.solution(asked, say)} ({tally})", *rows
    )


def working(standings: Standings, position: int, say: Speaker) -> str:
    """For the channel. It has no answers and no counts, which in a small group would tell whose they are."""
    asked = standings.questions[position]
    return lines(
        f"**{position + 1}\\. {cards.title(asked, say)}**",
        cards.verdict(asked, Attempt(None, correct=False), say),
    )
