package snailstone_;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;

/**
 * Runs a program that has probes in it, once for each task, and answers their calls. `rig.py` has the formats.
 * Each run gets a class loader of its own, so no static field outlives it.
 */
public final class Probe {
    private static final int WIDE = 13, LONG = 64, MOST_NOTES = 4 << 20, MOST_MISHAPS = 8;
    private static final long STACK = 256 << 20;
    private static final Pattern OUT_OF_BOUNDS = Pattern.compile("Index (-?\\d+) out of bounds for length (\\d+)");
    private static final Map<String, byte[]> classes = new HashMap<>();
    private static final Map<String, String> seen = new HashMap<>();
    private static final Map<Integer, String> mishaps = new LinkedHashMap<>();

    public static int[] choices;
    private static int[] lastIndex, lastLength;
    private static long[] indexedAt;
    private static long steps, mostSteps, clock;
    private static BitSet lines;
    private static StringBuilder notes; // null unless the run is watched
    private static boolean hasLeapt;
    private static String ending;

    private static final class Stop extends Error {
        Stop() { super(null, null, false, false); }
    }

    private static void end(String how) {
        if (ending == null) ending = how;
        mostSteps = 0;
        throw new Stop();
    }

    public static void exit(int code) { end(code == 0 ? "" : "crash"); }

    public static void ignore(Object value) {}

    public static int step(int line) {
        if (++steps > mostSteps || (notes != null && notes.length() > MOST_NOTES)) end("stopped");
        lines.set(line);
        hasLeapt = false;
        if (notes != null) note("step", line, "0");
        return line;
    }

    public static void leap(int line) {
        step(line);
        hasLeapt = true;
    }

    public static boolean test(int line, boolean outcome) {
        if (notes != null) note("test", line, outcome);
        return outcome;
    }

    public static void turn(int line) {
        step(line);
        if (notes != null) note("loop", line, true);
    }

    public static void leave(int line) {
        if (notes != null && !hasLeapt) note("loop", step(line), false);
    }

    public static <T> T at(int site, T array) {
        lastLength[site] = array == null ? -1 : java.lang.reflect.Array.getLength(array);
        return array;
    }

    public static int index(int site, int index) {
        lastIndex[site] = index;
        indexedAt[site] = ++clock;
        if (notes != null) note("index", site, index);
        return index;
    }

    public static int sum(int site, int left, char sign, int right) {
        long exact = sum(site, (long) left, sign, right);
        if (exact != (int) exact) mishap("overflow", site, exact, (int) exact);
        return (int) exact;
    }

    public static long sum(int site, long left, char sign, long right) {
        long value = sign == '+' ? left + right : sign == '-' ? left - right : left * right;
        double exact = sign == '+' ? (double) left + right : sign == '-' ? (double) left - right : (double) left * right;
        if (Math.abs(value - exact) > 1e18) mishap("overflow", site, exact, value);
        return value;
    }

    public static int grows(int site, int total, char sign, int more) { return (int) grows(site, total, sign, (long) more); }

    public static long grows(int site, int total, char sign, long more) {
        long exact = sum(site, (long) total, sign, more);
        if (exact != (int) exact) mishap("overflow", site, exact, (int) exact);
        return more;
    }

    public static double grows(int site, int total, char sign, double more) { return more; }

    public static void see(int line, String name, Object value) {
        if (notes == null) return;
        String shown = view(value, 0);
        if (!shown.equals(seen.put(name, shown))) note("set", line, "{\"" + name + "\":" + shown + "}");
    }

    private static void note(String kind, int place, Object value) {
        notes.append("[\"").append(kind).append("\",").append(place).append(',').append(value).append("],");
    }

    private static void mishap(String kind, int site, double value, long bound) {
        if (mishaps.size() < MOST_MISHAPS && !mishaps.containsKey(site))
            mishaps.put(site, "[\"" + kind + "\"," + site + "," + value + "," + bound + "]");
    }

    /** The start of a value as JSON, as `watcher.py` gives it. None of the program's own code is run. */
    private static String view(Object value, int depth) {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte
                || value instanceof Boolean) return value.toString();
        if (value instanceof Character || value instanceof String) return quoted(value.toString(), 20);
        if (value == null || depth > 2) return "null";
        boolean isOwn = value.getClass().getClassLoader() instanceof Loader && !value.getClass().isArray();
        if (isOwn || value.getClass().getName().equals("java.awt.Point")) return fields(value, depth);
        List<Object> items = new ArrayList<>();
        int most = depth > 0 ? WIDE : LONG;
        if (value.getClass().isArray()) {
            for (int at = 0; at < Math.min(most, Array.getLength(value)); at++) items.add(Array.get(value, at));
        } else if (value instanceof Collection) {
            for (Iterator<?> each = ((Collection<?>) value).iterator(); each.hasNext() && items.size() < most; )
                items.add(each.next());
        } else {
            return "null";
        }
        Object first = items.isEmpty() ? null : items.get(0);
        boolean isGrid = first != null && first.getClass().isArray() && Array.getLength(first) > WIDE;
        StringJoiner shown = new StringJoiner(",", "[", "]");
        for (Object item : items.subList(0, isGrid ? Math.min(WIDE, items.size()) : items.size()))
            shown.add(view(item, depth + 1));
        return shown.toString();
    }

    private static String fields(Object value, int depth) {
        StringJoiner shown = new StringJoiner(",", "{", "}");
        for (Field field : value.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                field.setAccessible(true);
                shown.add(quoted("." + field.getName(), 99) + ":" + view(field.get(value), depth + 1));
            } catch (ReflectiveOperationException | RuntimeException hidden) {
                // It is left out.
            }
        }
        return shown.toString();
    }

    private static String quoted(String text, int most) {
        StringBuilder shown = new StringBuilder("\"");
        for (char each : text.substring(0, Math.min(most, text.length())).toCharArray()) {
            if (each >= ' ' && each <= '~' && each != '"' && each != '\\') shown.append(each);
            else shown.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
        }
        return shown.append('"').toString();
    }

    private static final class Loader extends ClassLoader {
        final Path folder;

        Loader(Path folder) {
            super(ClassLoader.getSystemClassLoader().getParent());
            this.folder = folder;
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Probe.class.getName())) return Probe.class;
            try {
                if (!classes.containsKey(name))
                    classes.put(name, Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class")));
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, classes.get(name), 0, classes.get(name).length);
        }
    }

    private static void died(Throwable error) {
        if (ending != null) return;
        ending = "crash";
        Matcher told = OUT_OF_BOUNDS.matcher(String.valueOf(error.getMessage()));
        StackTraceElement[] calls = error.getStackTrace();
        if (!(error instanceof ArrayIndexOutOfBoundsException && told.matches() && calls.length > 0
                && classes.containsKey(calls[0].getClassName()))) return;
        // A cell is checked only once the value for it has been worked out, so it may not be the last index.
        int index = Integer.parseInt(told.group(1)), length = Integer.parseInt(told.group(2)), site = -1;
        for (int each = 0; each < lastIndex.length; each++)
            if (lastIndex[each] == index && lastLength[each] == length
                    && indexedAt[each] > (site < 0 ? 0 : indexedAt[site])) site = each;
        if (site >= 0) mishap("index", site, index, length);
    }

    /** Arguments: the folder of classes, the class with the main method, and how many slots and sites it has. */
    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        ThreadGroup threads = new ThreadGroup("main") {
            @Override public void uncaughtException(Thread thread, Throwable error) { died(error); }
        };
        for (String line; (line = requests.readLine()) != null; ) {
            StringJoiner reports = new StringJoiner(",", "[", "]");
            for (String task : line.equals("?") ? new String[0] : line.split(";"))
                reports.add(run(args, task.split(" "), threads));
            replies.println(reports);
            replies.flush();
        }
    }

    private static String run(String[] args, String[] task, ThreadGroup threads) throws Exception {
        mostSteps = Long.parseLong(task[1]);
        int mostOutput = Integer.parseInt(task[2]);
        notes = task[3].equals("1") ? new StringBuilder() : null;
        choices = new int[Integer.parseInt(args[2])];
        for (int at = 5; at < task.length; at += 2) choices[Integer.parseInt(task[at])] = Integer.parseInt(task[at + 1]);
        lastIndex = new int[Integer.parseInt(args[3])];
        lastLength = new int[lastIndex.length];
        indexedAt = new long[lastIndex.length];
        steps = 0;
        lines = new BitSet();
        ending = null;
        seen.clear();
        mishaps.clear();
        ByteArrayOutputStream output = new ByteArrayOutputStream() {
            @Override public synchronized void write(byte[] bytes, int from, int count) {
                if (size() > mostOutput) end("output_limit");
                if (ending == null) super.write(bytes, from, count);
            }
        };
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(Paths.get(task[0]))));
        System.setOut(new PrintStream(output, true, "UTF-8"));
        System.setErr(new PrintStream(new OutputStream() { @Override public void write(int each) {} }));
        new Thread(threads, () -> {
            try {
                Method main = new Loader(Paths.get(args[0])).loadClass(args[1]).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable error) {
                died(error.getCause() == null ? error : error.getCause());
            }
        }, "main", STACK).start();
        for (Thread[] alive = new Thread[1]; threads.enumerate(alive) > 0; ) alive[0].join();
        String noted = notes == null || notes.length() == 0 ? "" : notes.substring(0, notes.length() - 1);
        return "{\"ending\":\"" + (ending == null ? "" : ending) + "\",\"steps\":" + steps
                + ",\"lines\":" + Arrays.toString(lines.stream().toArray()) + ",\"mishaps\":" + mishaps.values()
                + ",\"notes\":[" + noted + "],\"output\":" + quoted(output.toString("UTF-8"), mostOutput) + "}";
    }
}
