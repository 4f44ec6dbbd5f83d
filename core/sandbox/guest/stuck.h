/* Included before a program that is built with the sanitizers: after a second of CPU it aborts, which prints where it was. */
/* The C library's functions get other names, so that none clashes with the program's. macOS puts _ before a symbol. */
#define SNAILSTONE_TEXT(text) #text
#define SNAILSTONE_SYMBOL(prefix, name) __asm__(SNAILSTONE_TEXT(prefix) name)
#ifdef __cplusplus
extern "C" {
#endif
int snailstone_timer(int, const long *, long *) SNAILSTONE_SYMBOL(__USER_LABEL_PREFIX__, "setitimer");
void (*snailstone_signal(int, void (*)(int)))(int) SNAILSTONE_SYMBOL(__USER_LABEL_PREFIX__, "signal");
void snailstone_abort(int) SNAILSTONE_SYMBOL(__USER_LABEL_PREFIX__, "abort");
/* A frame is only its file and line: the names of templates would push the program's own out of what is kept. */
const char *__asan_default_options(void) {
    return "handle_abort=1:detect_leaks=0:handle_sigill=1:stack_trace_format='#%n %S'";
}
__attribute__((constructor)) static void snailstone_start(void) {
    static const long once_after_a_second[4] = {0, 0, 1, 0};
    snailstone_signal(27 /* SIGPROF */, snailstone_abort);
    snailstone_timer(2 /* ITIMER_PROF */, once_after_a_second, 0);
}
#ifdef __cplusplus
}
#endif
