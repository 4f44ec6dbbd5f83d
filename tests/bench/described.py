"""How fast a description makes its largest input, and a group's problem gives a counterexample.

uv run python -m tests.bench.described [tree] [counterexamples]
"""

import asyncio
import resource
import sys
import time
from contextlib import closing
from itertools import pairwise

import psutil

from core.added.draft import Draft
from core.added.problem import FIRST_ID, AddedProblem, Solution, Test
from core.description.described import Described
from core.description.plans import planned
from core.store import problems
from core.store.database import connect
from tests.bench.speed import running, show
from tests.support import payloads, sums
from tests.support.fake_discord import until

WRONG = {
    "Python": sums.NEVER_NEGATIVE,
    "Java": "import java.util.*; public class Main { public static void main(String[] z) {"
    " Scanner in = new Scanner(System.in); int n = in.nextInt(), best = 0, here = 0;"
    " while (n-- > 0) best = Math.max(best, here = Math.max(here, 0) + in.nextInt()); System.out.println(best); } }",
    "C++": "#include <bits/stdc++.h>\nusing namespace std; int main() { int n, x, best = 0, here = 0; cin >> n;"
    " while (cin >> x) best = max(best, here = max(here, 0) + x); cout << best; }",
}


async def tree():
    times, vertices = [time.perf_counter()], 0
    for case in planned(Described("N=2..1000000\nN-1 lines: 1..N 1..N where tree"), 0, 500):
        times.append(time.perf_counter())
        vertices = max(vertices, int(case.size.removeprefix("N=")))
    seconds, whole = max(end - start for start, end in pairwise(times)), times[-1] - times[0]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    figure = f"{seconds:.1f} s in {megabytes} MB, and {whole:.1f} s with the other {len(times) - 2} inputs"
    show(f"a tree of {vertices:,} vertices", figure, "10 s, 500 MB", seconds < 10 and megabytes < 500)


def add_problems(path):
    """One for each language, so that no outputs are kept yet."""
    teammate, now = problems.Member(payloads.GUILD, 99, "teammate"), int(time.time())
    with closing(connect(path)) as db:
        for number, title in enumerate(WRONG, FIRST_ID):
            problem = AddedProblem(
                title, description="N=1..100000\nN x -1000..1000", tests=[Test(**sums.SAMPLE)]
            )
            draft = Draft(number, problem, solutions=[Solution("python", sums.RIGHT)], is_checked=True)
            problems.keep_draft(db, teammate, draft, now)
            problems.save(db, teammate, number, now)


async def counterexamples():
    async with running(prepare=add_problems, RUN_CODE="on", TRUSTED_GUILDS=str(payloads.GUILD)) as fake:
        await until(lambda: "C is on" in fake.log)
        for number, (language, code) in enumerate(WRONG.items(), FIRST_ID):
            times, target = [], 3 if language == "Python" else 5
            for _ in range(2):
                started = time.perf_counter()
                reply = await fake.interact(5, payloads.form(f"form.debug:{number}", {"code": code}))
                await until(lambda reply=reply: "```" in reply.text)
                times.append(time.perf_counter() - started)
                while psutil.Process(fake.process.pid).children():  # each starts on idle cores
                    await asyncio.sleep(0.2)
            figure = "{:.1f} s, and {:.1f} s with kept outputs".format(*times)
            show(f"the counterexample for wrong {language}", figure, f"{target} s", max(times) < target)


if __name__ == "__main__":
    for part in (tree, counterexamples):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            asyncio.run(part())
