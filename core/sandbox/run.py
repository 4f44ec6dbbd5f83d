"""What a run may use, and what came of it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

__all__ = ["Limits", "Run", "Verdict"]

MB = 1024 * 1024


class Verdict(StrEnum):
    """The values are stored, and printed by `stress --json`."""

    # From comparing an output
    RIGHT = "right"
    WRONG = "wrong_answer"
    LAYOUT = "layout"
    DEBUG_OUTPUT = "debug_output"
    # From how the program ended
    COMPILE_ERROR = "compile_error"
    CRASH = "crash"
    TIMEOUT = "timeout"
    MEMORY = "memory_limit"
    FLOOD = "output_limit"
    # Not the program's fault
    UNSUPPORTED = "unsupported"
    BUSY = "busy"

    @property
    def has_answer(self) -> bool:
        """Whether the right answer was printed, in whatever form."""
        return self in (Verdict.RIGHT, Verdict.LAYOUT, Verdict.DEBUG_OUTPUT)

    @property
    def is_unresolved(self) -> bool:
        return self in (Verdict.UNSUPPORTED, Verdict.BUSY)

    @property
    def is_fault(self) -> bool:
        """Whether the program failed in more than form."""
        return not (self.has_answer or self.is_unresolved)


class Doubt(StrEnum):
    """Why a failure may be the sandbox's. Each is stored, and is the end of a message's key."""

    NARROW = "narrow"  # a number didn't fit in WebAssembly's 32 bits
    HASH = "hash"  # which has 32 bits there too
    KILLED = "killed"
    THREADS = "threads"  # it had too many, or none was free


CHANCES = (Doubt.KILLED, Doubt.THREADS)


@dataclass(frozen=True)
class Limits:
    seconds: float  # of CPU
    megabytes: int  # 0 is no limit
    output: int  # bytes


@dataclass(frozen=True)
class Run:
    output: str
    errors: str
    seconds: float  # of CPU
    failure: Verdict | None = None  # None if it ended by itself, with exit code 0
    exit_code: int = 0
    memory: int = 0  # the most bytes that it was seen to use
    asleep: float = 0  # seconds that it waited of its own accord
    doubt: Doubt | None = None
    writes: int = 0  # to standard output; only a warm JVM counts them
    ignored_input: bool = field(default=False, compare=False)  # it was seen to read none of standard input

    @property
    def duration(self) -> float:
        """What it would take on an idle host."""
        return self.seconds + self.asleep

    @property
    def is_chance(self) -> bool:
        """Whether the host may have spoilt it, so that another run would go better."""
        return self.doubt in CHANCES

    def unless_doubted(self, verdict: Verdict) -> Verdict:
        return Verdict.UNSUPPORTED if self.doubt and verdict.is_fault else verdict

    def unaccused(self) -> "Run":
        """With no fault that its doubt could explain."""
        return replace(self, failure=self.failure and self.unless_doubted(self.failure))
