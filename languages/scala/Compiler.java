package caddie;

import dotty.tools.dotc.interfaces.Diagnostic;
import dotty.tools.dotc.interfaces.SourcePosition;

final class Compiler extends CompilerServer {
  public static void main(String[] none) throws Exception { new Compiler().serve(); }

  @Override
  void compile(String[] arguments) {
    dotty.tools.dotc.Main.process(arguments, this::report, null);
  }

  private void report(Diagnostic found) {
    if (found.level() != Diagnostic.ERROR)
      return;
    SourcePosition at = found.position().orElse(null);
    say(at == null ? "" : at.source().path(), "error", at == null ? 0 : at.line() + 1, found.message());
  }
}
