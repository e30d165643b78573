package caddie;

import org.jetbrains.kotlin.cli.common.messages.*;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.jetbrains.kotlin.config.Services;

final class Compiler extends CompilerServer {
  public static void main(String[] none) throws Exception {
    // Keeps the index of the library from one round to the next.
    System.setProperty("kotlin.environment.keepalive", "true");
    new Compiler().serve();
  }

  @Override
  void compile(String[] arguments) {
    K2JVMCompiler compiler = new K2JVMCompiler();
    var options = compiler.createArguments();
    compiler.parseArguments(arguments, options);
    compiler.exec(new Errors(), Services.EMPTY, options);
  }

  private final class Errors implements MessageCollector {
    private boolean hasErrors;

    @Override
    public void clear() {
      hasErrors = false;
    }

    @Override
    public boolean hasErrors() {
      return hasErrors;
    }

    @Override
    public void report(CompilerMessageSeverity severity, String message, CompilerMessageSourceLocation at) {
      if (!severity.isError())
        return;
      hasErrors = true;
      say(at == null ? "" : at.getPath(), "error", at == null ? 0 : at.getLine(), message);
    }
  }
}
