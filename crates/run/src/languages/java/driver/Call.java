package kata.driver;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

/** One call with its arguments decoded, so that only `invoke` is on the clock. */
final class Call {
    Object result;
    private final Json setup;
    private final Json message;
    private final Callee callee;
    /** The second function of a round trip, or null. */
    private final Callee undo;
    private final Object receiver;
    private final Object undoReceiver;
    private final Decoder decoder;
    private final Object[] args;
    private Object undone;

    /**
     * A method of a class challenge needs its `instance`. Any other gets a new object.
     * The arguments are those of `lender`, unless that is null.
     */
    Call(Json setup, List<Callee> entries, Json message, Object instance, Call lender)
            throws ReflectiveOperationException, Refusal {
        this.setup = setup;
        this.message = message;
        callee = entries.get(message.get("entry").index());
        receiver = callee.receiver(instance);
        undo = setup.get("kind").text().equals("round_trip") ? entries.get(1) : null;
        undoReceiver = undo == null ? null : undo.receiver(receiver);
        decoder = new Decoder(setup.get("classes"), message.get("nodes").items());
        args = lender == null ? decodeArguments() : lender.args;
    }

    private Object[] decodeArguments() throws ReflectiveOperationException, Refusal {
        Object[] decoded = new Object[callee.params().size()];
        for (int index = 0; index < decoded.length; index++) {
            try {
                Json data = message.get("args").get(index);
                decoded[index] = decoder.argument(data, callee.params().get(index).getParameterizedType());
            } catch (IllegalArgumentException mismatch) {
                String why = Json.quote(String.valueOf(mismatch.getMessage()));
                throw Refusal.failed("argument_mismatch", "{\"argument\":" + index + ",\"message\":" + why + "}");
            }
        }
        return decoded;
    }

    /** Whether its arguments are still those of `fresh`, the same call before it is made. */
    boolean hasOnlyRead(Call fresh) {
        return decoder.nodes.length == 0 && Arrays.deepEquals(args, fresh.args);
    }

    boolean returnsPrimitive() {
        return callee.code() instanceof Method method && method.getReturnType().isPrimitive();
    }

    void invoke() throws ReflectiveOperationException {
        result = callee.invoke(receiver, args);
        if (undo != null) {
            undone = undo.invoke(undoReceiver, new Object[] {result});
        }
    }

    /** What the call left behind. */
    String answer() throws IllegalAccessException {
        Encoder encoder = new Encoder(setup.get("classes"));
        if (setup.get("tracks_nodes").value().equals(true)) {
            for (int row = 0; row < decoder.nodes.length; row++) {
                encoder.addRow(decoder.nodes[row], message.get("nodes").get(row).get(0).text());
            }
        }
        Json entry = setup.get("entries").get(message.get("entry").index());
        Json inPlace = setup.get("in_place");
        String returned = encoder.answer(result, entry.get("returns"));
        String argument = "null";
        if (undo != null) {
            argument = returned;
            returned = encoder.answer(undone, setup.get("entries").get(1).get("returns"));
        } else if (inPlace.exists()) {
            argument = encoder.answer(args[inPlace.index()], entry.get("params").get(inPlace.index()));
        }
        return "{\"result\":" + returned + ",\"argument\":" + argument + ",\"nodes\":" + encoder.rows() + "}";
    }
}
