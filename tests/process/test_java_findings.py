"""What a Java program is told of its compile errors and its printing."""

import pytest

from core.findings.finding import of_judgement
from core.findings.render import Renderer
from core.judge.search import Judgement
from core.problems.spiral.problem import SPIRAL
from core.problems.spiral.rules import Spiral
from core.sandbox.errors import first_compile_error
from core.sandbox.languages import Language, Source
from core.sandbox.workspace import CompileError
from core.text.language import ENGLISH
from tests.support.engines import java, need_sandbox, prepared
from tests.support.judging import running
from tests.support.learners import source_of

BUILDER = source_of("Spiral.java")
BY_ROW = BUILDER.replace("out.append('\\n');", "System.out.println(out); out.setLength(0);")
WRITER = (
    BUILDER.replace(
        "StringBuilder out = new StringBuilder()",
        "Writer out = new BufferedWriter(new OutputStreamWriter(System.out))",
    )
    .replace("out.append(table[r][c]).append(' ')", 'out.write(table[r][c] + " ")')
    .replace(
        "System.out.println(out.append(row).append(' ').append(column))",
        'out.append(row + " " + column).flush()',
    )
)
BY_CELL = BUILDER.replace(
    "out.append(table[r][c]).append(' ')", 'System.out.print(table[r][c] + " ")'
).replace("out.append('\\n')", "System.out.println()")


def test_a_compile_error_keeps_its_symbol():
    with pytest.raises(CompileError) as caught, prepared("java", java("\nint a = count + 1;\nother();")):
        pass
    assert first_compile_error(caught.value.log) == ("cannot find symbol: variable count", 2)


def test_a_later_errors_symbol_is_not_taken():
    log = "A.java:1: error: bad operand\n  !1;\n  ^\nA.java:2: error: cannot find symbol\n  x;\n  ^\n  symbol:   variable x"
    assert first_compile_error(log) == ("bad operand", 1)


@pytest.mark.parametrize(
    ("code", "is_warned"),
    [
        pytest.param(BY_CELL, True, id="print"),
        pytest.param(BUILDER, False, id="builder"),
        pytest.param(source_of("Spiral.java", "cell_by_cell"), True, id="printf", marks=pytest.mark.sweep),
        pytest.param(BY_ROW, False, id="rows", marks=pytest.mark.sweep),
        pytest.param(WRITER, False, id="writer", marks=pytest.mark.sweep),
    ],
)
def test_a_spiral_that_prints_cell_by_cell_is_warned(code, is_warned):
    source = Source(Language.JAVA, code)
    with running(SPIRAL, source, need_sandbox("java")) as tester:
        tester.hurry = 20  # so that a busy host changes nothing
        assert {each.verdict for each in tester.quick([Spiral(3, 1), Spiral(11, 1)])} == {"right"}
        text = Renderer(ENGLISH, source).verdict(of_judgement(tester, Judgement(2), 0))
    assert ("123 values in" in text and "998,003 values" in text) == is_warned == ("⚠️" in text)
