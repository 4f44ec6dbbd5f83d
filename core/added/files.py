"""A problem file, and a zip of tests."""

import io
import math
import re
import textwrap
import tomllib
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

import tomli_w

from core.added.problem import AddedProblem, Answers, Solution, Test
from core.sandbox.languages import NAMES
from core.sandbox.run import MB
from core.text.decode import check_size, decode, tidy
from core.text.language import Refusal
from core.text.markup import quote

__all__: list[str] = []

MAX_UPLOAD = 20 * MB
MAX_TEXT = 16 * MB  # in all of a problem's tests
MAX_TESTS, MAX_SOLUTIONS, MAX_CODE = 300, 20, 64 * 1024
LONGEST_TITLE, LONGEST_LINK = 100, 250
RANGES = {"seconds": (0.1, 20), "megabytes": (1, 2048), "tolerance": (0, 1)}

_KEYS: dict[str, Any] = {
    **dict.fromkeys(("title", "link", "answers", "input", "generator"), str),
    **dict.fromkeys(RANGES, int | float),
    **dict.fromkeys(("test", "solution"), list),
}


def read_file(data: bytes) -> tuple[AddedProblem, list[Solution]]:
    check_size(len(data), MAX_UPLOAD)
    try:
        table = tomllib.loads(re.sub("\r+\n?", "\n", decode(data)).lstrip("\ufeff").rstrip("\x1a"))
    except (ValueError, RecursionError) as error:
        raise Refusal("file.not_toml", reason=quote(str(error), 120)) from None
    _require(table, _KEYS, ["title"], "title")
    tests = _entries(table, "test", ("input", "output"), MAX_TESTS)
    solutions = _entries(table, "solution", ("language", "code"), MAX_SOLUTIONS)
    plain = {key: table[key] for key in ("title", "link", "answers", "generator", *RANGES) if key in table}
    problem = AddedProblem(
        **plain, description=table.get("input", ""), tests=[as_test(*each) for each in tests]
    )
    return checked(problem), [_solution(*each) for each in solutions]


def _require(
    table: Mapping[str, object], types: Mapping[str, Any], required: Sequence[str], where: str
) -> None:
    for key, value in table.items():
        if key not in types:
            raise Refusal("file.unknown_key", key=quote(key), known=", ".join(types))
        if not isinstance(value, types[key]) or isinstance(value, bool):
            example = (
                f'{key} = "…"' if types[key] is str else f"[[{key}]]" if types[key] is list else f"{key} = 1"
            )
            raise Refusal("file.wrong_type", key=quote(key), example=quote(example))
    if missing := [key for key in required if key not in table]:
        place = "" if where == missing[0] else f"[[{where}]] "
        raise Refusal("file.missing_key", example=quote(f'{place}{missing[0]} = "…"'))


def _entries(table: Mapping[str, Any], name: str, keys: Sequence[str], most: int) -> list[list[str]]:
    entries = table.get(name, [])
    if len(entries) > most:
        raise Refusal("file.too_many", name=quote(f"[[{name}]]"), most=most)
    for entry in entries:
        if not isinstance(entry, dict):
            raise Refusal("file.wrong_type", key=quote(name), example=quote(f"[[{name}]]"))
        _require(entry, dict.fromkeys(keys, str), keys, name)
    return [[entry[key] for key in keys] for entry in entries]


def _solution(language: str, code: str) -> Solution:
    if language.lower() not in NAMES:
        raise Refusal("file.language", name=quote(language))
    check_size(len(code), MAX_CODE)
    return Solution(NAMES[language.lower()], code)


def as_test(given: str, output: str) -> Test:
    """With the line ends that a judge has."""
    given, output = (re.sub(r"\A\n+", "", tidy(each)).rstrip() for each in (given, output))
    return Test(given + "\n", output + "\n")


def checked(problem: AddedProblem) -> AddedProblem:
    """Raises a Refusal for whatever is past its limit. The description isn't read here."""
    title, link = " ".join(problem.title.split()), problem.link.strip().strip("<>")
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Refusal("file.title", most=LONGEST_TITLE)
    if link and not (len(link) <= LONGEST_LINK and re.fullmatch(r"https?://[^\s<>`|]+", link)):
        raise Refusal("file.link", found=quote(link), most=LONGEST_LINK)
    for key, (low, high) in RANGES.items():
        if not (low <= (value := getattr(problem, key)) <= high):
            raise Refusal("file.range", key=quote(key), low=low, high=high, found=quote(str(value)))
    if problem.answers not in list(Answers):
        raise Refusal("file.answers", found=quote(problem.answers))
    if len(problem.tests) > MAX_TESTS:
        raise Refusal("file.too_many", name=quote("[[test]]"), most=MAX_TESTS)
    check_size(sum(len(each.input) + len(each.output) for each in problem.tests), MAX_TEXT)
    check_size(len(problem.generator), MAX_CODE)
    description = textwrap.dedent(problem.description).strip("\n").rstrip()
    generator = problem.generator if problem.generator.strip() else ""
    return replace(
        problem,
        title=title,
        link=link,
        megabytes=math.ceil(problem.megabytes),
        description=description,
        generator=generator,
    )


def write_file(problem: AddedProblem, solutions: Sequence[Solution] = ()) -> bytes:
    table = {
        "title": problem.title,
        **{key: getattr(problem, key) for key in ("link", *RANGES)},
        "answers": str(problem.answers),
        "input": problem.description,
        "generator": problem.generator,
    }
    entries = [("test", vars(each)) for each in problem.tests]
    entries += [("solution", {"language": str(each.language), "code": each.code}) for each in solutions]
    parts = [tomli_w.dumps({key: value for key, value in table.items() if value}, multiline_strings=True)]
    parts += [f"[[{name}]]\n{tomli_w.dumps(entry, multiline_strings=True)}" for name, entry in entries]
    return "\n".join(parts).encode()


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK")


def read_zip(data: bytes) -> list[Test]:
    """Each `NAME.in` with its `NAME.out` or `NAME.ans`, the shortest first. Nothing goes to the disk."""
    check_size(len(data), MAX_UPLOAD)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            pairs = _pairs(archive.infolist())
            check_size(sum(each.file_size for pair in pairs for each in pair), MAX_TEXT)
            tests = [as_test(*(_text(archive, each) for each in pair)) for pair in pairs]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise Refusal("file.bad_zip", reason=quote(str(error), 80)) from None
    return sorted(tests, key=lambda test: len(test.input))


def _text(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> str:
    if entry.compress_type not in (
        zipfile.ZIP_STORED,
        zipfile.ZIP_DEFLATED,
    ):  # the others unpack without a bound
        raise zipfile.BadZipFile("only Deflate is read")
    with archive.open(entry) as file:
        return decode(file.read(entry.file_size)) if entry.file_size else ""


def _pairs(entries: Sequence[zipfile.ZipInfo]) -> list[tuple[zipfile.ZipInfo, zipfile.ZipInfo]]:
    sides: dict[str, dict[PurePosixPath, zipfile.ZipInfo]] = {".in": {}, ".out": {}}
    for entry in entries:
        path = PurePosixPath(
            re.sub(r"\.txt$", "", entry.filename.replace("\\", "/").lower())
        )  # Notepad adds it
        side = ".out" if path.suffix == ".ans" else path.suffix
        if side in sides and not (entry.is_dir() or path.name.startswith("._")):  # which macOS adds
            sides[side][path.with_suffix("")] = entry
    given, right = sides.values()
    if not given and not right:
        raise Refusal("file.no_tests")
    if len(given) > MAX_TESTS:
        raise Refusal("file.too_many", name=quote(".in"), most=MAX_TESTS)
    if alone := sorted(given.keys() ^ right.keys()):
        raise Refusal("file.unpaired", name=quote((given | right)[alone[0]].filename))
    return [(given[name], right[name]) for name in sorted(given)]
