package caddie;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/** Calls a compiled answer for each request. See docs/reference/adding-a-language.md. */
final class Worker extends Requests {
  private final Path folder;
  /** A line for each signature: its class, its method, and its parameters' types. */
  private final List<String> signatures;
  private final Map<String, Object> instances = new HashMap<>();

  /** A new one has new static fields. It sees the language's library, and not the worker. */
  private final class AnswerLoader extends ClassLoader {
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

  private Worker(Path folder) throws IOException {
    this.folder = folder;
    signatures = Files.readAllLines(folder.resolve("signatures.txt"));
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Worker worker = new Worker(Path.of(arguments[0]));
    worker.replies.println("m0");
    worker.serveAll();
  }

  @Override
  void forget() {
    instances.clear();
    System.setOut(OUT);
  }

  @Override
  String call(StringTokenizer words) throws ReflectiveOperationException {
    String[] signature = signatures.get(Integer.parseInt(words.nextToken().substring(1))).split("\t");
    boolean isFresh = words.nextToken().equals("b1");
    boolean wantsValue = words.nextToken().equals("b1");
    boolean wantsArguments = words.nextToken().equals("b1");
    int take = Integer.parseInt(words.nextToken().substring(1));
    if (isFresh)
      forget();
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
