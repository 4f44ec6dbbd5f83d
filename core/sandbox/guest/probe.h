/* Included before a C or C++ program that has probes in it. It declares no name but its own; probe.c has the rest. */
#ifdef __cplusplus
extern "C" {
#endif
extern int snailstone_choices[], snailstone_is_watched;
int snailstone_step(int line);
void snailstone_leap(int line), snailstone_turn(int line), snailstone_leave(int line), snailstone_fell(int site);
int snailstone_test(int line, int outcome);
long long snailstone_index(int site, long long index, long long length);
void snailstone_compare(int site, long long value, double exact);
void snailstone_name(int line, const char *name), snailstone_named(void);
void snailstone_say(const char *json), snailstone_close(const char *bracket);
void snailstone_number(long long value), snailstone_letters(const char *letters, long long count);
#ifdef __cplusplus
}
#define SNAILSTONE_AUTO auto
#else
#define SNAILSTONE_AUTO __auto_type
#define snailstone_show(value, depth) \
    _Generic((value), char: snailstone_letters((const char *) &(value), 1), default: snailstone_number(value))
#endif

#define SNAILSTONE_WORKED(left, sign, right) (sign == '+' ? left + right : sign == '-' ? left - right : left * right)
#define snailstone_sum(site, left, sign, right) ({ \
    SNAILSTONE_AUTO snailstone_left = left; SNAILSTONE_AUTO snailstone_right = right; \
    SNAILSTONE_AUTO snailstone_value = SNAILSTONE_WORKED(snailstone_left, sign, snailstone_right); \
    snailstone_compare(site, snailstone_value, SNAILSTONE_WORKED((double) snailstone_left, sign, snailstone_right)); \
    snailstone_value; })
#define snailstone_grows(site, total, sign, more) ({ \
    SNAILSTONE_AUTO snailstone_more = more + 0; \
    snailstone_compare(site, (int) SNAILSTONE_WORKED(total, sign, snailstone_more), \
                       SNAILSTONE_WORKED((double) total, sign, snailstone_more)); \
    snailstone_more; })

/* An array is walked here, since one of a variable length fits no template. The sizes are watcher.py's. */
#define SNAILSTONE_LENGTH(row) ((long long) (sizeof(row) / sizeof((row)[0])))
#define SNAILSTONE_EACH(at, row, most, show) { \
    snailstone_say("["); \
    for (int at = 0; at < (most) && at < SNAILSTONE_LENGTH(row); at++) { show; snailstone_say(","); } \
    snailstone_close("]"); }
#define SNAILSTONE_ROWS(grid) (SNAILSTONE_LENGTH(grid[0]) > 13 ? 13 : 64)
#define SNAILSTONE_SEE(line, name, show) \
    if (snailstone_is_watched) { snailstone_name(line, name); show; snailstone_named(); }
#define snailstone_see0(line, name, value) SNAILSTONE_SEE(line, name, snailstone_show(value, 0))
#define snailstone_see1(line, name, row) SNAILSTONE_SEE(line, name, \
    SNAILSTONE_EACH(snailstone_i, row, 64, snailstone_show(row[snailstone_i], 1)))
#define snailstone_see2(line, name, grid) SNAILSTONE_SEE(line, name, \
    SNAILSTONE_EACH(snailstone_i, grid, SNAILSTONE_ROWS(grid), \
    SNAILSTONE_EACH(snailstone_j, grid[0], 13, snailstone_show(grid[snailstone_i][snailstone_j], 2))))
#define snailstone_see3(line, name, cube) SNAILSTONE_SEE(line, name, \
    SNAILSTONE_EACH(snailstone_i, cube, SNAILSTONE_ROWS(cube), SNAILSTONE_EACH(snailstone_j, cube[0], 13, \
    SNAILSTONE_EACH(snailstone_k, cube[0][0], 13, snailstone_show(cube[snailstone_i][snailstone_j][snailstone_k], 3)))))

#ifdef __cplusplus
/* What a type can do is found by trying it, so that no header is needed. */
#define SNAILSTONE_CAN(name, trial) \
    template <class T> constexpr auto name(T *value) -> decltype((void) (trial), true) { return true; } \
    constexpr bool name(...) { return false; }
template <class T> struct snailstone_adaptor : T {
    static auto &of(const T &queue) { return queue.*&snailstone_adaptor::c; }
};
SNAILSTONE_CAN(snailstone_is_whole, *value % 1)
SNAILSTONE_CAN(snailstone_is_text, value->c_str())
SNAILSTONE_CAN(snailstone_is_pair, value->second)
SNAILSTONE_CAN(snailstone_is_list, value->begin())
SNAILSTONE_CAN(snailstone_is_queue, (typename T::container_type *) 0)
SNAILSTONE_CAN(snailstone_is_struct, value->snailstone_fields())

inline void snailstone_show(bool value, int) { snailstone_say(value ? "true" : "false"); }
inline void snailstone_show(char value, int) { snailstone_letters(&value, 1); }
template <class T> void snailstone_show(const T &value, int depth) {
    constexpr const T *kind = nullptr;
    if constexpr (snailstone_is_struct(kind)) {
        snailstone_say("{"), value.snailstone_fields(), snailstone_close("}");
    } else if constexpr (snailstone_is_text(kind)) {
        snailstone_letters(value.c_str(), value.size());
    } else if constexpr (snailstone_is_queue(kind)) {
        snailstone_show(snailstone_adaptor<T>::of(value), depth);
    } else if constexpr (snailstone_is_list(kind)) {
        int left = depth ? 13 : 64;
        snailstone_say("[");
        for (auto at = value.begin(); at != value.end() && left--; ++at)
            snailstone_show(*at, depth + 1), snailstone_say(",");
        snailstone_close("]");
    } else if constexpr (snailstone_is_pair(kind)) {
        snailstone_say("["), snailstone_show(value.first, depth + 1), snailstone_say(",");
        snailstone_show(value.second, depth + 1), snailstone_say("]");
    } else if constexpr (snailstone_is_whole(kind) && !__is_class(T)) {
        snailstone_number(value);
    } else {
        snailstone_say("null");
    }
}
template <class T> void snailstone_field(const char *name, const T &value) {
    snailstone_say("\""), snailstone_say(name), snailstone_say("\":"), snailstone_show(value, 2), snailstone_say(",");
}

template <class T> struct snailstone_row {
    int site;
    T &cells;
    decltype(auto) operator[](long long index) {
        if constexpr (snailstone_is_list((T *) nullptr)) return cells[snailstone_index(site, index, cells.size())];
        else return cells[snailstone_index(site, index, -1)];
    }
};
template <class T> snailstone_row<T> snailstone_at(int site, T &cells) { return {site, cells}; }
#endif
