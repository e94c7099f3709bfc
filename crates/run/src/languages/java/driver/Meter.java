package kata.driver;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the heap that the calls of one request allocate, garbage included. */
final class Meter {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final long[] ids = threads.getAllThreadIds();
    private final long threadsStarted = threads.getTotalStartedThreadCount();
    private long bytes;
    /** A field, so that the compiler cannot leave the box out. */
    private Object box;

    /** Makes the call. The box in which reflection returns a number is not the solution's. */
    void invoke(Call call) throws ReflectiveOperationException {
        long before = allocated();
        try {
            call.invoke();
        } finally {
            bytes += allocated() - before;
        }
        if (call.returnsPrimitive()) {
            before = allocated();
            box = boxAgain(call.result);
            bytes -= allocated() - before;
        }
    }

    /** The field that it adds to a reply. There is none once a thread has come or gone, uncounted. */
    String field() {
        boolean isComplete = threads.isThreadAllocatedMemoryEnabled()
                && threads.getTotalStartedThreadCount() == threadsStarted
                && threads.getThreadCount() == ids.length;
        return isComplete ? ",\"peak_bytes\":" + Math.max(bytes, 0) : "";
    }

    private long allocated() {
        long sum = 0;
        for (long id : ids) {
            sum += threads.getThreadAllocatedBytes(id);
        }
        return sum;
    }

    private static Object boxAgain(Object result) {
        if (result instanceof Integer number) {
            return number.intValue();
        } else if (result instanceof Long number) {
            return number.longValue();
        } else if (result instanceof Double number) {
            return number.doubleValue();
        }
        return result;
    }
}
