"""How often is a fair line shown, how soon after the counterexample, and in how much memory? Linux only.

uv run python -m tests.bench.lines [FOLDER]

tests/support/faults.py says what the folder holds. Each program runs in the sandbox, as it does in chat.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from core.problems import find_problem
from core.sandbox.engines import Sandbox
from core.submission.examination import Entry, on_ours
from core.submission.worker import PATIENCE, STUCK
from tests.support.faults import FAULTS, faulty


class Result(NamedTuple):
    language: str
    shown: list[int]
    is_fair: bool
    seconds: float
    megabytes: int


def explanation(number, source):
    """The finding with its clues, and when the explaining began and ended."""
    entry = Entry(source, partial(Sandbox().prepare, source), stuck=STUCK, patience=PATIENCE)
    with on_ours(find_problem(str(number)), entry) as examination:
        judgement = examination.judge(lambda news: None)
        finding, start = examination.finding(judgement), time.time()
        if judgement.counterexample:
            finding = replace(finding, clues=[*examination.explain(judgement.counterexample)][-1])
        return finding, start, time.time()


def measured(program, explain=explanation):
    """In a process of its own, whose memory (PSS) is summed with its children's five times a second."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        future, samples = pool.submit(explain, program.problem.number, program.source), []
        while not wait([future], 0.2).done:
            with suppress(psutil.Error):
                children = psutil.Process().children(recursive=True)
                samples.append((time.time(), sum(each.memory_full_info().pss for each in children)))
    finding, start, end = future.result()
    shown = [each.number for each in finding.clues.lines]
    peak = max((size for at, size in samples if at >= start), default=0) // 2**20
    return Result(program.source.language.label, shown, bool(program.fair & set(shown)), end - start, peak)


def summary(results):
    for language, group in groupby(sorted(results), key=lambda each: each.language):
        own = list(group)
        fair, shown = sum(each.is_fair for each in own), sum(bool(each.shown) for each in own)
        seconds = [each.seconds for each in own]
        yield (
            f"{language}: a fair line for {fair} of {len(own)}; all wrong in {shown - fair} of {shown} shown; "
            f"median {median(seconds):.1f} s, most {max(seconds):.1f} s and {max(each.megabytes for each in own)} MB"
        )


if __name__ == "__main__":
    results = []
    for path in sorted(Path(sys.argv[1] if sys.argv[1:] else FAULTS).iterdir()):
        results.append(measured(faulty(path)))
        print(path.name, *results[-1][1:], flush=True)
    print(*summary(results), sep="\n")
