"""Reads the command line. Each subcommand is imported only when it runs, to keep `solve` quick."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from core.text.console import prepare_console, system_language
from core.text.language import LANGUAGES, Refusal, Speaker
from core.text.markup import plain

REFUSED, INTERRUPTED, BROKEN_PIPE = 2, 130, 141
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

    stress = commands.add_parser(
        "stress",
        parents=[common],
        help="find the smallest input on which your program is wrong",
        usage="%(prog)s [options] PROBLEM (SOURCE | -- COMMAND...)",
        epilog="Exits 0 if no counterexample was found, 1 if one was, and 2 if the program couldn't be run.",
    )
    stress.add_argument("problem", metavar="PROBLEM", help=PROBLEM_HELP)
    stress.add_argument("file", metavar="SOURCE", nargs="?", help="a .py, .java, .cpp or .c file")
    stress.add_argument("--seed", type=int, default=0, help="another seed gives other cases (default: 0)")
    stress.add_argument("--cases", type=positive(int), default=500, help="how many to run (default: 500)")
    stress.add_argument(
        "--timeout", type=positive(float), help="seconds for one case (default: what BOJ allows)"
    )
    stress.add_argument("--memory", type=positive(int), help="megabytes (default: what BOJ allows)")
    stress.add_argument(
        "--sandbox", action="store_true", help="confine the program, as for someone else's file"
    )
    stress.add_argument(
        "--reveal",
        choices=("input", "second", "line", "change"),
        default="line",
        help="how much to give away (default: line)",
    )
    stress.add_argument("--json", action="store_true", help="print the result as JSON")

    backup = commands.add_parser(
        "backup", parents=[common], help="copy the bot's database, even while it runs"
    )
    backup.add_argument("file", metavar="FILE", help="where to write the copy of DATABASE_PATH")
    return parser


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def positive_number(text: str) -> float:  # argparse puts this name in its message
        if not 0 < kind(text) <= 1_000_000:
            raise argparse.ArgumentTypeError(f"must be above 0 and at most 1000000, not {text}")
        return kind(text)

    return positive_number


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    parser = build_parser()
    cut = arguments.index("--") if "--" in arguments and arguments[0] == "stress" else len(arguments)
    options, extra = parser.parse_known_args(
        arguments[:cut], argparse.Namespace(program=arguments[cut + 1 :])
    )
    # argparse can't place an optional positional that follows a flag: `solve snake --show FILE`.
    if len(extra) == 1 and not extra[0].startswith("--") and getattr(options, "file", "") is None:
        options.file = extra.pop()
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return options


def run(options: argparse.Namespace, say: Speaker) -> int:
    if options.command == "stress":
        from core.terminal.stress import stress

        return stress(options, say)
    if options.command == "backup":
        from core.terminal.backup import backup

        return backup(options, say)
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
        return complain(say(refusal.message))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `snailstone solve spiral | head`
        discard_output()
        return 0 if options.command == "solve" else BROKEN_PIPE
    except OSError as error:  # a full disk, say
        discard_output()
        return complain(say("terminal.failed", reason=error.strerror or error))
    return code


def complain(message: str) -> int:
    with suppress(OSError):
        print(plain(message), file=sys.stderr)
    return REFUSED


def discard_output() -> None:
    """Or Python would try to flush it again on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    sys.exit(main())
