import pytest
from hypothesis import given, settings

from core.problems.snake.board import board, show
from core.problems.snake.cases import largest
from core.problems.snake.parse import parse, write
from core.problems.snake.problem import SNAKE
from core.problems.snake.rules import Game, play, solve
from core.text.language import ENGLISH, KOREAN
from tests.support import brute
from tests.support.limits import check_text
from tests.support.strategies import snake_games


def test_known_answers():
    assert [solve(game).second for game in SNAKE.samples] == [9, 21, 13]
    assert solve(largest()).second == 10_000


def test_the_tail_has_not_left_when_the_head_arrives():
    end = solve(parse("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D").case)
    assert (end.second, end.crash, end.body[-1]) == (4, (1, 1), (1, 1))


@settings(max_examples=400)
@given(snake_games())
def test_every_second_agrees_with_brute_force(game):
    path, crash = brute.snake_path(game.size, game.apples, game.turns)
    *alive, end = play(game)
    assert [(state.head, len(state.body)) for state in alive] == path
    assert (end.second, end.crash) == (len(path), crash)


@given(snake_games())
def test_reads_what_it_writes_and_fits_discord(game):
    assert parse(write(game)).case == parse(write(game).replace("\n", " ")).case == game
    for say in (ENGLISH, KOREAN):
        check_text(show(game, say))
        assert show(game, say).count("💥") == 2  # on the board and in the legend


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("3/2/1 2/3 3/1/9 L", ["⬜🟢➡️💥", "⬜⬜⬜🧱", "⬜⬜🍎🧱"]),
        ("2/0/1/1 L", ["🧱💥", "⬜⬆️", "⬜⬜"]),
        ("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D", ["💥🟩", "⬆️🟩"]),
    ],
)
def test_boards(text, picture):
    game = parse(text).case
    assert board(game, solve(game), ENGLISH).splitlines()[:-1] == picture


def test_a_wide_board_names_the_part_it_shows():
    game = Game(100, (), ((50, "D"),))
    first, *rows, _ = board(game, solve(game), ENGLISH).splitlines()
    assert first == "-# Rows 91–100, columns 46–55"
    assert rows[-2:] == ["⬜" * 5 + "⬇️" + "⬜" * 4, "🧱" * 5 + "💥" + "🧱" * 4]
