package caddie;

import java.io.*;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.util.*;
import java.util.concurrent.*;
import sun.misc.Signal;

/** Serves the supervisor's requests, each in a thread that an interrupt stops. */
abstract class Requests {
  private static final String TIMEOUT = "m1 ktimeout b1";
  private static final String ANSWERS_CLASS = "c[0-9]+[.].*";
  private static final long STACK_BYTES = 64 << 20;
  private static final ClassLoadingMXBean CLASSES = ManagementFactory.getClassLoadingMXBean();
  /** Code that is stopped in one of these could leave the JDK itself broken. */
  private static final List<String> DELICATE = List.of("java.lang.invoke.", "java.lang.ClassLoader",
      "java.io.", "java.util.concurrent.", "jdk.internal.loader.", "sun.");
  static final PrintStream OUT = System.out;

  final PrintStream replies;
  private volatile BlockingQueue<String> outcome = new LinkedBlockingQueue<>();

  Requests() throws IOException {
    replies = new PrintStream(new FileOutputStream("/proc/self/fd/4"));
    Signal.handle(new Signal("INT"), signal -> outcome.add(TIMEOUT));
    Runtime.getRuntime().addShutdownHook(new Thread(OUT::flush));
  }

  /** Gives the reply's words. */
  abstract String call(StringTokenizer words) throws Exception;

  /** Drops the answer's state, which a stopped call may have left broken. */
  abstract void forget();

  void serveAll() throws IOException, InterruptedException {
    var requests = new BufferedReader(new FileReader("/proc/self/fd/3"));
    for (String request; (request = requests.readLine()) != null;) {
      String reply = serve(request);
      OUT.flush();
      replies.println(reply);
    }
    Runtime.getRuntime().halt(0);
  }

  private String serve(String request) throws InterruptedException {
    BlockingQueue<String> reply = outcome = new LinkedBlockingQueue<>();
    Thread caller = new Thread(null, () -> reply.add(replyTo(request)), "main", STACK_BYTES);
    caller.start();
    String first = reply.take();
    if (first.equals(TIMEOUT)) {
      if (!stops(caller))
        Runtime.getRuntime().halt(1);
      forget();
    }
    return first;
  }

  private static boolean isDelicate(Thread thread) {
    for (StackTraceElement frame : thread.getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>") && !frame.getClassName().matches(ANSWERS_CLASS))
        return true;
      for (String prefix : DELICATE) {
        if (frame.getClassName().startsWith(prefix))
          return true;
      }
    }
    return false;
  }

  /** Whether it ended and did no harm. If this takes long, the supervisor replaces the worker. */
  @SuppressWarnings({"deprecation", "removal"})
  private static boolean stops(Thread caller) throws InterruptedException {
    while (isDelicate(caller)) caller.join(1);
    long loaded = CLASSES.getTotalLoadedClassCount();
    try {
      caller.stop();
    } catch (UnsupportedOperationException sinceJava20) {
      return false;
    }
    caller.join();
    return loaded == CLASSES.getTotalLoadedClassCount();
  }

  private String replyTo(String request) {
    try {
      return call(new StringTokenizer(request));
    } catch (Throwable caught) {
      Throwable raised = caught instanceof InvocationTargetException ? caught.getCause() : caught;
      if (raised instanceof ThreadDeath)
        return TIMEOUT;
      return "m1 kerror " + Results.textWord(Results.describe(raised));
    }
  }
}
