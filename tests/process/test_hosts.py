"""The hosts that groups have: containers, small machines, odd installs."""

import os
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
from packaging.requirements import Requirement

from core.host.checkup import blank_job, tried
from core.judge.search import judge, stress_cases
from core.problems import find_problem
from core.sandbox import wasm
from core.sandbox.engines import Sandbox, self_check
from core.sandbox.languages import Language, Source
from core.sandbox.launcher import bare_environment, family, own_python, popen
from core.sandbox.packages import JDK
from core.sandbox.run import MB
from core.text.language import ENGLISH, Refusal
from tests.support import payloads
from tests.support.container import ROOT, contained
from tests.support.engines import CONFINED, c, need_sandbox, prepared
from tests.support.fake_discord import until
from tests.support.judging import running
from tests.support.learners import LEARNERS

SETTINGS = {"DISCORD_TOKEN": "never.to.be.printed", "RUN_CODE": "on", "TRUSTED_GUILDS": str(payloads.GUILD)}
DOCTOR = ["-m", "core.terminal.main", "doctor"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def home():
    for language in Language:
        need_sandbox(language, "landlock")
    with TemporaryDirectory() as folder:
        yield Path(folder)


def run(words, **settings):
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | settings
    return subprocess.run(words, capture_output=True, text=True, env=environment)


@pytest.mark.sweep
async def test_in_a_container_wrong_snakes_get_their_counterexamples_and_doctor_agrees_with_the_log(
    fake, home
):
    fake.python = contained(home)
    await fake.start(RUN_CODE="on", TRUSTED_GUILDS=str(payloads.GUILD))
    for user, file in enumerate(("Snake.java", "snake.cpp"), 1):
        wrong = next(each for each in LEARNERS if each.file == file and each.mistake)
        hunt = await fake.interact(5, payloads.form("form.debug:3190", {"code": wrong.source}), user)
        await until(lambda hunt=hunt: hunt.message["components"])
        assert "Wrong answer" in hunt.text and "```" in hunt.text
        step = await fake.click(hunt.message, "Explain", user)
        assert "your snake" in (await step.outcome())["content"].lower()
    doctor = run([*fake.python, *DOCTOR], **SETTINGS)
    told = [line.removeprefix("[ok] ") for line in doctor.stdout.splitlines()[2:]]
    assert doctor.returncode == 0 and [each.split(".")[0] for each in told[1:]] == [
        f"{each} is on, in Landlock" for each in ("Java", "C++", "C")
    ]
    assert all(line in fake.log for line in told)
    assert f"has the ID {payloads.GUILD}, which is in TRUSTED_GUILDS" in fake.log


@pytest.mark.sweep
def test_the_guards_hold_in_a_container_where_a_program_shares_its_user(home, sweep):
    chosen = "landlock" if sweep else "landlock and not (unruly or jvms)"
    words = ["-m", "pytest", ROOT / "tests/process/test_guards.py", "-n0", "-q", "-p", "no:cacheprovider"]
    done = run([*contained(home), *words, "-k", chosen])
    assert done.returncode == 0 and " passed" in done.stdout and "skipped" not in done.stdout, done.stdout


def test_with_neither_confinement_only_python_is_on_and_both_reasons_are_told(home):
    done = run([*contained(home, without_landlock=True), *DOCTOR], **SETTINGS)
    assert done.returncode == 1 and "[ok] Python is on" in done.stdout
    for told in ("is off: neither", "in a container only Landlock", "Landlock isn't available", "Linux 5.13"):
        assert done.stdout.count(told) == 3
    assert "namespace" in done.stdout or not shutil.which("bwrap")


@on_linux
def test_bubblewrap_0_6_1_is_enough_and_comes_first(monkeypatch):
    need_sandbox("c", "bubblewrap")
    known = (
        "unshare-all unshare-user die-with-parent new-session hostname proc dev symlink bind ro-bind tmpfs"
    )
    known += " remount-ro chdir seccomp"  # of those in that version's source
    with prepared("c", c("sleep(1);")) as program:
        started = []
        monkeypatch.setattr(program.launcher, "spawn", lambda words, *_, **__: started.extend(words))
        program.launcher.launch(program.command)
    options = started[: next(at for at, word in enumerate(started) if word.endswith("prlimit"))]
    assert program.confinement == "bubblewrap"
    assert {each[2:] for each in options if each.startswith("--")} <= set(known.split())


def test_a_host_with_no_process_to_spare_accuses_nobody_and_keeps_to_bubblewrap(monkeypatch):
    def short_of_processes(words, **options):
        return popen(["prlimit", "--nproc=1", *words] if "bwrap" in words[0] else words, **options)

    def out_of_processes(*_, **__):
        raise BlockingIOError

    with prepared("c", c(""), need_sandbox("c", "bubblewrap")) as program:
        monkeypatch.setattr("core.sandbox.confined.popen", short_of_processes)
        run = program.run("", 20)
    assert (run.failure, run.doubt) == ("unsupported", "threads")
    for start in (subprocess.Popen, out_of_processes):
        monkeypatch.setattr(subprocess, "Popen", start)
        with pytest.raises(Refusal) as caught, prepared("c", c(""), Sandbox()):
            pass
        assert caught.value.message.key == "sandbox.busy"


@pytest.mark.parametrize(
    ("release", "package"),
    [
        ({"ID": "debian"}, "default-jdk-headless"),
        ({"ID": "ubuntu", "ID_LIKE": "debian"}, "openjdk-17-jdk-headless"),
        ({"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "openjdk-17-jdk-headless"),
    ],
)
def test_the_jdk_to_install_is_new_enough(release, package, monkeypatch):
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: release)
    monkeypatch.setenv("PATH", "")
    assert JDK.command() == f"sudo apt install {package}"


@on_linux
def test_a_hunt_outlives_the_kill_of_its_warm_runtime():
    problem, text = find_problem("9657"), "print('CY' if int(input()) % 7 in (0, 2) else 'SK')"
    with running(problem, Source(Language.PYTHON, text), Sandbox()) as tester:
        for server in tester.program._idle:
            server.process.kill()
        judgement = judge(tester, stress_cases(problem, 0, 20))
    assert (judgement.cases, judgement.counterexample, judgement.unresolved) == (20, None, ())


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A copy of the engine. To build one here is to copy it again."""
    whole, builds = wasm.ensure_built(wasm.default_cache()), []
    monkeypatch.setattr(wasm, "build", lambda file: builds.append(shutil.copy(whole, file)))
    return Path(shutil.copy(whole, tmp_path)), builds


def flipped(data):
    return data[: len(data) // 2] + bytes([data[len(data) // 2] ^ 1]) + data[len(data) // 2 + 1 :]


@pytest.mark.parametrize(
    ("damage", "rebuilds"),
    [
        (bytes, 0),
        (flipped, 1),
        (lambda data: data[:9999], 1),
        (lambda _: b"", 1),
        (lambda _: b"?" + wasm._checksum(b"?"), 1),
    ],
    ids=["whole", "a bit", "cut", "empty", "for another processor"],
)
def test_a_damaged_engine_is_built_again(cache, damage, rebuilds):
    file, builds = cache
    file.write_bytes(damage(file.read_bytes()))
    assert self_check(Sandbox(file.parent), Language.PYTHON) == "WebAssembly" and len(builds) == rebuilds


@pytest.mark.skipif(sys.platform == "win32", reason="has no such permissions")
def test_an_engine_is_not_loaded_from_a_folder_that_others_can_write_to(cache):
    file, _ = cache
    assert wasm.ensure_built(file.parent) == file
    for mode in (0o770, 0o707):
        file.parent.chmod(mode)
        with pytest.raises(Refusal, match="open_cache"):
            wasm.ensure_built(file.parent)


def test_a_small_host_is_told_so_before_the_build_or_once_it_is_killed(tmp_path, monkeypatch):
    asked = []

    def killed(words, **options):
        asked.append(options)
        return subprocess.CompletedProcess(words, -9)

    monkeypatch.setattr(subprocess, "run", killed)
    with pytest.raises(Refusal, match="build_killed"):
        wasm.ensure_built(tmp_path)
    assert asked[0]["stdin"] == subprocess.DEVNULL  # or it hangs on Windows
    monkeypatch.setattr(wasm, "usable_memory", lambda: 512 * MB)
    with pytest.raises(Refusal) as caught:
        wasm.ensure_built(tmp_path)
    assert "may use 512 MB" in ENGLISH(caught.value.message) and len(asked) == 1
    assert list(tmp_path.iterdir()) == []


@on_linux
@pytest.mark.parametrize(("kind", "confinement"), [("python", None), *(("c", each) for each in CONFINED)])
def test_a_program_that_the_host_kills_is_not_accused(kind, confinement):
    text = "import time; time.sleep(60)" if kind == "python" else c("sleep(60);")
    with prepared(kind, text, need_sandbox(kind, confinement)) as program:
        launch, started, done = program.launcher.launch, [], threading.Event()
        program.launcher.launch = lambda *args, **streams: (
            started.append(launch(*args, **streams)) or started[-1]
        )
        started += [server.process for server in getattr(program, "_idle", ())]

        def short_of_memory():
            while not done.wait(0.2):
                for each in family(started[-1])[-1:] if started else ():
                    each.kill() if each.name() != "bwrap" else None

        threading.Thread(target=short_of_memory).start()
        try:
            outcome = program.run_clean("", 20)
        finally:
            done.set()
    assert (outcome.failure, outcome.doubt) == ("unsupported", "killed")


@pytest.mark.parametrize(
    ("system", "machine", "is_installed"),
    [
        *(
            ("linux", "x86_64", True),
            ("linux", "aarch64", True),
            ("darwin", "arm64", True),
            ("win32", "AMD64", True),
        ),
        *(("win32", "ARM64", False), ("linux", "armv7l", False), ("linux", "armv6l", False)),
    ],
)
def test_the_engine_is_asked_for_only_where_it_has_a_wheel(system, machine, is_installed, monkeypatch):
    extra = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"][
        "sandbox"
    ]
    pinned = [line for line in (ROOT / "requirements.txt").read_text().splitlines() if "componentize" in line]
    for line in (extra[0], *pinned):
        assert (
            Requirement(line).marker.evaluate({"sys_platform": system, "platform_machine": machine})
            == is_installed
        )

    def absent(name):
        raise wasm.metadata.PackageNotFoundError

    with (
        monkeypatch.context() as patch,
        pytest.raises(Refusal, match="no_extra" if is_installed else "no_wheel"),
    ):
        patch.setattr(wasm.metadata, "version", absent)
        patch.setattr(wasm.platform, "machine", lambda: machine)
        patch.setattr(wasm.platform, "libc_ver", lambda: ("glibc", ""))
        patch.setattr(sys, "platform", system)
        wasm.cached_file(Path())


def test_a_child_finds_the_packages_that_we_found_but_none_in_the_working_folder(tmp_path, monkeypatch):
    for folder, word in (("work", "impostor"), ("user", "installed")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "package.py").write_text(f"def main(): print({word!r})")
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(sys, "path", ["", str(Path.cwd()), *sys.path, str(tmp_path / "user")])
    assert subprocess.check_output(own_python("package"), env=bare_environment()).strip() == b"installed"


def test_a_child_that_cannot_start_says_why(monkeypatch):
    monkeypatch.setattr(
        sys, "path", [each for each in sys.path if not psutil.__file__.startswith(each + os.sep)]
    )
    status = tried(blank_job(Language.PYTHON, Path("db")), threading.Event())
    assert not status.is_on and "ModuleNotFoundError: No module named" in ENGLISH(status.told)


def test_a_child_keeps_what_windows_and_buildpacks_need_and_no_token(monkeypatch):
    for name in ("LD_LIBRARY_PATH", "PROCESSOR_ARCHITECTURE", "DISCORD_TOKEN"):
        monkeypatch.setenv(name, name)
    kept = set(bare_environment().values())
    assert {"LD_LIBRARY_PATH", "PROCESSOR_ARCHITECTURE"} <= kept and "DISCORD_TOKEN" not in kept
