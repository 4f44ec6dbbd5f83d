"""The programs of the code questions, and their Java and C++ built into one program each."""

import marshal
import re
import subprocess
from collections import deque
from functools import cache
from importlib import import_module

from core.problems import TOPICS
from core.teaching.code_puzzle import Slip
from core.teaching.listing import listing

PUZZLES = [each for topic in TOPICS for each in import_module(f"core.problems.{topic}.puzzles").PUZZLES]


def name_of(puzzle):
    return puzzle.name


def unspoiled(puzzle):
    return Slip(puzzle.slips[0].right, puzzle.slips[0].right)


@cache
def _frozen(puzzle, text):
    names = {"input": iter(text.splitlines()).__next__}
    exec(puzzle.source.split("# shown")[0], names)
    return marshal.dumps({name: names[name] for name in sorted(puzzle.given)})


def given(puzzle, text):
    """The variables once the hidden lines have read this input."""
    return marshal.loads(_frozen(puzzle, text))


def start(puzzle, text):
    return given(puzzle, text) | {"deque": deque}


# Each reads a program's number and then its variables, over and over. An array comes after its length.
JAVA = """import java.io.*;
import java.util.*;
public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int read0() throws IOException { return in.nextToken() == StreamTokenizer.TT_EOF ? -1 : (int) in.nval; }
    static int[] read1() throws IOException { int[] a = new int[read0()]; for (int i = 0; i < a.length; i++) a[i] = read0(); return a; }
    static int[][] read2() throws IOException { int[][] a = new int[read0()][]; for (int i = 0; i < a.length; i++) a[i] = read1(); return a; }
    FUNCTIONS
    public static void main(String[] words) throws IOException {
        for (int at; (at = read0()) >= 0; System.out.print("|"))
            try { switch (at) { CASES } } catch (RuntimeException e) { System.out.print(e); }
    }
}"""
CPP = """#include <algorithm>
#include <cstdio>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;
int read0() { int n; return cin >> n ? n : -1; }
vector<int> read1() { vector<int> a(read0()); for (int &x : a) x = read0(); return a; }
vector<vector<int>> read2() { vector<vector<int>> a(read0()); for (auto &x : a) x = read1(); return a; }
FUNCTIONS
int main() { for (int at; (at = read0()) >= 0; cout << "|") switch (at) { CASES } }"""


def _depth(value):
    return 1 + _depth(value[0]) if isinstance(value, list) else 0


def _numbers(value):
    if isinstance(value, list):
        return " ".join([str(len(value)), *map(_numbers, value)])
    return str(ord(value) if isinstance(value, str) else value)


def outputs_in(language, trials, folder):
    """A trial is a puzzle, a slip and an input. What is compiled is the listing that members see, folded."""
    is_java = language == "java"
    programs = {each: at for at, each in enumerate(dict.fromkeys(trial[:2] for trial in trials))}
    functions = []
    for (puzzle, slip), at in programs.items():
        variables = given(puzzle, next(iter(puzzle.outputs))).items()
        reading = "".join(
            f"{'var' if is_java else 'auto'} {name} = read{_depth(value)}(); " for name, value in variables
        )
        shown = re.sub("(?m)^.│", "", listing(puzzle.rows_with(slip, language), {0: "A"}))
        functions.append(f"static void run{at}() {'throws IOException' * is_java} {{ {reading}\n{shown}\n}}")
    cases = " ".join(f"case {at}: run{at}(); break;" for at in programs.values())
    source = (JAVA if is_java else CPP).replace("FUNCTIONS", "\n".join(functions)).replace("CASES", cases)
    (folder / ("Main.java" if is_java else "main.cpp")).write_text(source)
    build = (
        ["javac", "Main.java"] if is_java else ["g++", "-std=gnu++17", "-D_GLIBCXX_ASSERTIONS", "main.cpp"]
    )
    subprocess.run(build, cwd=folder, check=True)
    fed = "\n".join(
        " ".join([str(programs[puzzle, slip]), *map(_numbers, given(puzzle, text).values())])
        for puzzle, slip, text in trials
    )
    command = ["java", "-cp", ".", "Main"] if is_java else [folder / "a.out"]
    ran = subprocess.run(command, cwd=folder, input=fed, stdout=subprocess.PIPE, text=True, check=True)
    return [each.strip() for each in ran.stdout.split("|")[:-1]]
