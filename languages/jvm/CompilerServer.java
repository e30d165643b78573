package caddie;

import java.io.*;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/**
 * Keeps a slow compiler warm for jvm_builder.py. A request is a line: "compile" and the compiler's
 * arguments, or "methods" and a folder of classes. The reply is any number of lines and then an empty one.
 * Tabs part the fields of each.
 */
abstract class CompilerServer {
  private static final PrintStream replies = System.out;

  /** Must `say` the file, "error", the line and the message of each error. */
  abstract void compile(String[] arguments) throws IOException;

  final void serve() throws IOException, ClassNotFoundException {
    System.setOut(System.err);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = requests.readLine()) != null; replies.println()) {
      String[] words = line.split("\t");
      if (words[0].equals("compile"))
        compile(Arrays.copyOfRange(words, 1, words.length));
      else
        listMethods(Path.of(words[1]));
    }
    Runtime.getRuntime().halt(0);
  }

  static void say(String subject, String kind, Object... fields) {
    StringJoiner line = new StringJoiner("\t").add(subject).add(kind);
    for (Object field : fields) line.add(field.toString().replaceAll("[\t\r\n]", "\f"));
    replies.println(line);
  }

  /** The class, name and result of each that starts a program or gives a function's result. */
  private void listMethods(Path folder) throws IOException, ClassNotFoundException {
    ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    for (Object file : Files.walk(folder).sorted().toArray()) {
      String path = folder.relativize((Path) file).toString();
      if (!path.endsWith(".class"))
        continue;
      String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
      for (Method method : Class.forName(name, false, loader).getMethods()) {
        if (isMain(method) || method.getName().startsWith("$result"))
          say(name, method.getName(), method.getGenericReturnType().getTypeName());
      }
    }
  }

  private static boolean isMain(Method method) {
    return method.getName().equals("main") && Modifier.isStatic(method.getModifiers())
        && method.getReturnType() == void.class
        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
  }
}
