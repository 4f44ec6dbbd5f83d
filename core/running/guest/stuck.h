/* Included before a program that is built with the sanitizers: after a second it aborts, which prints where it was. */
#ifdef __cplusplus
extern "C" {
#endif
unsigned snailstone_alarm(unsigned) __asm__("alarm");
void (*snailstone_signal(int, void (*)(int)))(int) __asm__("signal");
void snailstone_abort(int) __asm__("abort");
const char *__asan_default_options(void) { return "handle_abort=1:detect_leaks=0:handle_sigill=1"; }
__attribute__((constructor)) static void snailstone_start(void) {
    snailstone_signal(14, snailstone_abort);
    snailstone_alarm(1);
}
#ifdef __cplusplus
}
#endif
