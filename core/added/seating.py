"""Sets up what judging an added problem needs, and takes it down again."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from core.added.juror import OUTPUT, Juror, Outcome
from core.added.jury import Jury
from core.added.problem import AddedProblem, Solution
from core.judge.limits import allowed_megabytes, allowed_seconds
from core.sandbox.engines import Engine
from core.sandbox.languages import Language
from core.sandbox.run import Limits

__all__: list[str] = []

LEAST_MEMORY = 64  # MB; a runtime here may need more than a tight limit leaves


def allowance(problem: AddedProblem, language: Language | None) -> Limits:
    megabytes = allowed_megabytes(max(LEAST_MEMORY, problem.megabytes), language)
    return Limits(allowed_seconds(problem.seconds, language), megabytes, OUTPUT)


@contextmanager
def seated(
    problem: AddedProblem,
    solutions: Sequence[Solution],
    engine_for: Callable[[Solution], Engine],
    kept: Mapping[str, Mapping[str, Outcome]] | None = None,
) -> Iterator[Jury]:
    """The same code has one vote, however often it was shared."""
    unique: dict[str, Solution] = {}
    for each in solutions:
        unique.setdefault("".join(each.code.split()), each)
    with TemporaryDirectory(prefix="snailstone-", ignore_cleanup_errors=True) as folder, ExitStack() as stack:
        Path(folder).chmod(0o711)  # the sandbox's user must get through to its own folder
        jurors = [
            Juror(problem, each, engine_for(each), Path(folder), (kept or {}).get(problem.key_of(each), {}))
            for each in unique.values()
        ]
        yield Jury(problem, [stack.enter_context(closing(each)) for each in jurors])
