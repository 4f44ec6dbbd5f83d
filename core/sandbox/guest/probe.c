/* Answers the probes in a C or C++ program, and runs it once for each task. `rig.py` has the formats.
 * A confined program can't fork, so each run ends by starting the program again in its own place.
 * Windows can't do that either: there each run is a process. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "probe.h"

#define MOST_NOTES (4 << 20)
#define ROOM (1 << 16) /* for one more value */
#define MOST_MISHAPS 8
#define REPORTS 100 /* a copy of standard output, which a program may close */

int snailstone_choices[SNAILSTONE_SLOTS + 1], snailstone_is_watched;

/* On the heap, and so away from the arrays that the program may overrun. */
static struct {
    long long steps, most_steps, most_output, output_start, next_task;
    FILE *report;
    int has_ended, has_leapt, noted, named_at, value_at, mishaps, mishap_sites[MOST_MISHAPS];
    unsigned name, names[1024], values[1024];
    char buffer[ROOM], lines[SNAILSTONE_LINES + 1], mishap_list[MOST_MISHAPS * 400], notes[MOST_NOTES + ROOM];
} *run;

/* The heap may be damaged by now. A second fault ends the process, and the next task gets a new one. */
static void end(const char *how) {
    FILE *report = run->report;
    if (run->has_ended++) _exit(0);
    if (run->noted && run->notes[run->noted - 1] == ',') run->notes[--run->noted] = 0;
    fprintf(report, "\036{\"ending\":\"%s\",\"steps\":%lld,\"lines\":[0", how, run->steps);
    for (int line = 1; line <= SNAILSTONE_LINES; line++)
        if (run->lines[line]) fprintf(report, ",%d", line);
    fprintf(report, "],\"mishaps\":[%s],\"notes\":[%s]}\036", run->mishap_list, run->notes);
    fflush(report);
#ifndef _WIN32
    char place[32];
    struct itimerval never = {{0, 0}, {0, 0}};
    setitimer(ITIMER_PROF, &never, 0);
    snprintf(place, sizeof place, "%lld", run->next_task);
    setenv("SNAILSTONE_TASK", place, 1);
    for (int file = 3; file < 16; file++) close(file);
    execl(SNAILSTONE_BINARY, SNAILSTONE_BINARY, (char *) 0);
#endif
    _exit(0);
}

static void finish(void) {
    fflush(stdout);
    end("");
}

static void interrupted(int number) {
    if (run->named_at) run->notes[run->noted = run->named_at] = 0; /* half a value */
#ifndef _WIN32
    if (number == SIGPROF) end("stopped");
#endif
    end("crash");
}

static void catch_signals(long milliseconds) {
#ifdef _WIN32
    signal(SIGSEGV, interrupted), signal(SIGABRT, interrupted), signal(SIGFPE, interrupted);
#else
    const int numbers[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGPROF};
    stack_t stack = {.ss_sp = malloc(1 << 17), .ss_size = 1 << 17};
    struct sigaction action = {.sa_handler = interrupted, .sa_flags = SA_ONSTACK | SA_NODEFER};
    struct itimerval once = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
    sigaltstack(&stack, 0);
    for (unsigned at = 0; at < sizeof numbers / sizeof *numbers; at++) sigaction(numbers[at], &action, 0);
    setitimer(ITIMER_PROF, &once, 0);
#endif
}

__attribute__((constructor(101))) static void start(void) {
    const char *place = getenv("SNAILSTONE_TASK");
    char input[99];
    long milliseconds;
    int slot, choice;
    FILE *tasks = fopen(SNAILSTONE_TASKS, "rb");
    run = calloc(1, sizeof *run);
    place ? dup2(REPORTS, 1) : dup2(1, REPORTS);
    setvbuf(run->report = fdopen(REPORTS, "wb"), run->buffer, _IOFBF, ROOM);
    fseek(tasks, place ? atol(place) : 0, SEEK_SET);
    if (fscanf(tasks, "%98s %lld %lld %d %ld", input, &run->most_steps, &run->most_output, &snailstone_is_watched,
               &milliseconds) != 5) _exit(0);
    while (fscanf(tasks, "%d %d", &slot, &choice) == 2) snailstone_choices[slot] = choice;
    run->next_task = ftell(tasks) + 1;
    fclose(tasks);
    if (!freopen(input, "r", stdin)) _exit(1);
    run->output_start = lseek(1, 0, SEEK_CUR);
    catch_signals(milliseconds);
    atexit(finish);
}

void snailstone_say(const char *json) {
    int count = strlen(json);
    if (run->noted + count >= MOST_NOTES + ROOM) interrupted(0);
    memcpy(run->notes + run->noted, json, count + 1);
    run->noted += count;
}

void snailstone_close(const char *bracket) {
    run->noted -= run->notes[run->noted - 1] == ',';
    snailstone_say(bracket);
}

void snailstone_number(long long value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%lld", value);
    snailstone_say(digits);
}

void snailstone_letters(const char *letters, long long count) {
    snailstone_say("\"");
    for (int at = 0; at < count && at < 20; at++) {
        char letter[8];
        snprintf(letter, sizeof letter, "\\u%04x", (unsigned char) letters[at]);
        snailstone_say(letter);
    }
    snailstone_say("\"");
}

static void note(const char *kind, int place, long long value) {
    if (!snailstone_is_watched) return;
    char noted[80];
    snprintf(noted, sizeof noted, "[\"%s\",%d,%lld],", kind, place, value);
    snailstone_say(noted);
}

static unsigned hash(const char *text) {
    unsigned mixed = 5381;
    while (*text) mixed = mixed * 16777619 ^ *text++;
    return mixed;
}

void snailstone_name(int line, const char *name) {
    run->named_at = run->noted, run->name = hash(name);
    snailstone_say("[\"set\","), snailstone_number(line), snailstone_say(",{\""), snailstone_say(name);
    snailstone_say("\":");
    run->value_at = run->noted;
}

/* A value that is as it was is taken back. */
void snailstone_named(void) {
    unsigned at = run->name % 1024, value = hash(run->notes + run->value_at);
    if (run->names[at] == run->name && run->values[at] == value) run->notes[run->noted = run->named_at] = 0;
    else snailstone_say("}],");
    run->names[at] = run->name, run->values[at] = value, run->named_at = 0;
}

static void mishap(const char *kind, int site, double value, long long bound) {
    for (int at = 0; at < run->mishaps; at++)
        if (run->mishap_sites[at] == site) return;
    if (run->mishaps == MOST_MISHAPS) return;
    char *list_end = run->mishap_list + strlen(run->mishap_list);
    sprintf(list_end, "%s[\"%s\",%d,%.17g,%lld]", run->mishaps ? "," : "", kind, site, value, bound);
    run->mishap_sites[run->mishaps++] = site;
}

int snailstone_step(int line) {
    if (++run->steps > run->most_steps || run->noted > MOST_NOTES) end("stopped");
    if (run->steps % 1024 == 0 && lseek(1, 0, SEEK_CUR) - run->output_start > run->most_output) end("output_limit");
    run->lines[line] = 1, run->has_leapt = 0;
    note("step", line, 0);
    return line;
}

void snailstone_leap(int line) {
    snailstone_step(line);
    run->has_leapt = 1;
}

int snailstone_test(int line, int outcome) {
    note("test", line, outcome);
    return outcome;
}

void snailstone_turn(int line) { note("loop", snailstone_step(line), 1); }

void snailstone_leave(int line) {
    if (!run->has_leapt) note("loop", snailstone_step(line), 0);
}

/* An index that is out of range is let through, as it is in the program itself. */
long long snailstone_index(int site, long long index, long long length) {
    if (length >= 0 && (index < 0 || index >= length)) mishap("index", site, index, length);
    note("index", site, index);
    return index;
}

void snailstone_compare(int site, long long value, double exact) {
    if (value - exact > 1e9 || exact - value > 1e9) mishap("overflow", site, exact, value);
}

void snailstone_fell(int site) { mishap("no_return", site, 0, 0); }
