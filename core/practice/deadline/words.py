"""Cuts a deadline into words. Each fills a slot, and no slot is filled twice."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple

from core.practice import numerals
from core.practice.clock import CLOCKS, DIGITS, NIGHT, PART, PARTS, Clock, clock_of
from core.practice.deadline import vocabulary as known
from core.practice.deadline.vocabulary import DAY
from core.practice.numerals import any_of
from core.practice.zones import zones
from core.text.decode import tidy
from core.text.language import Refusal
from core.text.markup import quote

__all__: list[str] = []


class Span(NamedTuple):
    seconds: int  # with 30 days for each month
    unit: int  # the smallest that was written
    is_from_now: bool = False  # in so many words


class Numbers(NamedTuple):
    """A date in digits, such as 1/2/27, whose order is yet to be settled."""

    first: int
    second: int
    third: str | None


@dataclass(frozen=True)
class Slots:
    stamp: int | None = None  # Discord's <t:…>
    numbers: Numbers | None = None
    year: int | None = None
    month: int | None = None
    day: int | None = None
    day_or_span: int | None = None  # 3일
    is_end: bool = False  # of the month, or else of the week or the day
    days_on: int | None = None
    weeks_on: int | None = None
    months_on: int | None = None
    years_on: int | None = None
    weekday: int | None = None
    nth_week: int | None = None  # of the month
    is_next: bool = False  # next Thursday
    is_weekend: bool = False
    span: Span | None = None
    is_plus: bool = False  # +2일
    shift: int | None = None  # 1 to put the present deadline off, and -1 to bring it forward
    clock: Clock | None = None
    parts: tuple[range, ...] = ()  # of the day
    is_iso: bool = False
    is_before: bool = False
    is_until: bool = False  # 까지, which follows a day more often than a span
    zones: tuple[str, ...] = ()


Filled = dict[str, Any]  # by the name of the slot
Reader = Callable[[re.Match[str], Filled], Filled | None]  # None where the word can't mean that

_N, _YEAR = "[0-9]{1,2}", "(?:19|20)(?!00)[0-9]{2}(?![0-9:])"
_MONTH, _WEEKDAY = any_of(known.MONTHS), any_of(known.WEEKDAYS)
_TH, _IL = any_of(("st", "nd", "rd", "th")), "일(?!요|욜)"
_MERIDIEM = r" ?(?:[ap]\.?m(?![a-z])|o['’]?clock|noon|midnight|tonight|in the|at night)"
_DATE_END = r"(?![0-9:]|[./-][0-9]| ?시| ?[ap]\.?m(?![a-z]| ?[0-9]{1,4}(?![0-9/-])))"
_AMOUNT = re.compile(
    rf"(?:(?P<days>{any_of(known.DAY_COUNTS)})"
    rf"|(?P<count>[0-9]{{1,5}}(?:\.[0-9]{{1,2}}(?! ?일))?|{any_of(numerals.NATIVE)}(?= ?(?:시간|주|달))"
    rf"|(?!이 ){any_of(numerals.SINO)}(?= ?(?:주(?!말)|분|개월)|일)"  # 이 주 may be this week
    rf"|{any_of([*numerals.ENGLISH, 'a', 'an'])}|half an?)"
    rf" ?(?:(?:more|extra) )?(?P<unit>{any_of(known.UNITS)})(?!요|욜))(?P<half> ?반| and a half)?"
)
_ONE_AMOUNT = re.sub(r"\?P<\w+>", "?:", _AMOUNT.pattern)
_SPAN = (
    rf"(?:(?P<lead>in |within |(?:지금|오늘)(?:으?로)?부터 ?)|after )?(?:a (?=fortnight))?"
    rf"(?P<amounts>{_ONE_AMOUNT}(?:,? ?(?:and )?{_ONE_AMOUNT}){{0,3}})"
    r"(?: ?(?:이?후|뒤(?!로)|간|동안|later"
    r"|(?P<trail>이내|안에|안으로|내(?!일|년|주|달)[에로]?|from (?:now|today))))?"
)
_SIGNS = re.compile(r"""(?:[ ,()\[\]!@·`*"'“”]|[.:](?![0-9])|(?<![0-9]):|(?<= )[-–/] )*""")
_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)  # keeps every letter in its place


def _meaning(table: dict[str, Any], word: str) -> Any:
    return next(meaning for each, meaning in table.items() if each.replace(" ", "") == word.replace(" ", ""))


def _word(table: dict[str, Any], slot: str, **more: object) -> tuple[str, Reader]:
    return any_of(table), lambda match, _: {slot: _meaning(table, match[0]), **more}


def _means(**slots: object) -> Reader:
    return lambda *_: slots


def _date(match: re.Match[str], _: Filled) -> Filled:
    found = {slot: known.MONTHS.get(text) or int(text) for slot, text in match.groupdict().items() if text}
    return found | ({"year": found["year"] + 2000} if found.get("year", 100) < 100 else {})


def _numbers(match: re.Match[str], _: Filled) -> Filled:
    return {"numbers": Numbers(int(match["first"]), int(match["second"]), match.groupdict().get("third"))}


def _span(match: re.Match[str], _: Filled) -> Filled | None:
    if bare := re.fullmatch(f"({_N}) ?일", match[0]):
        return {"day_or_span": int(bare[1])}
    seconds, units = 0.0, []
    for each in _AMOUNT.finditer(match["amounts"]):
        units.append(known.UNITS[each["unit"]] if each["unit"] else DAY)
        count = known.DAY_COUNTS.get(each["days"]) or numerals.value(each["count"])
        seconds += (count + 0.5 * bool(each["half"])) * units[-1]
    is_in_order = units == sorted(set(units), reverse=True)
    span = Span(round(seconds), units[-1], bool(match["lead"] or match["trail"]))
    shift = {"shift": 1} if re.search("more|extra", match[0]) else {}
    return {"span": span, **shift} if is_in_order else None


def _clock(match: re.Match[str], _: Filled) -> Filled:
    return {"clock": clock_of(match)}


def _clock_after_day(match: re.Match[str], filled: Filled) -> Filled | None:
    """By themselves, `930분` is a span and `12 30` may be a date."""
    is_time = filled.keys() & {"numbers", "day", "days_on", "weekday", "parts"} and "clock" not in filled
    return _clock(match, filled) if is_time else None


def _bare_clock(match: re.Match[str], filled: Filled) -> Filled | None:
    """`9`, `2100` and `21.30` are times only where they can't be a part of a date."""
    clock, has_day = clock_of(match), bool(filled.keys() & {"numbers", "day", "days_on", "day_or_span"})
    if not match["minute"]:
        is_time = "parts" in filled or match.string.endswith(("at ", "@", "@ "), 0, match.start())
    elif "parts" in filled or (has_day and "." in match[0]):
        is_time = True
    elif "." in match[0]:
        is_time = clock.minute == 0 or min(clock[:2]) > 12
    else:
        is_time = (has_day or "weekday" in filled or clock.hour > 20) and clock.minute in (
            0,
            15,
            30,
            45,
            50,
            59,
        )
    return {"clock": clock} if is_time and "clock" not in filled else None


def _before(_: re.Match[str], filled: Filled) -> Filled | None:
    """After a span it counts backwards, as in 3일 전."""
    return None if next(reversed(filled), None) in ("span", "day_or_span") else {"is_before": True}


def _offset(match: re.Match[str], filled: Filled) -> Filled | None:
    """Without its UTC, `-10:00` may be the end of a range."""
    is_offset = match["utc"] or ("clock" in filled and (match["sign"] == "+" or "is_iso" in filled))
    name = f"UTC{match['sign']}{match['hours']}:{match['minutes'] or '00'}"
    return {"zones": (name,)} if is_offset and int(match["hours"]) <= 14 else None


def _city(match: re.Match[str], _: Filled) -> Filled | None:
    found = tuple(zone for zone in zones() if zone.lower() == match[0])
    return {"zones": found} if found else None


@cache
def _rules() -> list[tuple[re.Pattern[str], Reader]]:
    """The first that fits is taken, so a longer form stands before one that it begins with."""
    year, month, day = "(?P<year>[0-9]{4})", f"(?P<month>{_N})", f"(?P<day>{_N})"
    first, second, named = f"(?P<first>{_N})", f"(?P<second>{_N})", f"(?P<month>{_MONTH})"
    then_year = rf"(?:\.?,?[ -](?P<year>{_YEAR}))?"
    rules: list[tuple[str, Reader]] = [
        (r"<t:(-?[0-9]{1,12})(?::[a-z])?>", lambda match, _: {"stamp": int(match[1])}),
        *((pattern, _clock) for pattern in CLOCKS),
        (rf"{DIGITS}(?: ?o['’]?clock|(?={_MERIDIEM}))", _clock),
        # Dates
        (rf"{year}-{month}-{day}(?:t(?=[0-9])|(?![0-9]))", lambda *found: {**_date(*found), "is_iso": True}),
        (rf"{year} ?[./] ?{month} ?[./] ?{day}{_DATE_END}(?:{_IL})?", _date),
        (r"(?P<year>20[0-9]{2})(?P<month>[01][0-9])(?P<day>[0-3][0-9])(?![0-9])", _date),
        (r"(?P<year>[0-9]{4}|[0-9]{2}) ?년도?", _date),
        (rf"{month} ?월 ?{day}(?: ?{_IL}|{_DATE_END})", _date),
        (rf"{month} ?월(?!요|욜)", _date),
        (rf"{named}\.?[ -]?(?:the )?{day}{_TH}?{_DATE_END}{then_year}", _date),
        (rf"{day}{_TH}?(?: of |[ -])?{named}{then_year}", _date),
        (rf"{named}{then_year}", _date),
        (rf"{day}{_TH}", _date),
        (rf"({any_of(known.NTH_WEEKS)}) ?주", lambda match, _: {"nth_week": known.NTH_WEEKS[match[1]]}),
        (rf"(?=[0-9.]{{3,5}}분){DIGITS}", _clock_after_day),
        (_SPAN, _span),
        (rf"{first}([./-]) ?{second}\2 ?(?P<third>[0-9]{{4}}|{_N}){_DATE_END}", _numbers),
        (rf"(?P<hour>{_N}) (?P<minute>[0-5][0-9])(?=$| ?[ap]m| ?까지)", _clock_after_day),
        (rf"{DIGITS}(?![:/-]|\.[0-9])", _bare_clock),
        (rf"{first} ?[./-] ?{second} (?P<third>{_YEAR})", _numbers),
        (rf"{first}(?: ?/ ?|\.(?=[0-9]{{2}})){second}{_DATE_END}(?:{_IL})?", _numbers),
        (rf"{first}(?:\. ?|-){second}{_DATE_END}(?!일)", _numbers),  # 1.5일 and 1-3일 are no dates
        # Days by their names
        ("연말|올해 ?말|end of (?:the |this )?year", _means(month=12, is_end=True)),
        ("월말|end of (?:the )?month|eom", _means(months_on=0, is_end=True)),
        ("end of (?:the )?week(?![a-z])|eow", _means(weeks_on=0)),
        ("end of (?:the )?day|eod", _means(parts=(NIGHT,))),
        ("말일?|마지막 ?날|end of|last day of", _means(is_end=True)),
        (any_of(["tonight", "tonite"]), _means(days_on=0, parts=(NIGHT,))),
        ("주말|weekend", _means(is_weekend=True)),
        _word(known.WEEKENDS, "weeks_on", is_weekend=True),
        _word(known.NEAR_DAYS, "days_on"),
        _word(known.NEAR_WEEKS, "weeks_on"),
        _word(known.NEAR_MONTHS, "months_on"),
        _word(known.NEAR_YEARS, "years_on"),
        (rf"(?:next|다음) ?(?={_WEEKDAY})", _means(is_next=True)),
        (rf"(?:this coming|this|coming|이번|요번|오는|돌아오는) ?(?={_WEEKDAY})", _means()),
        (rf"this (?={PART})", _means(days_on=0)),
        _word(known.WEEKDAYS, "weekday"),
        (rf"(?:in the )?({PART})", lambda match, _: {"parts": (PARTS[match[1]],)}),
        # Moving a deadline
        (rf"\+ ?(?={_ONE_AMOUNT})", _means(is_plus=True)),
        (rf"^[-−](?={_ONE_AMOUNT})|{known.EARLIER}", _means(shift=-1)),
        (known.LATER, _means(shift=1)),
        (rf"으?로(?= ?(?:{known.LATER}|{known.EARLIER}))", _means(is_until=True)),
        ("to(?![a-z])", lambda _, filled: {"is_until": True} if "shift" in filled else None),
        # Zones
        (
            rf"(?P<utc>utc|gmt)? ?(?P<sign>[+-])(?P<hours>{_N})(?::?(?P<minutes>[0-5][0-9]))?(?![0-9])",
            _offset,
        ),
        ("(?<=[0-9])z(?![a-z])", _means(zones=("UTC",))),
        ("[a-z]+(?:/[a-z_-]+)+", _city),
        _word(known.ZONES, "zones"),
        ("before(?![a-z])|(?<!분)(?<!분 )이?전(?= ?(?:까지|에|$))", _before),
        ("까지(?:로|요|예요|입니다)?|[~∼〜]", _means(is_until=True)),
        (any_of(known.FILLERS), _means()),
    ]
    return [(re.compile(pattern), reader) for pattern, reader in rules]


def _meanings(text: str, at: int, filled: Filled) -> Iterator[tuple[int, Filled]]:
    for pattern, reader in _rules():
        if (match := pattern.match(text, at)) and (slots := reader(match, filled)) is not None:
            yield match.end(), slots


def _after_signs(text: str, at: int) -> int:
    signs = _SIGNS.match(text, at)
    return signs.end() if signs else at


def slots_of(text: str) -> Slots:
    text = " ".join(tidy(text).split())
    lowered = text.translate(_LOWER)
    filled: Filled = {}
    sources: dict[str, str] = {}  # the words that filled each slot
    repeats, end = [], 0
    while (start := _after_signs(text, end)) < len(text):
        if not (found := next(_meanings(lowered, start, filled), None)):
            word = text[:start].rpartition(" ")[2] + text[start:].partition(" ")[0]
            raise Refusal("due.unknown", word=quote(word))
        end, slots = found
        for slot, meaning in slots.items():
            if slot == "parts":
                meaning = (*filled.get(slot, ()), *meaning)
            elif slot in filled and (filled[slot] != meaning or slot in ("span", "day_or_span")):
                repeats.append((sources[slot], text[start:end]))
            filled[slot], sources[slot] = meaning, text[start:end]
    if repeats:  # last, since an unknown word may begin with a known one, as 수업 does
        raise Refusal("due.twice", first=quote(repeats[0][0]), second=quote(repeats[0][1]))
    return Slots(**filled)
