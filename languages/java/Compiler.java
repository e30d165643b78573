package caddie;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

final class Compiler extends CompilerServer {
  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);

  public static void main(String[] none) throws Exception { new Compiler().serve(); }

  /** With `--describe` it writes no class, and says what Inspector finds. */
  @Override
  void compile(String[] arguments) throws IOException {
    List<String> options = new ArrayList<>(), paths = new ArrayList<>();
    for (String word : arguments) (word.endsWith(".java") ? paths : options).add(word);
    boolean describes = options.remove("--describe");
    var sources = files.getJavaFileObjectsFromStrings(paths);
    var task = (JavacTask) javac.getTask(null, files, Compiler::report, options, null, sources);
    if (!describes) {
      task.call();
      return;
    }
    var units = task.parse();
    task.analyze();
    for (var unit : units) new Inspector(task, unit).describe();
  }

  private static void report(Diagnostic<? extends JavaFileObject> found) {
    String file = found.getSource() == null ? "" : found.getSource().getName();
    if (found.getKind() == Diagnostic.Kind.ERROR)
      say(file, "error", found.getLineNumber(), found.getMessage(Locale.ROOT), found.getCode());
  }
}
