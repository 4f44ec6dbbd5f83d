"""Where BOJ keeps its problems."""

__all__: list[str] = []


def boj_link(number: int | str) -> str:
    return f"https://www.acmicpc.net/problem/{number}"
