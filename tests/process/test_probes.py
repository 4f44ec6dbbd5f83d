"""The probes: one recording in every language, the program's own output, and changes behind slots."""

from contextlib import closing
from random import Random

import pytest

from core.explain.changes.catalogue import all_changes
from core.explain.changes.prints import mutings
from core.sandbox.recording import Cell
from core.sandbox.rig import Task
from core.syntax.change import applied
from tests.support.engines import CONFINED, need_sandbox, prepared
from tests.support.faults import FAULTS, faulty

# The same program on the same lines. It sums into a table until a sum passes 4.
TWINS = {
    "python": """#
#
n = int(input())
sums = [0, 0, 0, 0, 0]
i = 1
while i <= n:
    sums[i] = sums[i - 1] + i
    if sums[i] > 4:
        break
    i += 1
print(i)
""",
    "java": """public class Main {
public static void main(String[] args) {
int n = new java.util.Scanner(System.in).nextInt();
int[] sums = {0, 0, 0, 0, 0};
int i = 1;
while (i <= n) {
    sums[i] = sums[i - 1] + i;
    if (sums[i] > 4)
        break;
    i += 1; }
System.out.println(i); } }
""",
    "c": """#include <stdio.h>
int main(void) {
int n = 0; scanf("%d", &n);
int sums[5] = {0, 0, 0, 0, 0};
int i = 1;
while (i <= n) {
    sums[i] = sums[i - 1] + i;
    if (sums[i] > 4)
        break;
    i += 1; }
printf("%d\\n", i); }
""",
}
TWINS["cpp"] = (
    TWINS["c"].replace("<stdio.h>", "<vector>\n#include <cstdio>").replace("{\nint n", "{ int n")
).replace("int sums[5]", "std::vector<int> sums")


def places(*languages, quick=()):
    """Each language in each confinement. Only those in `quick` are in the default run, and once."""
    return [
        pytest.param(each, where, marks=() if each in quick and where != "bubblewrap" else pytest.mark.sweep)
        for each in languages
        for where in ((None,) if each == "python" else CONFINED)
    ]


@pytest.mark.parametrize(("kind", "confinement"), places(*TWINS, quick=("python", "c")))
def test_every_language_writes_the_same_recording(kind, confinement):
    with prepared(kind, TWINS[kind], need_sandbox(kind, confinement)) as program:
        recording, short = program.record("4\n"), program.record("1\n")
    events, own = recording.events, "" if kind == "python" else "main:"
    assert (recording.output, recording.ending) == ("3\n", "")
    assert [each.line for each in events if each.line > 5] == [*[6, 7, 8, 10] * 2, 6, 7, 8, 9, 11]
    assert [(each.line, each.test) for each in events if each.test is not None] == [
        *[(6, True), (8, False)] * 2,
        *[(6, True), (8, True)],
    ]
    assert [(events[at].line, value) for at, value in recording.history(f"{own}i")] == [
        (5, 1),
        (10, 2),
        (10, 3),
    ]
    assert recording.history(f"{own}sums")[-1][1] == [0, 1, 3, 6, 0]
    last_sum = [each for each in events if each.line == 7][-1]
    assert (last_sum.reads, last_sum.writes) == ((Cell(f"{own}sums", (2,)),), (Cell(f"{own}sums", (3,)),))
    assert [each.test for each in short.events if each.line == 6] == [True, False]


@pytest.mark.parametrize(
    ("kind", "edits", "mishap"),
    [
        ("python", ("sums[i - 1]", "sums[i - 2]"), ("wrap", 7, -1, 5)),
        ("python", ("> 4", "> 99"), ("index", 7, 5, 5)),
        ("c", ("sums[i - 1]", "0 * sums[i - 2]"), ("index", 7, -1, 5)),
        ("c", ("i += 1", "i += 2147483647"), ("overflow", 10, 2**31, -(2**31))),
        pytest.param("cpp", ("> 4", "> 99"), ("index", 7, 5, 5), marks=pytest.mark.sweep),
        pytest.param("java", ("> 4", "> 99"), ("index", 7, 5, 5), marks=pytest.mark.sweep),
        pytest.param(
            "java", ("i += 1", "n *= 1 << 30"), ("overflow", 10, 5 << 30, 1 << 30), marks=pytest.mark.sweep
        ),
    ],
    ids=range(7),
)
def test_a_mishap_is_noted_with_its_values(kind, edits, mishap):
    with prepared(kind, TWINS[kind].replace(*edits)) as program:
        (attempt,) = program.rig(()).attempt([Task("5\n", 1000, is_probed=True)])
    first = attempt.mishaps[0]
    assert (first.kind, first.site.line, first.value, first.bound) == mishap


@pytest.mark.parametrize(("kind", "confinement"), places(*TWINS, quick=("python", "c")))
def test_a_run_that_never_ends_or_crashes_spoils_no_other(kind, confinement):
    text = TWINS[kind].replace("i += 1", f"i += 1 {'//' if kind == 'python' else '/'} (n - 2)")
    with prepared(kind, text, need_sandbox(kind, confinement)) as program:
        attempts = program.rig(()).attempt([Task(f"{n}\n", 500) for n in (3, 4, 2, 3)])
    assert [each.ending for each in attempts][::3] == ["", ""] and attempts[1].ending == "stopped"
    assert attempts[2].ending in ("crash", "stopped")  # ARM divides by zero without a signal
    assert attempts[3].output == "3\n" and 9 in attempts[3].lines - attempts[1].lines


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["1012_reset.java", "14888_undo.cpp", "2839_return.c", "11047_break.py"])
def test_a_change_behind_a_slot_does_what_the_changed_text_does(name):
    problem, source, _ = faulty(FAULTS / name)
    text = problem.write(problem.samples[0])
    with prepared(source.language, source.text) as program:
        offered = all_changes(program.outline, [])
        rig = program.rig(offered)
        assert len(rig.changes) > 0.8 * len(offered)
        plain, *attempts = rig.attempt(
            [Task(text, 10**5, each, True) for each in [(), *zip(rig.changes, strict=True)]]
        )
        assert plain.output == program.run_clean(text, 20).output
        telling = {
            change.kind: (change, attempt)
            for change, attempt in Random(0).sample([*zip(rig.changes, attempts, strict=True)], len(attempts))
            if attempt.output != plain.output and not (attempt.ending or attempt.mishaps)
        }
        assert len(telling) >= 4
        for change, attempt in list(telling.values())[:7]:
            with closing(program.changed(applied(program.outline, [change]))) as changed:
                assert changed.run_clean(text, 20).output == attempt.output, change


def test_a_change_that_does_not_compile_is_left_out_and_the_others_stay():
    with prepared("c", TWINS["c"]) as program:
        good = next(each for each in all_changes(program.outline, []) if each.kind == "operator")
        bad = type(good)((good.parts[0]._replace(text="+ nothing +"),), good.line, good.kind)
        assert list(program.rig([bad, good]).changes) == [good]


def test_a_program_that_was_stopped_builds_no_rig():
    with prepared("c", TWINS["c"]) as program:
        program.stop()
        assert program.rig(()) is None


@pytest.mark.parametrize("kind", ["python", "c", pytest.param("java", marks=pytest.mark.sweep)])
def test_a_muted_line_still_counts_as_reached(kind):
    with prepared(kind, TWINS[kind]) as program:
        (mute,) = mutings(program.outline)
        (attempt,) = program.rig([mute]).attempt([Task("1\n", 500, (mute,), True)])
    assert attempt.output == "" and 11 in attempt.lines


def test_a_block_for_the_preprocessor_is_left_as_it_is():
    with prepared("c", TWINS["c"].replace("int i = 1;", "int i = 1;\n#if 0\ni = 2;\n#endif")) as program:
        assert program.record("4\n").output == "3\n"


def test_a_run_that_damages_the_heap_spoils_no_other():
    damage = "char *p = malloc(2000); if (n == 2) memset(p - 4000, 0x55, 8000), free(p);"
    text = f"#include <stdlib.h>\n#include <string.h>\n{TWINS['c']}".replace(
        "int i = 1;", f"int i = 1; {damage}"
    )
    with prepared("c", text) as program:
        attempts = program.rig(()).attempt([Task(f"{n}\n", 500) for n in (1, 2, 3)])
    assert [each.output for each in attempts[::2]] == ["2\n", "3\n"] and attempts[1].ending


@pytest.mark.sweep
def test_what_cout_has_kept_back_is_in_the_report():
    text = "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cout << 7; }"
    with prepared("cpp", text) as program:
        assert program.record("").output == "7"
