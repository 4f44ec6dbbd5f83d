from hypothesis import strategies as st

from core.problems.snake.rules import Game
from core.problems.stones.rules import Rules


@st.composite
def snake_games(draw):
    """Short legs and turns that mostly keep their direction, so that snakes coil and bite themselves."""
    size = draw(st.integers(2, 12))
    near = range(1, min(size, 5) + 1)
    cells = [(row, column) for row in near for column in near][1:]
    apples = draw(st.lists(st.sampled_from(cells), unique=True, max_size=20))
    legs = draw(st.lists(st.tuples(st.integers(1, 3), st.sampled_from("DDDDL")), min_size=1, max_size=20))
    turns = [(sum(leg for leg, _ in legs[: index + 1]), letter) for index, (_, letter) in enumerate(legs)]
    return Game(size, tuple(apples), tuple(turns))


stone_rules = st.builds(
    Rules, st.sets(st.integers(1, 25), min_size=1, max_size=5).map(sorted).map(tuple), st.booleans()
)
