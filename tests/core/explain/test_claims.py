"""Whatever a lens says of a faulty program is true of an independent run of it."""

from collections import Counter
from itertools import groupby, islice
from random import Random

import pytest

from core.boards.grid import ARROWS
from core.model.lens import Watch
from core.problems import find_problem
from core.problems.robot.rules import clean
from core.problems.snake.board import BODY, CRASH
from core.problems.snake.rules import play
from core.problems.spiral.rules import Spiral, number_at
from core.problems.stones.rules import Pile
from core.sandbox.run import Verdict
from core.text.language import ENGLISH, KOREAN, Message
from tests.support.learners import PROGRAMS
from tests.support.truth import recorder, truth_of, variants

VERDICTS = {"": Verdict.WRONG, "crash": Verdict.CRASH, "endless": Verdict.TIMEOUT}
HOW_MANY = [8, pytest.param(None, marks=pytest.mark.sweep, id="all")]


def partings(problem, source, cases, most):
    """For each variant that fails one of the cases: the case, the truth, and what the lens says."""
    rng = Random(0)

    def failing(variant):
        for case in rng.sample(cases, len(cases)):
            truth = truth_of(variant, problem.write(case))
            if truth.ending or truth.output.split() != " ".join(problem.output(case)).split():
                return variant, case, truth
        return None

    assert failing(source) is None
    told = 0
    for variant, case, truth in islice(filter(None, map(failing, variants(source, rng))), most):
        with recorder(variant) as record:
            parting = problem.kit.lens.part(Watch(variant, record, VERDICTS[truth.ending]), case)
        if parting:
            print(variant, problem.write(case), ENGLISH(parting.tell), truth, sep="\n")  # shown on a failure
            recording, start, stop = parting.moment
            assert 0 <= start < stop <= len(recording.events) and KOREAN(parting.tell)
            assert set(parting.lines) <= {each.line for each in recording.events[start:stop] if each.changes}
            told += 1
            yield case, truth, parting
    assert told >= 2


def leaves(message):
    """The sentences and the drawings that it is put together from."""
    if isinstance(message, Message) and message.key in ("clue.then", "clue.above"):
        return [*leaves(message.values["first"]), *leaves(message.values["second"])]
    return [message]


def drawn(picture, *glyphs):
    rows = picture.replace("\ufe0f", "").split("\n")
    return {(r, c) for r, row in enumerate(rows) for c, each in enumerate(row) if each in "".join(glyphs)}


def is_true_of_the_snake(claim, states, truth):
    heads, bodies = truth.notes["head"], [sorted(each) for each in truth.notes["body"]]
    said, second, last = claim.values, claim.values["second"], states[-1].second
    heads_match = heads[:second] == [state.crash or state.head for state in states[1 : second + 1]]
    right_bodies = [sorted(state.body) for state in states[1 : second + 1]]
    return {
        "so_far.head": lambda: heads_match,
        "so_far.snake": lambda: heads_match and bodies[:second] == right_bodies,
        "elsewhere": lambda: heads[second - 1] == said["yours"] != said["cell"],
        "length": lambda: len(bodies[second - 1]) == said["your_length"] != said["length"],
        "body": lambda: bodies[second - 1] != right_bodies[-1],
        "goes_on": lambda: len(heads) > last or len(bodies) >= last,
        "stops": lambda: not truth.ending and heads_match and len(bodies) == second - 1 < last - 1,
        "ends_before": lambda: not truth.ending and len(bodies) < second < last,
        "same": lambda: heads_match and len(heads) == last > len(bodies),
        "answers": lambda: truth.output.split() == [str(said["answer"])],
        "crashes": lambda: truth.ending == "crash" and 0 < len(truth.notes["begun"]) in (second - 1, second),
        "crashes_early": lambda: truth.ending == "crash" and not truth.notes["begun"],
        "stuck": lambda: truth.ending == "endless" and len(set(heads[second - 1 :])) <= 1,
    }[claim.key.removeprefix("snake.parting.")]()


@pytest.mark.parametrize("most", HOW_MANY)
@pytest.mark.parametrize(
    "file", ["snake_grows_first.py", "snake_padded.py", "snake_flat.py", "snake_two_loops.py"]
)
def test_what_is_said_and_drawn_of_a_snake(file, most):
    snake = find_problem("snake")
    games = [game for game in islice(snake.cases.generate(Random(0)), 400) if game.size <= 5][:40]
    for game, truth, parting in partings(snake, (PROGRAMS / "noted" / file).read_text(), games, most):
        for claim in leaves(parting.tell):
            assert is_true_of_the_snake(claim, list(play(game)), truth), claim.key
        heads, bodies = [(1, 1), *truth.notes["head"]], [[(1, 1)], *truth.notes["body"]]
        for frame in parting.frames:
            heading, *_, picture = parts = leaves(frame)
            second = parts[3].values["second"] if len(parts) == 5 else heading.values["second"]
            assert drawn(picture, CRASH, "❓", *ARROWS) <= {heads[second]}
            if body := drawn(picture, BODY):
                real = bodies[second - bool(drawn(picture, CRASH))]
                assert body == {cell for cell in real if 0 <= min(cell) <= max(cell) <= 6} - {heads[second]}


@pytest.mark.parametrize("most", HOW_MANY)
@pytest.mark.parametrize("file", ["robot_recursive.py", "robot_flat.py"])
def test_what_is_said_of_a_robot(file, most):
    robot = find_problem("robot")
    rooms = [room for room in islice(robot.cases.generate(Random(0)), 200) if room.height * room.width < 50]
    for room, truth, parting in partings(robot, (PROGRAMS / "noted" / file).read_text(), rooms[:20], most):
        theirs = [cell for cell, _ in groupby(truth.notes["cell"])]
        right = [cell for cell, _ in groupby(state.cell for state in clean(room))]
        move, yours = parting.tell.values["move"], parting.tell.values["yours"]
        assert theirs[:move] == right[:move] and theirs[move : move + 1] != right[move : move + 1]
        if parting.tell.key == "robot.parting.stops":
            assert theirs[move - 1 :] == [yours] and not truth.ending
        else:
            assert theirs[move] == yours


@pytest.mark.parametrize("most", HOW_MANY)
def test_what_is_said_of_a_spiral(most):
    source = (PROGRAMS / "spiral.py").read_text()
    source = source.replace("== target:", "== target:  # table: [row[:] for row in table]")
    source = source.replace(
        "number, d, length = 1, 0, 1", "number, d, length = 1, 0, 1  # table: [row[:] for row in table]"
    )
    cases = [Spiral(size, target) for size in (3, 5) for target in (1, 4, 9)]
    for spiral, truth, parting in partings(find_problem("spiral"), source, cases, most):
        said, tables = parting.tell.values, truth.notes["table"]
        if parting.tell.key == "spiral.parting.last_line":
            numbers = range(1, spiral.size + 1)
            assert tables[-1] == [[number_at(spiral.size, (r, c)) for c in numbers] for r in numbers]
            continue
        held = Counter(table[said["cell"][0] - 1][said["cell"][1] - 1] for table in tables)
        assert said["right"] == number_at(spiral.size, said["cell"])
        assert held[said["number"]] if "number" in said else not held[said["right"]]


@pytest.mark.parametrize("most", HOW_MANY)
def test_what_is_said_of_a_table_of_winners(most):
    stones = find_problem("stones")
    source = (PROGRAMS / "stones.py").read_text().replace('"CY")', '"CY")  # table: win[:20]')
    for pile, truth, parting in partings(stones, source, [Pile(count) for count in range(1, 16)], most):
        said, (table,) = parting.tell.values, truth.notes["table"]
        meanings = {table[pile.count]: truth.output.strip()}
        assert (meanings.get(table[said["count"]]) == said["yours"]) == (
            truth.output.strip() == said["yours"]
        )
        assert [said["right"]] == [*stones.output(Pile(said["count"]))] != [said["yours"]]
