"""The words of a deadline, and what each stands for."""

__all__: list[str] = []

MINUTE, HOUR, DAY = 60, 3600, 86400
WEEK, MONTH = 7 * DAY, 30 * DAY


def _table(meanings: dict[str, int]) -> dict[str, int]:
    return {word: meaning for words, meaning in meanings.items() for word in words.split("|")}


def _numbered(names: str, first: int) -> dict[str, int]:
    return _table({words: number for number, words in enumerate(names.split(), first)})


MONTHS = _numbered(
    "jan|january feb|february mar|march apr|april may jun|june jul|july aug|august "
    "sep|sept|september oct|october nov|november dec|december",
    first=1,
)
WEEKDAYS = _numbered(
    "mon|monday tue|tues|tuesday wed|weds|wednesday thu|thur|thurs|thursday "
    "fri|friday sat|saturday sun|sunday",
    first=0,
) | {
    day + ending: number
    for number, day in enumerate("월화수목금토일")
    for ending in ("", "요일", "욜", "요일날", "욜날")
}
# How many days, weeks, months and years from this one
NEAR_DAYS = _table(
    {
        "어제|yesterday": -1,
        "오늘|금일|today": 0,
        "내일|낼|익일|명일|tomorrow|tmr|tmrw": 1,
        "모레|내일 모레|낼 모레|day after tomorrow": 2,
        "글피": 3,
    }
)
NEAR_WEEKS = _table(
    {
        "이번 주|요번 주|금주|this week": 0,
        "다음 주|담 주|차주|내주|next week": 1,
        "다다음 주|다담 주|week after next": 2,
    }
)
WEEKENDS = _table(
    {
        "이번 주말|요번 주말|this weekend": 0,
        "다음 주말|담 주말|next weekend": 1,
        "다다음 주말": 2,
    }
)
NEAR_MONTHS = _table({"이번 달|이 달|this month": 0, "다음 달|담 달|내달|next month": 1, "다다음 달": 2})
NEAR_YEARS = _table({"올해|금년|this year": 0, "내년|next year": 1})

UNITS = _table(
    {
        "분|m|min|mins|minute|minutes": MINUTE,
        "시간|h|hr|hrs|hour|hours": HOUR,
        "일|d|day|days": DAY,
        "주|주일|w|wk|wks|week|weeks": WEEK,
        "달|개월|month|months": MONTH,
    }
)
DAY_COUNTS = _numbered("하루 이틀 사흘 나흘 닷새 엿새", first=1) | {"열흘": 10, "보름": 15, "fortnight": 14}

NTH_WEEKS = _numbered(
    "첫째|첫|첫번째|1째 둘째|두번째|2째 셋째|세번째|3째 넷째|네번째|4째 다섯째|5째", first=1
)

# These move a deadline that is already set.
_PLEASE = "(?:하기|해 ?주세요|해 ?줘|해요|합니다)?"
LATER = (
    rf"(?:연장|연기|추가){_PLEASE}|미루기|늦추기|(?:미뤄|늦춰)(?: ?주세요| ?줘|요)?|더|뒤로"
    r"|(?:extend(?:ed)?|extension|postponed?|delay(?:ed)?|push back|add|plus|another)(?![a-z])"
)
EARLIER = (
    rf"단축{_PLEASE}|앞?당기기|앞?당겨(?: ?주세요| ?줘|요)?|앞으로$|일찍"
    r"|(?:shorten|bring forward|earlier|sooner)(?![a-z])"
)

# In summer, PST may be meant to the letter or as Pacific Time. CST, IST and BST each name several zones.
ZONES = {
    **dict.fromkeys(
        ("kst", "한국 시간", "한국 시각", "한국", "서울", "korea time", "seoul time"), ("Asia/Seoul",)
    ),
    **dict.fromkeys(("utc", "gmt"), ("UTC",)),
    "jst": ("Asia/Tokyo",),
    "aoe": ("UTC-12",),
    "et": ("America/New_York",),
    "est": ("America/New_York", "UTC-5"),
    "edt": ("America/New_York", "UTC-4"),
    "pt": ("America/Los_Angeles",),
    "pst": ("America/Los_Angeles", "UTC-8"),
    "pdt": ("America/Los_Angeles", "UTC-7"),
    "cet": ("Europe/Paris", "UTC+1"),
    "cest": ("Europe/Paris", "UTC+2"),
}
# These only say that it is a deadline.
FILLERS = (
    *("by", "at", "on", "the", "of", "due", "deadline", "until", "till", "til", "sharp", "no later than"),
    *("마감", "마감일", "기한", "제출", "정각", "기준", "만큼", "만", "마감을"),
    *("에", "안에", "안으로", "중", "중에", "중으로", "내로", "내에", "이내"),
)
