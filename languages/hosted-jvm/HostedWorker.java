package caddie;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.*;
import java.util.*;

/** Calls an answer through the Launcher beside this file. See docs/reference/adding-a-language.md. */
final class HostedWorker extends Requests {
  record Returned(Object value, boolean truthy) {}

  interface Function {
    Returned call(List<?> arguments, int rank);
  }

  private final String source;
  private Function function;

  private HostedWorker(String source) throws IOException { this.source = source; }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    new HostedWorker(Files.readString(Path.of(arguments[0]), Charset.defaultCharset())).serveAll();
  }

  @Override
  void forget() {
    function = null;
  }

  @Override
  String call(StringTokenizer words) throws ClassNotFoundException {
    var request = (Map<?, ?>) new Arguments(words).read(Arguments.ANY);
    if (function == null || request.containsKey("op") || Boolean.TRUE.equals(request.get("fresh")))
      function = Launcher.findFunction(source);
    if (request.containsKey("op")) {
      return function == null
          ? "m1 kfunctions l0"
          : "m1 kfunctions l1 m4 kname s kmin i0 kmax i" + Launcher.MOST_ARGUMENTS + " kuses l0";
    }
    var calls = (List<?>) request.get("calls");
    if (calls.size() != 1)
      throw new IllegalArgumentException("it cannot be curried");
    int rank = request.get("rank") instanceof BigInteger given ? given.intValue() : 0;
    Returned returned = function.call((List<?>) calls.get(0), rank);
    Results reply = new Results(Collections.emptySet());
    reply.add(returned.truthy ? "ktruthy b1 kvalue" : "ktruthy b0 kvalue");
    reply.addIfReadable(Boolean.TRUE.equals(request.get("ignore_value")) ? null : returned.value, -1);
    return "m2" + reply.words;
  }
}
