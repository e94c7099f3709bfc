package kata.driver;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;

/**
 * Runs beside a Java solution in its process. `protocol.rs` says what it reads and writes.
 *
 * <p>No lambda or stream is on the way to a pass: the first would add a third to the start.
 */
final class Main implements Runnable {
    /** Room for half a million plain frames. More would only make an endless recursion slow to find. */
    private static final long STACK_BYTES = 64L << 20;

    private final File classFolder;
    private final BufferedReader requests;
    private final Json setup;
    private final Output output;
    private List<Callee> entries;
    private List<Json> calls;
    /** A timed call that only read its arguments. They serve every round, since fresh ones empty the caches. */
    private Call lender;
    private boolean mayFindLender;

    private Main(File classFolder, InputStream input) throws IOException {
        this.classFolder = classFolder;
        requests = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        setup = Json.parse(requests.readLine());
        output = new Output(setup);
    }

    /** The solution's folder of classes comes before the usual arguments. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Main main = new Main(new File(args[0]), args[1].equals("-") ? System.in : new FileInputStream(args[1]));
        if (!main.setup.get("reply_file").exists()) {
            main.output.install();
        }
        Thread solution = new Thread(null, main, "solution", STACK_BYTES);
        solution.start();
        solution.join();
        System.exit(0);
    }

    @Override
    public void run() {
        for (Json request = setup; request != null; request = nextRequest()) {
            try {
                answer(request);
            } catch (Exception | Error error) {
                output.reply(new Thrown(error).failure());
            }
        }
    }

    private Json nextRequest() {
        try {
            String line = requests.readLine();
            return line == null ? null : Json.parse(line);
        } catch (IOException harnessIsGone) {
            return null;
        }
    }

    private void answer(Json request) throws ReflectiveOperationException, Refusal {
        Json time = request.get("time");
        output.dropsPrints = time.exists();
        if (time.exists()) {
            time(time.get("copies").index(), (Long) time.get("nanos").value());
        } else if (request.get("run").exists()) {
            calls = request.get("run").get("calls").items();
            lender = null;
            mayFindLender = calls.size() == 1;
            runCalls(request.get("run").get("counts_memory").value().equals(true) ? new Meter() : null);
        } else {
            entries = Entries.find(setup, classFolder);
            output.reply("\"ready\"");
        }
    }

    /** Memory is counted unless `meter` is null. */
    private void runCalls(Meter meter) throws ReflectiveOperationException, Refusal {
        Object instance = null;
        Stopwatch stopwatch = new Stopwatch();
        for (int index = 0; index < calls.size(); index++) {
            Call call = new Call(setup, entries, calls.get(index), instance, null);
            stopwatch.start();
            try {
                if (meter == null) {
                    call.invoke();
                } else {
                    meter.invoke(call);
                }
            } catch (InvocationTargetException error) {
                long nanos = stopwatch.stop();
                Thrown thrown = new Thrown(error);
                if (!thrown.isDeliberate(setup.get("source").text())) {
                    throw error;
                }
                output.reply("{\"error\":{\"error\":{\"raised\":" + thrown.describe() + "},\"nanos\":" + nanos + "}}");
                if (index == 0) {
                    return;
                }
                continue;
            }
            long nanos = stopwatch.stop();
            output.reply("\"stopped\"");
            instance = index == 0 ? call.result : instance;
            String memory = meter == null ? "" : meter.field();
            output.reply("{\"returned\":{\"answer\":" + call.answer() + ",\"nanos\":" + nanos + memory + "}}");
        }
    }

    private void time(int copies, long nanos) throws ReflectiveOperationException, Refusal {
        StringJoiner rounds = new StringJoiner(",", "{\"timed\":[", "]}");
        long started = System.nanoTime();
        do {
            rounds.add(Long.toString(timeRound(copies)));
        } while (System.nanoTime() - started < nanos);
        output.reply(rounds.toString());
    }

    private long timeRound(int copies) throws ReflectiveOperationException, Refusal {
        Call[] first = null;
        long nanos = 0;
        for (Json message : calls) {
            Call[] prepared = new Call[copies];
            for (int copy = 0; copy < copies; copy++) {
                prepared[copy] = new Call(setup, entries, message, first == null ? null : first[copy].result, lender);
            }
            long started = System.nanoTime();
            for (Call call : prepared) {
                call.invoke();
            }
            nanos += System.nanoTime() - started;
            first = first == null ? prepared : first;
        }
        if (mayFindLender && first[0].hasOnlyRead(new Call(setup, entries, calls.get(0), null, null))) {
            lender = first[0];
        }
        mayFindLender = false;
        return nanos;
    }
}
