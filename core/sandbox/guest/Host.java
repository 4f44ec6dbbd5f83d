package snailstone_;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/**
 * Keeps a JVM warm. Each case gets a class loader of its own, so no static field outlives it.
 * A request is a line of Base64; its answer is the exit code, how many writes the output took, the output and the errors.
 */
public final class Host {
    private static final int FLOODED = -1000;
    private static final long LONGEST = 300_000; // milliseconds; only matters if whoever asked was killed
    private static volatile Case current;

    private static final class Exit extends Error {}

    private static final class Case extends ThreadGroup {
        final ByteArrayOutputStream output, errors;
        volatile Integer code;
        int writes; // in a JVM of its own, each would be a system call

        Case(int limit) {
            super("main");
            output = new ByteArrayOutputStream() {
                @Override public synchronized void write(byte[] bytes, int from, int count) {
                    if (size() > limit) end(FLOODED);
                    writes++;
                    if (code == null) super.write(bytes, from, count);
                }
            };
            errors = new ByteArrayOutputStream() {
                @Override public synchronized void write(byte[] bytes, int from, int count) {
                    if (size() > 1 << 20) reset();
                    super.write(bytes, from, count);
                }
            };
        }

        void end(int exitCode) {
            if (code == null) code = exitCode;
            throw new Exit();
        }

        @Override public void uncaughtException(Thread thread, Throwable error) {
            if (!(error instanceof Exit)) super.uncaughtException(thread, error);
        }
    }

    /** Stands in for System.exit, which would end the warm JVM. */
    public static void exit(int code) {
        if (current == null) System.exit(code);
        current.end(code);
    }

    /** Arguments: the class with the main method, and the most bytes that it may print. */
    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        Base64.Encoder encoder = Base64.getEncoder();
        for (String line; (line = requests.readLine()) != null; ) {
            if (line.equals("?")) { // asks whether the JVM is up
                replies.println();
                continue;
            }
            Case run = current = new Case(Integer.parseInt(args[1]));
            System.setIn(new ByteArrayInputStream(Base64.getDecoder().decode(line)));
            System.setOut(new PrintStream(run.output, true, "UTF-8"));
            System.setErr(new PrintStream(run.errors, true, "UTF-8"));
            try (URLClassLoader loader = loader()) {
                new Thread(run, () -> callMain(loader, args[0], run), "main").start();
                for (Thread[] alive = new Thread[1]; run.enumerate(alive) > 0; ) {
                    alive[0].join(LONGEST);
                    if (alive[0].isAlive()) Runtime.getRuntime().halt(1);
                }
            }
            replies.println((run.code == null ? 0 : run.code) + " " + run.writes
                    + " " + encoder.encodeToString(run.output.toByteArray())
                    + " " + encoder.encodeToString(run.errors.toByteArray()));
            replies.flush();
        }
    }

    private static URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {new File(".").toURI().toURL()}, ClassLoader.getSystemClassLoader().getParent()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.equals(Host.class.getName()) ? Host.class : super.findClass(name);
            }
        };
    }

    private static void callMain(ClassLoader loader, String name, Case run) {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable error) {
            if (run.code != null) return;
            (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
            run.code = 1;
        }
    }
}
