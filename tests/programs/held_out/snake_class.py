import sys
from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


class Snake:
    def __init__(self, n, food):
        self.n = n
        self.food = food
        self.cells = deque([(0, 0)])
        self.facing = 0

    def step(self):
        row = self.cells[0][0] + MOVES[self.facing][0]
        col = self.cells[0][1] + MOVES[self.facing][1]
        if row < 0 or col < 0 or row >= self.n or col >= self.n:
            return False
        if (row, col) in self.cells:
            return False
        self.cells.appendleft((row, col))
        if self.food[row][col]:
            self.food[row][col] = False
        else:
            self.cells.pop()
        return True


words = iter(sys.stdin.read().split())
n = int(next(words))
food = [[False] * n for _ in range(n)]
for _ in range(int(next(words))):
    r = int(next(words)) - 1
    c = int(next(words)) - 1
    food[r][c] = True
plan = deque()
for _ in range(int(next(words))):
    plan.append((int(next(words)), next(words)))
snake = Snake(n, food)
clock = 1
while snake.step():
    if plan and plan[0][0] == clock:
        side = plan.popleft()[1]
        snake.facing = (snake.facing + (1 if side == "D" else 3)) % 4
    clock += 1
print(clock)
