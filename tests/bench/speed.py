"""Drives the real bot.py over the loopback fake, and prints each figure beside its target.

uv run python -m tests.bench.speed [mix] [heavy] [terminal] [sizes] [memory] [scores] [homework] [dailies]
[reader]
"""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing, suppress
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from core.homework.model import Homework
from core.homework.tasks import parse_tasks
from core.practice.question import KINDS
from core.practice.schedule import Schedule
from core.problems import TAUGHT, known
from core.problems.snake.cases import largest
from core.problems.snake.parse import write
from core.problems.snake.picture import animation
from core.store import homework as stored
from core.store import marks
from core.store.database import connect
from core.text.language import Refusal
from tests.support import payloads
from tests.support.fake_discord import ROOT, running_fake, until
from tests.support.learners import PROGRAMS

MB = 1_000_000


def show(name, figure, target, met):
    print(f"{'met   ' if met else 'MISSED'} {name}: {figure} (target: {target})", flush=True)


@asynccontextmanager
async def running(script=ROOT / "bot.py", prepare=None, python=None, **settings):
    with tempfile.TemporaryDirectory() as folder:
        if prepare:
            prepare(Path(folder) / "snailstone.db")
        async with running_fake(Path(folder), checking=False) as fake:
            fake.python = python or fake.python
            await fake.start(script, **settings)
            yield fake
            assert "ERROR" not in fake.log, fake.log


async def member(fake, user, laps):
    """Four interactions a lap, each with fresh numbers but the snake's; now and then a new game."""
    rng, game, done = Random(user), None, 0
    for lap in range(laps):
        if lap % 20 == 0:
            game, done = (await fake.slash("stones play", user, count=100)).message, done + 1
            if "unfinished games" in game["content"]:
                await fake.click(game, "Drop them", user)
                game, done = (await fake.slash("stones play", user, count=100)).message, done + 2
        size = 2 * rng.randint(1, 499) + 1
        await fake.slash("snake", user, example=3)
        await fake.slash("spiral", user, size=size, find=rng.randint(1, size * size))
        await fake.slash("stones solve", user, count=rng.randint(1, 1000))
        take = (
            fake.button(game, "Take 1") if game["components"] else {"component_type": 2, "custom_id": "take"}
        )
        await fake.interact(3, take, user, game)
        done += 4
    return done


async def mix():
    async def rate(fake):
        started = time.perf_counter()
        done = await asyncio.gather(*(member(fake, user, 20) for user in range(1, 51)))
        seconds = time.perf_counter() - started
        fake.exchanges.clear()  # or the fake's own garbage collection slows every later turn
        fake.messages.clear()
        return sum(done) / seconds

    # The bots take turns, so that a slow spell of the machine hits both. The first turn warms up.
    async with running() as bot, running(Path(__file__).with_name("empty_bot.py")) as limit:
        pairs = [(await rate(bot), await rate(limit)) for _ in range(16)][1:]
    ratios, (ours, empty) = sorted(a / b for a, b in pairs), map(median, zip(*pairs, strict=True))
    figure = (
        f"{median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f}); {ours:.0f}/s against {empty:.0f}/s"
    )
    show("mix, 50 at once", figure, "0.5x the empty bot", median(ratios) >= 0.5)


async def heavy_jobs(fake):
    """Start ten of the largest GIFs and ten of the largest files at once, each for another member."""
    snake = (await fake.slash("snake", input=write(largest()))).message
    spiral = (await fake.slash("spiral", size=999, find=1)).message
    await until(lambda: snake["attachments"])
    clicks = [(snake, "Animate"), (spiral, "Judge output")] * 10
    return [
        await fake.begin(3, fake.button(*click), 100 + user, click[0]) for user, click in enumerate(clicks)
    ]


def finished(jobs):
    return all(job.latency and job.message["attachments"] for job in jobs)


async def heavy():
    started = time.perf_counter()
    size, seconds = len(animation(largest())), time.perf_counter() - started
    show("largest GIF", f"{size / MB:.2f} MB in {seconds:.2f} s", "8 MB, 2 s", size < 8 * MB and seconds < 2)
    async with running() as fake:
        jobs, started = await heavy_jobs(fake), time.perf_counter()

        async def bystander(user):
            while not finished(jobs):
                await member(fake, user, 2)
                await asyncio.sleep(0.1)

        await asyncio.wait_for(asyncio.gather(*map(bystander, range(1, 6))), 120)
        waits = [each.latency * 1000 for each in fake.exchanges.values() if each.sent_at >= jobs[0].sent_at]
        p99, seconds = quantiles(waits, n=100)[98], time.perf_counter() - started
        figure = (
            f"p99 {p99:.0f} ms, worst {max(waits):.0f} ms, of {len(waits)}; files done in {seconds:.0f} s"
        )
        show("first response beside 20 files", figure, "250 ms, 3 s", p99 < 250 and max(waits) < 3000)


def whole_process(command, folder):
    """Seconds and peak bytes, by GNU time: a fork of this process would count our memory too."""
    # As on a user's machine, Python may keep its bytecode; Java is compiled beforehand too.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}
    with (folder / "out").open("wb") as output:
        started = time.perf_counter()
        timed = [shutil.which("time"), "-f", "%M", *command]
        done = subprocess.run(
            timed, input=b"999\n1\n", stdout=output, stderr=subprocess.PIPE, check=True, env=environment
        )
    return time.perf_counter() - started, int(done.stderr.split()[-1]) * 1024


async def terminal():
    if not (shutil.which("javac") and shutil.which("time")):
        print("skipped: the terminal comparison needs a JDK and GNU time")
        return
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["javac", shutil.copy(PROGRAMS / "Spiral.java", folder / "Main.java")], check=True)
        commands = (
            [Path(sys.executable).with_name("snailstone"), "solve", "spiral"],
            ["java", "-cp", name, "Main"],
        )
        runs = [[whole_process(command, folder) for command in commands] for _ in range(21)]
    ours, java = (median(run[side][0] for run in runs) * 1000 for side in (0, 1))
    peak = max(run[0][1] for run in runs) / MB
    figure = f"{ours:.0f} ms and {peak:.0f} MB; Java {java:.0f} ms"
    show("snailstone solve spiral, N = 999", figure, "faster than Java, 40 MB", ours < java and peak < 40)


async def sizes():
    pairs = {
        "spiral": ({"size": 3, "find": 5}, {"size": 9_999_999, "find": 12_345_678_901_234}),
        "stones solve": ({"count": 1}, {"count": 10**15}),
    }
    async with running() as fake:
        for name, both in pairs.items():
            runs = [[(await fake.slash(name, **options)).latency for options in both] for _ in range(500)]
            small, large = (median(side) * 1000 for side in zip(*runs, strict=True))
            figure = f"{large / small:.2f}x; {large:.2f} ms against {small:.2f} ms"
            show(f"/{name}, largest against smallest", figure, "2x", large < 2 * small)


async def memory():
    async with running() as fake:
        process, users, readings = psutil.Process(fake.process.pid), iter(range(1, 10**9)), []

        async def drifter(laps):
            """Ten interactions a lap, as a new member each time, who finishes nothing."""
            for user in (next(users) for _ in range(laps)):
                await member(fake, user, 1)
                await fake.slash("snake", user)
                await fake.slash("check", user, problem="snake")
                await fake.slash("practice", user)
                await fake.slash("diagnose", user, problem="stones")
                await fake.slash("snake", user, input=f"9 0 1 {user % 10_000 + 1} D")

        for laps in (10, 90):
            await asyncio.gather(*(drifter(laps) for _ in range(50)))
            readings.append(process.memory_info().rss / MB)
        early, late = readings
        figure = f"{early:.1f} MB at 5,000 interactions, {late:.1f} MB at 50,000"
        show("memory", figure, "150 MB, flat (taken as within 5%)", late < 150 and late < early * 1.05)

        jobs, peak = await heavy_jobs(fake), 0
        while not finished(jobs):
            peak = max(peak, process.memory_info().rss / MB)
            await asyncio.sleep(0.01)
        show("memory, then with 20 files under way", f"{peak:.0f} MB at the peak", "150 MB", peak < 150)


def a_million_answers(path):
    """One server of 10,000 members, over a year. Member 1 gave a tenth of the answers."""
    rng, now, kinds = Random(0), int(time.time()), list(KINDS)
    weeks = [Schedule().week(now - week * 7 * 86400) for week in range(52)]

    def answer(index):
        user, correct, week = 1 if index % 10 == 0 else rng.randint(2, 10_000), rng.random() < 0.7, index % 52
        return (
            payloads.GUILD,
            user,
            index,
            *rng.choice(kinds),
            correct,
            correct,
            weeks[week],
            now - week * 7 * 86400,
        )

    with closing(connect(path)) as db, db:
        db.execute("BEGIN")
        insert = "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, 1, 0, '', ?, 'round', ?, ?, ?)"
        db.executemany(insert, map(answer, range(1_000_000)))
        db.executemany(
            "INSERT INTO members VALUES (?, ?, 'name')", [(payloads.GUILD, n) for n in range(1, 10_001)]
        )


async def scores():
    async with running(prepare=a_million_answers) as fake:
        for name, options in (("leaderboard", {}), ("leaderboard", {"period": "all"}), ("progress", {})):
            replies = [await fake.slash(name, user, **options) for user in range(1, 201)]
            assert all("🥇" in reply.text or "🟩" in reply.text for reply in replies)
            waits = [reply.latency * 1000 for reply in replies]
            figure = f"median {median(waits):.1f} ms, worst {max(waits):.1f} ms"
            show(f"/{name} {options.get('period', '')}, 1,000,000 answers", figure, "50 ms", max(waits) < 50)


def full_sheets(path):
    """Sixteen weeks of 100 members and 20 problems, all marked. The last week is open."""
    now, members = int(time.time()), dict.fromkeys(range(1, 101), "name")
    tasks = parse_tasks(", ".join(map(str, [*list(known())[:10], *range(30001, 30011)])))
    with closing(connect(path)) as db, db:
        db.execute("BEGIN")
        for week in range(1, 17):
            due = now + (week - 15) * 7 * 86400 - 60
            new = Homework(
                week, payloads.GUILD, payloads.CHANNEL, week, "ko", "", tasks, [*range(20)], due, None
            )
            stored.create(db, new, due - 2)
            marks.join(db, week, payloads.GUILD, members, due - 2)
            solved = [(week, *each, due - 7 * 86400) for each in product(members, range(20))]
            db.executemany("INSERT INTO marks VALUES (?, ?, ?, 'solved', ?, '[]')", solved)
            stored.note(db, week, retry_at=0, message_id=week)


async def homework():
    async with running(prepare=full_sheets) as fake:
        process = psutil.Process(fake.process.pid)
        fake.messages["15"] = payloads.message(15)  # its card; the result is posted, and edited too
        await asyncio.sleep(3)
        for name, week, members in (("open", 16, 100), ("open", 16, 5), ("closed", 15, 100)):
            before = sum(process.cpu_times()[:2])
            for turn in range(400):
                custom_id = f"homework.mark:{week}:15:{('stuck', 'solved')[turn // members % 2]}"
                data, panel = {"component_type": 2, "custom_id": custom_id}, fake.post({"flags": 64})
                assert "16\\. " in (await fake.interact(3, data, turn % members + 1, panel)).text
                await asyncio.sleep(0.08)  # so that no two clicks share an edit of the card
            spent = (sum(process.cpu_times()[:2]) - before) / 400 * 1000
            show(
                f"a click on a full {name} sheet, by its first {members}",
                f"{spent:.1f} ms of CPU",
                "5 ms",
                spent <= 5,
            )
        for name, options in (("leaderboard", {"period": "all"}), ("progress", {}), ("homework term", {})):
            waits = [(await fake.slash(name, user, **options)).latency * 1000 for user in range(1, 21)]
            show(f"/{name}, 16 full sheets", f"median {median(waits):.0f} ms", "250 ms", median(waits) < 250)


async def dailies():
    def a_thousand_servers(path):
        with closing(connect(path)) as db:
            db.executemany(
                "INSERT INTO dailies (guild_id, channel_id, language, time, zone, next_at, last_day)"
                " VALUES (?1, ?1, 'ko', '00:00', 'UTC', 1, '')",
                [(guild,) for guild in range(1, 1001)],
            )

    async with running(prepare=a_thousand_servers) as fake:
        fake.rate, started, waits = 50, time.perf_counter(), []
        while len(fake.sent) < 1000:
            waits.append((await fake.slash("snake", example=1)).latency * 1000)
            await asyncio.sleep(0.1)
        seconds = time.perf_counter() - started
        figure = f"{seconds:.0f} s, {fake.throttled} refused; slowest command {max(waits):.0f} ms"
        show("1,000 dailies at 50 requests a second", figure, "60 s", seconds < 60)


async def reader():
    units = [
        "input a\n",
        "123,",
        "1\n",
        "1 가 ",
        "답 1\n",
        "1/",
        "1 D ",
        "(1,2)",
        "백준 3190 뱀 문장 ",
        "1,000 ",
    ]

    def seconds(problem, unit, share):
        text, started = (
            "5 " + unit * int(share * (problem.input_limit - 9) / len(unit.encode())),
            time.process_time(),
        )
        with suppress(Refusal):
            problem.parse(text)
        return time.process_time() - started

    worst = max(seconds(*each) for each in product(TAUGHT, units, (0.15, 0.3, 0.55, 1)))
    show("the worst of the monotonous pastes", f"{worst:.2f} s of CPU", "1 s", worst < 1)


async def main(names):
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores")
    for part in (mix, heavy, terminal, sizes, memory, scores, homework, dailies, reader):
        if part.__name__ in names or not names:
            await part()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
