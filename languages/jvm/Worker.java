package caddie;

import java.io.*;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import sun.misc.Signal;

/** Calls the answer for each request. See docs/reference/adding-a-language.md. */
final class Worker {
  private static final String TIMEOUT = "m1 ktimeout b1";
  private static final String ANSWERS_CLASS = "c[0-9]+[.].*";
  private static final long STACK_BYTES = 64 << 20;
  private static final PrintStream OUT = System.out;
  private static final ClassLoadingMXBean CLASSES = ManagementFactory.getClassLoadingMXBean();
  /** Code that is stopped in one of these could leave the JDK itself broken. */
  private static final List<String> DELICATE = List.of("java.lang.invoke.", "java.lang.ClassLoader",
      "java.io.", "java.util.concurrent.", "jdk.internal.loader.", "sun.");

  private static Path folder;
  /** A line for each signature: its class, its method, and its parameters' types. */
  private static List<String> signatures;
  private static final Map<String, Object> instances = new HashMap<>();
  private static volatile BlockingQueue<String> outcome = new LinkedBlockingQueue<>();

  /** A new one has new static fields. It sees the language's library, and not the worker. */
  private static final class AnswerLoader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
      if (name.startsWith("caddie."))
        throw new ClassNotFoundException(name);
      return super.loadClass(name, resolves);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        byte[] code = Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class"));
        return defineClass(name, code, 0, code.length);
      } catch (IOException absent) {
        throw new ClassNotFoundException(name);
      }
    }
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    folder = Path.of(arguments[0]);
    signatures = Files.readAllLines(folder.resolve("signatures.txt"));
    Signal.handle(new Signal("INT"), signal -> outcome.add(TIMEOUT));
    Runtime.getRuntime().addShutdownHook(new Thread(OUT::flush));
    var requests = new BufferedReader(new FileReader("/proc/self/fd/3"));
    var replies = new PrintStream(new FileOutputStream("/proc/self/fd/4"));
    replies.println("m0");
    for (String request; (request = requests.readLine()) != null;) {
      String reply = serve(request);
      OUT.flush();
      replies.println(reply);
    }
    Runtime.getRuntime().halt(0);
  }

  private static String serve(String request) throws InterruptedException {
    BlockingQueue<String> reply = outcome = new LinkedBlockingQueue<>();
    Thread caller = new Thread(null, () -> reply.add(replyTo(request)), "main", STACK_BYTES);
    caller.start();
    String first = reply.take();
    if (first.equals(TIMEOUT)) {
      if (!stops(caller))
        Runtime.getRuntime().halt(1);
      instances.clear();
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

  private static String replyTo(String request) {
    try {
      return call(new StringTokenizer(request));
    } catch (Throwable caught) {
      Throwable raised = caught instanceof InvocationTargetException ? caught.getCause() : caught;
      if (raised instanceof ThreadDeath)
        return TIMEOUT;
      return "m1 kerror " + Results.textWord(Results.describe(raised));
    }
  }

  private static String call(StringTokenizer words) throws ReflectiveOperationException {
    String[] signature = signatures.get(Integer.parseInt(words.nextToken().substring(1))).split("\t");
    boolean isFresh = words.nextToken().equals("b1");
    boolean wantsValue = words.nextToken().equals("b1");
    boolean wantsArguments = words.nextToken().equals("b1");
    int take = Integer.parseInt(words.nextToken().substring(1));
    if (isFresh) {
      instances.clear();
      System.setOut(OUT);
    }
    Object answer = instances.get(signature[0]);
    if (answer == null) {
      answer = new AnswerLoader().loadClass(signature[0]).getConstructor().newInstance();
      instances.put(signature[0], answer);
    }

    Arguments reader = new Arguments(words);
    Object[] arguments = new Object[signature.length - 2];
    for (int i = 0; i < arguments.length; ++i) arguments[i] = reader.read(signature[i + 2]);
    Object value =
        answer.getClass().getMethod(signature[1], Object[].class).invoke(answer, (Object) arguments);

    Results reply = new Results(reader.givenAsText);
    reply.add(Boolean.TRUE.equals(value) ? "ktruthy b1 kvalue" : "ktruthy b0 kvalue");
    boolean hasMore = reply.addIfReadable(wantsValue ? value : null, take);
    reply.add(
        (hasMore ? "kmore b1" : "kmore b0") + " karguments l" + (wantsArguments ? arguments.length : 0));
    for (int i = 0; wantsArguments && i < arguments.length; ++i) reply.addIfReadable(arguments[i], -1);
    return "m4" + reply.words;
  }
}
