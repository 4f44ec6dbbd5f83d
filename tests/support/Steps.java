import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Runs Main on each input file under the JDK's debugger, and prints a line of steps for each run. */
public class Steps {
    public static class Runs {
        public static void main(String[] files) throws Exception {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            for (String file : files) {
                System.setIn(Files.newInputStream(Path.of(file)));
                try {
                    Class.forName("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
                } catch (java.lang.reflect.InvocationTargetException crash) {
                    // its steps end there
                }
            }
        }
    }

    static String shown(Value value) {
        if (value instanceof BooleanValue truth) return truth.value() ? "True" : "False";
        if (value instanceof ArrayReference row)
            return row.getValues().stream().map(Steps::shown).collect(Collectors.joining(",", "[", "]"));
        return value instanceof IntegerValue || value instanceof LongValue ? value.toString() : "None";
    }

    public static void main(String[] files) throws Exception {
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> how = connector.defaultArguments();
        how.get("main").setValue("Steps$Runs " + String.join(" ", files));
        VirtualMachine machine = connector.launch(how);
        var loading = machine.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter("Main");
        loading.enable();
        for (;;) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDisconnectEvent) return;
                if (event instanceof ClassPrepareEvent loaded)
                    for (Location line : loaded.referenceType().allLineLocations())
                        machine.eventRequestManager().createBreakpointRequest(line).enable();
                if (event instanceof BreakpointEvent step) {
                    Location at = step.location();
                    if (at.method().name().equals("main") && at.codeIndex() == 0) System.out.println();
                    StackFrame frame = step.thread().frame(0);
                    System.out.print("(" + at.lineNumber() + ", {");
                    frame.getValues(frame.visibleVariables()).forEach(
                        (variable, value) -> System.out.print("'" + variable.name() + "': '" + shown(value) + "', "));
                    System.out.print("}), ");
                }
            }
            events.resume();
        }
    }
}
