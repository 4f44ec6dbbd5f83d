"""The folder in which a source is compiled."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp

from core.sandbox.errors import ERROR_TAIL
from core.sandbox.launcher import Command, Launcher
from core.sandbox.program import Program
from core.sandbox.run import MB, Doubt, Limits, Verdict
from core.text.language import Message, Refusal

__all__ = ["CompileError"]

GUEST = Path(__file__).parent / "guest"
COMPILER = Limits(45, 1536, MB)


class CompileError(Refusal):
    def __init__(self, name: object, log: str) -> None:
        self.cautions: list[Message] = []  # why BOJ may compile it all the same
        self.whole_log = log
        self.log = "\n".join(log[:ERROR_TAIL].splitlines()[:20])
        super().__init__("stress.compile", path=name, log=self.log)


def find_tool(*names: str, key: str = "stress.no_compiler") -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise Refusal(key, name=names[0])


@dataclass(frozen=True)
class Workspace:
    """It is empty, so a forgotten `open("input.txt")` fails as it would on BOJ."""

    text: str
    suffix: str
    folder: Path
    launcher: Launcher
    origin: Path | None = None  # the source's file, whose neighbours it may import or include

    @property
    def name(self) -> object:
        return self.origin or f"main{self.suffix}"

    def save(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        for each in (path, *path.parents[: name.count("/")]):  # the sandbox's user may not be ours
            each.chmod(0o755)
        return path

    def with_text(self, text: str) -> "Workspace":
        """For another source, in a folder inside this one."""
        folder = Path(mkdtemp(prefix=".changed-", dir=self.folder))
        folder.chmod(0o755)
        return replace(self, text=text, folder=folder)

    def supply(self, name: str) -> Path:
        return self.save(f".snailstone/{name}", (GUEST / name).read_text("utf-8"))

    def compile(self, *words: str, reserves_memory: bool = False) -> None:
        command = Command(words, self.folder, compiles=True, reserves_memory=reserves_memory)
        run = Program(command, COMPILER, self.launcher).run("", COMPILER.seconds)
        if run.failure is Verdict.CRASH:
            raise CompileError(self.name, self.launcher.without_folders(run.errors + run.output, self.folder))
        if run.failure:
            is_busy = run.failure is Verdict.BUSY or run.doubt is Doubt.THREADS
            raise Refusal("sandbox.busy" if is_busy else "stress.compile_limit", path=self.name)
