"""A closed round as its starter sees it."""

from collections import Counter
from collections.abc import Sequence

from core.practice import cards
from core.practice.grade import Attempt
from core.practice.rounds import Entrant, Standings
from core.text import markup
from core.text.language import Speaker
from core.text.markup import lines

__all__: list[str] = []


def pages(standings: Standings) -> list[Sequence[Entrant]]:
    size = min(16, 150 // len(standings.questions))
    entrants = sorted(standings.entrants, key=lambda each: each.name)
    return [entrants[start : start + size] for start in range(0, len(entrants) or 1, size)]


def _sign(attempt: Attempt | None) -> str:
    return "⬜" if attempt is None else "✅" if attempt.correct else "❓" if attempt.given is None else "❌"


def table(standings: Standings, page: int, say: Speaker) -> str:
    def row(entrant: Entrant) -> str:
        signs = [
            _sign(standings.attempts.get((entrant.user_id, at))) for at in range(len(standings.questions))
        ]
        if len(signs) <= 6:  # a phone has room for the name as well
            return f"{''.join(signs)} {markup.name(entrant.name)}"
        return lines(markup.name(entrant.name), "".join(signs[:10]), "".join(signs[10:]))

    rows = lines(*map(row, pages(standings)[page])) or say("round.nobody")
    return lines(say("meeting.heading"), rows, say("meeting.legend"), say("meeting.pick"))


def question(standings: Standings, position: int, say: Speaker) -> str:
    asked = standings.questions[position]
    wrong = Counter(
        attempt.given
        for (_, at), attempt in standings.attempts.items()
        if at == position and not attempt.correct and attempt.given is not None
    )
    rows = [
        lines(
            say("meeting.wrong", given=markup.shorten(asked.spell(given, say), 60), count=count),
            "-# " + markup.shorten(asked.slips[given][say.language], 150) if given in asked.slips else "",
        )
        for given, count in wrong.most_common(3)
    ]
    tried = standings.tried[position]
    tally = say("round.tally", right=tried - standings.missed[position], tried=tried)
    return lines(
        f"{position + 1}\\. {cards.posed(asked, say)}", f"{cards.solution(asked, say)} ({tally})", *rows
    )


def working(standings: Standings, position: int, say: Speaker) -> str:
    asked = standings.questions[position]
    return lines(
        f"**{position + 1}\\. {cards.title(asked, say)}**",
        cards.verdict(asked, Attempt(None, correct=False), say),
    )
