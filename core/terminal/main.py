"""Reads the command line. Each subcommand is imported only when it runs, to keep `solve` quick."""

import argparse
import os
import sys
from collections.abc import Sequence

from core.text.console import prepare_console, system_language
from core.text.language import LANGUAGES, Refusal, Speaker
from core.text.markup import plain

REFUSED, INTERRUPTED = 2, 130
PROBLEM_HELP = "snake, spiral, stones, a Korean name, or a BOJ number (3190, 1913, 9655 to 9661)"


def build_parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--lang", choices=LANGUAGES, help="default: the system's language")
    parser = argparse.ArgumentParser(
        prog="snailstone", description="Solve BOJ problems, and test your solutions."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    solve = commands.add_parser("solve", parents=[common], help="print the judge's output for an input")
    solve.add_argument("problem", help=PROBLEM_HELP)
    solve.add_argument("file", nargs="?", help="default: standard input")
    instead = solve.add_mutually_exclusive_group()
    instead.add_argument("--show", action="store_true", help="draw the board instead")
    instead.add_argument("--trace", action="store_true", help="print the snake game instead, a line a second")
    return parser


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    parser = build_parser()
    options, extra = parser.parse_known_args(arguments)
    # argparse can't place an optional positional that follows a flag: `solve snake --show FILE`.
    if len(extra) == 1 and not extra[0].startswith("--") and getattr(options, "file", "") is None:
        options.file = extra.pop()
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return options


def run(options: argparse.Namespace, say: Speaker) -> int:
    from core.terminal.solve import solve

    return solve(options, say)


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_console()
    options = parse_arguments(list(sys.argv[1:] if arguments is None else arguments))
    say = Speaker(options.lang or system_language())
    try:
        code = run(options, say)
        sys.stdout.flush()
    except Refusal as refusal:
        print(plain(say(refusal.message)), file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `snailstone solve spiral | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code


if __name__ == "__main__":
    sys.exit(main())
