"""Runs `snailstone stress` on every learner program, and prints its verdict and time."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.learners import LEARNERS


def main():
    slowest, wrong = {}, 0
    for learner in LEARNERS:
        with tempfile.TemporaryDirectory() as folder:
            command = [
                "-m",
                "core.terminal.main",
                "stress",
                learner.problem,
                learner.save(Path(folder)),
                "--json",
            ]
            started = time.perf_counter()
            result = json.loads(subprocess.run([sys.executable, *command], capture_output=True).stdout)
            seconds = time.perf_counter() - started
        names, suffix = result["behaves_like"], Path(learner.file).suffix
        good = result["found"] == (learner.mistake is not None) and (
            learner.mistake in names if learner.mistake else not names
        )
        wrong += not good
        slowest[suffix] = max(slowest.get(suffix, 0), round(seconds, 1))
        lines = (result["input"] or "").count("\n")
        print(
            "ok " if good else "BAD",
            f"{seconds:4.1f} s",
            learner.file,
            learner.mistake,
            result["kind"],
            f"{lines} lines",
            names,
            flush=True,
        )
    print(f"{len(LEARNERS) - wrong} of {len(LEARNERS)} verdicts right; slowest, in seconds: {slowest}")


if __name__ == "__main__":
    main()
