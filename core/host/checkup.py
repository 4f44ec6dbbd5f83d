"""Whether each language runs here, and if not, what mends it. The bot's log and `doctor` both say this."""

import threading
from dataclasses import dataclass
from pathlib import Path

from core.host.settings import Settings
from core.sandbox import wasm
from core.sandbox.java import outdated_jdk
from core.sandbox.languages import Language
from core.sandbox.packages import JDK
from core.submission.job import Bug, Confirmed, Job, News, run_job
from core.text.language import Message

__all__: list[str] = []


@dataclass(frozen=True)
class Status:
    language: Language
    confinement: str = ""  # empty if it is off
    why: Message | None = None  # or if it is on, what could be better

    @property
    def is_on(self) -> bool:
        return bool(self.confinement)

    @property
    def told(self) -> Message:
        key = "host.off" if not self.is_on else "host.on_but" if self.why else "host.on"
        return Message(key, language=self.language.label, confinement=self.confinement, why=self.why)


def blank_job(language: Language, database: Path) -> Job:
    """By itself, it is the language's self-check."""
    return Job(language, str(wasm.default_cache()), [str(Path.cwd()), str(database.resolve().parent)])


def switched_off(language: Language, settings: Settings) -> Status | None:
    is_untrusted = language is not Language.PYTHON and not settings.trusted_guilds
    if not settings.run_code:
        also = Message("host.also_untrusted") if is_untrusted else ""
        return Status(language, why=Message("host.run_code", also=also))
    return Status(language, why=Message("host.untrusted")) if is_untrusted else None


def tried(job: Job, stop: threading.Event) -> Status:
    """In a child process, as a hunt would be."""
    language, news = Language(job.language), list[News]()
    try:
        run_job(job, news.append, wasm.BUILD_SECONDS, stop)
    except (OSError, RuntimeError) as error:
        news.append(Bug(str(error)))
    match news:
        case [Confirmed(confinement=confinement), *_]:
            return Status(language, confinement, _shortcoming(language))
        case [Message() as why, *_]:
            return Status(language, why=why)
        case [Bug(trace=reason), *_]:
            return Status(language, why=Message("host.failed", reason=reason.strip()))
    return Status(language, why=Message("host.no_answer"))


def _shortcoming(language: Language) -> Message | None:
    version = outdated_jdk() if language is Language.JAVA else None
    return Message("host.old_jdk", version=version, command=JDK.command()) if version else None
