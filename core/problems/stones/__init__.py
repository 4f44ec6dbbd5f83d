"""BOJ 9657 돌 게임 3 and its family, 9655 to 9661."""
