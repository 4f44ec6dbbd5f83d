import random
from contextlib import suppress

import pytest

from core.added.identity import identity
from core.homework.model import Task
from core.homework.tasks import parse_tasks, read_tasks, recognised, written
from core.problems import known
from core.text.language import ENGLISH, KOREAN, Refusal

BOJ = "https://www.acmicpc.net/problem/"
TARGET = "https://school.programmers.co.kr/learn/courses/30/lessons/43165"
TWO_SUM = "https://leetcode.com/problems/two-sum/"
SWEA = "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5PobmqAPoDFAUq"


def boj(number, title=""):
    return Task(f"{number} {title}" if title else f"BOJ {number}", f"{BOJ}{number}")


def task(short):
    """A number is one of ours, and a string a plain title."""
    if isinstance(short, int):
        return Task(link=f"{BOJ}{short}", ours=short)
    return short if isinstance(short, Task) else Task(short)


TOMATO, BRACKETS, SUMS = boj(7569, "토마토"), boj(9012, "괄호"), boj(15988, "1, 2, 3 더하기 3")
LISTS = [
    ([9657], "9657 돌 게임 3¦돌 게임 3¦돌 게임 3 (9657)¦9657번: 돌 게임 3¦9657 Stone Game 3¦9657 돌게임"),
    (
        [3190],
        f'백준 3190번 뱀¦3190 - 뱀¦뱀(3190)¦[BOJ] 3190 뱀¦[백준 3190] 뱀¦BOJ_3190_뱀¦3190. 뱀¦#3190¦３１９０¦"뱀"¦**뱀**¦3190뱀'
        f"¦[뱀]({BOJ}3190)¦[문제](<{BOJ}3190>)¦<{BOJ}3190>¦({BOJ}3190)¦[{BOJ}3190]¦뱀 {BOJ}3190¦뱀\n{BOJ}3190¦{BOJ}3190."
        f"¦3190번: 뱀 ({BOJ}3190)¦{BOJ}3190?from=chat¦icpc.me/3190¦[골드4] 3190 뱀¦3190 뱀 (시뮬레이션)¦뱀 (Gold IV)"
        "¦3190번 문제¦3190\t뱀\t골드4¦\ufeff3190\u200b¦3190, 뱀, snake",
    ),
    ([2178], "2178 미로¦2178 미로탐섹¦2178 (BFS)¦백준 2178번 길 찾기"),
    (
        [TOMATO],
        f"7569 토마토¦토마토 7569¦토마토(7569)¦백준 7569번: 토마토¦7569 - 토마토¦- 7569 - 토마토¦7569 / 토마토¦[골드5] 7569 토마토"
        f"¦토마토 {BOJ}7569¦토마토\r\n{BOJ}7569¦[토마토]({BOJ}7569)¦[[BOJ] 7569번: 토마토]({BOJ}7569)¦7569 토마토 boj.kr/7569"
        f"¦{BOJ}7569 토마토¦토마토: {BOJ}7569¦**7569 토마토**",
    ),
    ([boj(10875, "뱀")], "10875 뱀¦뱀(10875)¦뱀 boj.kr/10875"),
    (
        [SUMS],
        f'15988 1, 2, 3 더하기 3¦1, 2, 3 더하기 3 (15988)¦1, 2, 3 더하기 3 {BOJ}15988¦15988 "1, 2, 3 더하기 3"'
        f"¦[1, 2, 3 더하기 3]({BOJ}15988)¦백준 15988번: 1, 2, 3 더하기 3",
    ),
    ([9657, 9095, SUMS, 3190], "돌 게임 3, 1, 2, 3 더하기, 15988 1, 2, 3 더하기 3, 뱀"),
    ([3190, SUMS, 9095], "3190 뱀 15988 1, 2, 3 더하기 3 9095 1, 2, 3 더하기"),
    (
        [boj(15649, "N과 M (1)"), boj(15650, "N과 M (2)")],
        "15649 N과 M (1) 15650 N과 M (2)¦1. N과 M (1) 15649 2. N과 M (2) 15650",
    ),
    (["N과 M (2)", 3190], "1. N과 M (2) 2. 뱀"),
    (
        [boj(10950, "A+B - 3"), boj(10951, "A+B - 4")],
        "- 10950 A+B - 3 - 10951 A+B - 4¦- 10950 A+B - 3\n- 10951 A+B - 4",
    ),
    (
        [3190, TOMATO],
        "| 3190 | 뱀 | 골드4 |\n| 7569 | 토마토 | 골드5 |¦필수: 뱀 / 선택: 7569 토마토¦3190(뱀), 7569(토마토)¦[백준/Java] 3190번 뱀 [백준/Java] 7569번 토마토",
    ),
    ([3190, 14502], f"{BOJ}3190{BOJ}14502¦필수: 3190\n선택: 연구소"),
    (
        [TOMATO, boj(9012)],
        f'7569 토마토 {BOJ}9012¦7569 토마토\n{BOJ}9012¦"7569 토마토", `9012`¦"7569 토마토" "{BOJ}9012"',
    ),
    ([3190, boj(7569)], f"3190 {BOJ}7569¦3190\n{BOJ}7569¦[3190, 7569]"),
    ([SUMS, Task(link=TARGET)], f"“15988 1, 2, 3 더하기 3”, '{TARGET}'"),
    ([13549, 1463], "숨바꼭질 3, 1로 만들기"),
    (["Hello, World", 3190], "\"Hello, World\", 뱀¦“Hello, World”, 뱀¦'Hello, World', 뱀"),
    ([boj(2557, "Hello, World"), 3190], "2557 Hello, World\n뱀¦1. 2557 Hello, World 2. 뱀"),
    ([boj(2557, "Hello, World")], f"2557 Hello, World {BOJ}2557"),
    ([BRACKETS, "타겟 넘버"], "9012 괄호, 타겟 넘버"),
    (
        [3190, TOMATO, BRACKETS],
        "3190 뱀 7569 토마토 9012 괄호¦뱀 3190 토마토 7569 괄호 9012¦뱀(3190) 토마토(7569) 괄호(9012)"
        "¦3190 뱀\r\n7569 토마토\r\n\r\n9012 괄호\r\n¦1. 3190 뱀 2. 7569 토마토 3. 9012 괄호"
        "¦- 3190 - 뱀 - 7569 - 토마토 - 9012 - 괄호¦3190번 뱀 / 7569번 토마토 / 9012번 괄호"
        f"¦뱀 {BOJ}3190 토마토 {BOJ}7569 괄호 {BOJ}9012¦{BOJ}3190 뱀 {BOJ}7569 토마토 {BOJ}9012 괄호"
        f"¦3190 뱀 {BOJ}3190 7569 토마토 {BOJ}7569 9012 괄호 {BOJ}9012"
        f"¦1\\. [3190 뱀]({BOJ}3190)\n2\\. [7569 토마토]({BOJ}7569)\n3\\. [괄호]({BOJ}9012)",
    ),
    (
        [9656, "타겟 넘버", 14503],
        "1. 돌 게임 2 2. 타겟 넘버 3. 로봇 청소기¦1) 돌 게임 2\n2) 타겟 넘버\n4) 로봇 청소기¦1.돌 게임 2 2.타겟 넘버 3.로봇 청소기"
        "¦- 돌 게임 2 - 타겟 넘버 - 로봇 청소기¦• 돌 게임 2 • 타겟 넘버 • 로봇 청소기¦* 돌 게임 2\n* 타겟 넘버\n* 로봇 청소기"
        "¦① 돌 게임 2 ② 타겟 넘버 ③ 로봇 청소기¦이번 주 과제: 1. 돌 게임 2 2. 타겟 넘버 3. 로봇 청소기"
        "¦3주차:\n- [ ] 돌 게임 2\n- [x] 타겟 넘버\n- [ ] 로봇 청소기¦돌 게임 2；타겟 넘버，로봇 청소기"
        "¦9656 돌 게임 2 타겟 넘버, 14503",
    ),
    (
        [3190, 14502],
        "3190 14502¦3190/14502¦3190 and 14502¦snake 14502¦3190 연구소¦뱀 연구소¦boj.kr/3190,14502¦백준 3190, 14502번",
    ),
    ([14503, 16236], "로봇 청소기 아기 상어"),
    ([3190, boj(9012)], "뱀 9012¦snake 9012"),
    ([2178, 14502, boj(9012)], "2178 연구소 9012"),
    ([boj(15649), boj(15650), boj(15651)], "15649~15651¦15649번 ~ 15651번¦15649-15651"),
    (
        [Task("타겟 넘버", TARGET)],
        f"타겟 넘버 {TARGET}¦타겟 넘버 - {TARGET}¦타겟 넘버({TARGET})¦타겟 넘버 <{TARGET}>¦타겟 넘버\n{TARGET}¦{TARGET} 타겟 넘버"
        f"¦[타겟 넘버]({TARGET})¦[level 2] 타겟 넘버 {TARGET}¦타겟 넘버 {TARGET.removeprefix('https://')}¦타겟 넘버: {TARGET}",
    ),
    (
        [Task(link=TARGET), Task(link=TWO_SUM)],
        f"{TARGET},{TWO_SUM}¦<{TARGET}> ({TWO_SUM})¦[{TARGET}]({TARGET})\n{TWO_SUM}",
    ),
    ([3190, Task(link=TARGET)], f"뱀\n{TARGET}¦3190 뱀 {TARGET}¦snake {TARGET}¦3190 {TARGET}"),
    ([BRACKETS, Task(link=TARGET)], f"9012 괄호 {TARGET}"),
    (["타겟 넘버", Task(link=TWO_SUM)], f"타겟 넘버, {TWO_SUM}¦1. 타겟 넘버\n2. {TWO_SUM}"),
    (["타겟 넘버", 3190], f"타겟 넘버 {BOJ}3190"),
    ([Task("1954. 달팽이 숫자", SWEA)], f"1954. 달팽이 숫자 {SWEA}¦1954. 달팽이 숫자\n{SWEA}"),
    ([Task("Two Sum", TWO_SUM)], f"1. Two Sum {TWO_SUM}"),
    (["SWEA 1238 Contact", 3190], "SWEA 1238 Contact, 3190¦SWEA 1238 Contact 3190 뱀"),
    ([Task("2048 (Easy)", f"{BOJ}12100")], f"12100 2048 (Easy)¦[2048 (Easy)]({BOJ}12100)"),
    ([Task(link="https://example.com/a_(b)?c=1,2"), "boj.kr"], "(https://example.com/a_(b)?c=1,2), boj.kr"),
]
LISTS += [
    (
        [3190, 14502],
        "1주차: 3190, 14502¦이번 주: 뱀, 연구소¦구현: 3190\nBFS: 14502¦월: 3190 화: 14502¦월:뱀 화:연구소¦3190과 14502"
        "¦**구현:** 3190, 14502¦G4 3190 뱀, G4 14502 연구소¦| 3190 | 뱀 | G4 |\n|---|\n| 14502 | 연구소 | G4 |"
        "¦필수 3190 / 선택 14502¦**필수**\n3190\n**선택**\n14502¦1주차 과제: 3190, 14502¦이번 주 문제: 뱀, 연구소¦필수: 뱀 선택: 14502",
    ),
    (["SWEA 1954", boj(9012), boj(10828)], "SWEA 1954, 백준 9012, 10828"),
    ([3190, 14502, "타겟 넘버"], "뱀, 14502, 타겟 넘버¦뱀 / 14502 / 타겟 넘버"),
    (["선택 정렬", boj(13904, "과제")], "선택 정렬, 13904 과제"),
]
# The text, its problems, those of them that are doubtful, and the words that are left out
DOUBTFUL = [
    ("swea 1954, 1249, 1238", ["swea 1954", "swea 1249", "swea 1238"], ["swea 1249", "swea 1238"], []),
    (
        "프로그래머스 43165, 150370",
        ["프로그래머스 43165", "프로그래머스 150370"],
        ["프로그래머스 150370"],
        [],
    ),
    ("SWEA\n1954\n백준\n9012", ["SWEA 1954", boj(9012)], ["SWEA 1954"], []),
    ("3190 뱀 - 시뮬레이션\n2178 미로 탐색 - BFS", [3190, 2178], [], ["시뮬레이션", "BFS"]),
    ("3190 - 구현", [3190], [], ["구현"]),
    ("3190번 타겟 넘버", [3190], [], ["타겟 넘버"]),
    ("1/10까지 3190, 14502 풀어오기", [3190, 14502], [], ["1/10까지", "풀어오기"]),
    ("📌 3주차 문제\n- 3190\n- 2178\n화이팅!", [3190, 2178], [], ["📌 3주차 문제", "화이팅!"]),
    ("이번 주 문제 ✅ 3190 ✅ 2178", ["이번 주 문제", 3190, 2178], ["이번 주 문제"], []),
    ("3190 14502 타겟 넘버", [3190, 14502, "타겟 넘버"], ["타겟 넘버"], []),
    ("3190 9012 타겟 넘버", [3190, boj(9012, "타겟 넘버")], [boj(9012, "타겟 넘버")], []),
    ("3190\n다들 힘내요", [3190, "다들 힘내요"], ["다들 힘내요"], []),
    ("구현 3190, 2178", ["구현 3190", 2178], ["구현 3190"], []),
    ("뱀이랑 연구소", ["뱀이랑 연구소"], ["뱀이랑 연구소"], []),
    ("Mission: Impossible", ["Impossible"], ["Impossible"], []),
    ("돌 게임, stones", [9655, 9657], [9655], []),
]
TITLES = (
    "2048 (Easy)¦2024 카카오 인턴십¦1238 Contact¦1143. Longest Common Subsequence¦프로그래머스 43165¦A+B - 3¦N과 M (2)"
    "¦연구소 3¦14502 연구소 3¦14502 타겟 넘버¦1000개의 공¦Two Sum - LeetCode¦[1차] 캐시¦실버 3¦A/B¦200. Number of Islands"
)
LISTS += [([title], title) for title in TITLES.split("¦")]


@pytest.mark.parametrize(("meant", "texts"), LISTS, ids=range(len(LISTS)))
def test_lists(meant, texts):
    for text in texts.split("¦"):
        assert parse_tasks(text) == list(map(task, meant)), text


@pytest.mark.parametrize(("text", "meant", "doubtful", "left_out"), DOUBTFUL, ids=range(len(DOUBTFUL)))
def test_a_doubtful_reading_says_so(text, meant, doubtful, left_out):
    reading = read_tasks(text)
    assert reading.tasks == list(map(task, meant)) and not reading.is_sure
    assert (reading.doubtful, reading.left_out) == (set(map(task, doubtful)), left_out)
    again = read_tasks(written(reading.tasks), is_revised=True)
    assert again.tasks == reading.tasks and again.is_sure


def test_plain_lists_are_sure():
    texts = (
        f"뱀, 14502, 타겟 넘버¦9657 돌 게임 3¦백준 3190번 뱀¦[타겟 넘버]({TARGET})¦({BOJ}3190)¦15988 1, 2, 3 더하기 3"
        f"¦타겟 넘버\n네트워크¦타겟 넘버\n{TARGET}\n3190¦1주차 과제: 3190, 9012¦G4 3190 뱀¦타겟 넘버 / 네트워크 / 뱀"
        '¦SWEA 1954 달팽이 숫자\n3190 뱀\nBOJ 9012¦3190\n"타겟 넘버"¦3190\n빙산 녹이기¦2024 카카오 인턴십'
    )
    assert [text for text in texts.split("¦") if not read_tasks(text, ["빙산 녹이기"]).is_sure] == []


def test_a_judges_name_reaches_no_later_line_of_a_written_list():
    tasks = [Task("SWEA 1954"), Task("네트워크"), Task("SWEA 1249"), task(3190), Task("1238 Contact")]
    assert parse_tasks(written(tasks)) == tasks


@pytest.mark.parametrize(
    ("title", "link", "text"),
    [
        ("가위, 바위, 보", "", "가위,바위, 보, 뱀"),
        ("토마토", "", "토마토, 뱀"),
        ("토마토", "", "7569 토마토, 뱀"),
        ("토마토 연구소", "", "토마토 연구소, 뱀"),
        ("7569 토마토", "", f"[토마토]({BOJ}7569), 뱀"),
        ("상자", f"{BOJ}7569", "토마토(7569), 뱀"),
        ("2048 (Easy)", "", "12100 2048 (Easy), 뱀"),
        ("1024 게임", TARGET, "1024 게임, 뱀"),
        ("15. 3Sum", "", "15. 3Sum, 뱀"),
        ("Ａ＋Ｂ", "", "Ａ＋Ｂ, 뱀"),
        ("타겟 넘버", "", f"타겟 넘버 {TARGET}, 뱀"),
        ("Target", TARGET, f"타겟 넘버 ({TARGET}?language=java), 뱀"),
    ],
)
def test_an_added_problem_is_found_by_its_task(title, link, text):
    added = identity(title, link)
    first, second = parse_tasks(text, [added.title])
    assert not first.ours and added.is_same(identity(first.title, first.link))
    assert second.ours == 3190


def test_up_to_twenty():
    assert len(parse_tasks("4000~4019")) == 20
    for text, count in (("4000~4020", 21), (" , ", 0)):
        with pytest.raises(Refusal) as refusal:
            parse_tasks(text)
        assert refusal.value.message.values == {"count": count, "most": 20}


@pytest.mark.parametrize(
    "text", ["x" * 61, f"{'x' * 61} {TARGET}", f"{TARGET}?{'x' * 200}", f'="{"x" * 61}"']
)
def test_too_long(text):
    with pytest.raises(Refusal, match="too_long"):
        parse_tasks(text)


def test_the_list_is_written_as_a_person_would():
    tasks = parse_tasks(
        f"뱀, 9012, 7569 토마토, 15988 1, 2, 3 더하기 3, {TWO_SUM}, [타겟 넘버]({TARGET}), 네트워크"
    )
    assert written(tasks).split("\n") == [
        "3190 뱀",
        "BOJ 9012",
        "BOJ 7569 토마토",
        'BOJ 15988 "1, 2, 3 더하기 3"',
        TWO_SUM,
        f"타겟 넘버 {TARGET}",
        "네트워크",
    ]


@pytest.mark.parametrize("say", [KOREAN, ENGLISH])
def test_each_of_ours_is_written_by_its_title(say):
    for number, problem in known().items():
        assert written([task(number)], say) == say(problem.title)


# What earlier releases made of texts that are now read better
STORED = [
    *map(
        Task,
        [
            "토마토",
            "7569 토마토",
            "[뱀](",
            ")",
            "<",
            "1. 뱀",
            "- 괄호",
            '"a',
            "a\\",
            "과제:",
            "３１９０",
            "a\u200bb",
            "백준",
        ],
    ),
    Task(link=f"{BOJ}3190)"),
    Task(link=f"{BOJ}3190?x"),
    Task(link=f"{TARGET}\u200b:"),
    Task(link=f"{TARGET}]."),
    recognised(boj(14502)),
]


def test_a_written_list_reads_back_the_same():
    rng = random.Random(0)
    texts = [text for _, texts in LISTS for text in texts.split("¦")]
    words = [word for text in texts for word in text.split()] + [*"\"'\\=<>[](),:\n-"] * 20
    for _ in range(300):
        own = rng.sample(
            ["토마토", "연구소", "hello,world", "3190뱀", "7569토마토", "괄호", "1,2", "뱀연구소"], 2
        )
        tasks = rng.sample(STORED, rng.randrange(3))
        for text in (rng.choice(texts), rng.choice([" ", ""]).join(rng.choices(words, k=rng.randint(1, 5)))):
            with suppress(Refusal):
                tasks += parse_tasks(text, own)
        tasks = list(dict.fromkeys(rng.sample(tasks, len(tasks))))
        text = written(tasks)
        assert text.count("\n") == len(tasks) - 1
        assert parse_tasks(text, own) == parse_tasks(text.replace("\n", "\r\n")) == tasks, text
