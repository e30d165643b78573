// Keeps one PowerShell session alive, and answers the supervisor's requests in it.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Management.Automation;
using System.Management.Automation.Language;
using System.Management.Automation.Runspaces;
using System.Runtime.InteropServices;
using System.Threading;
using Caddie;

/// The runtime calls this before the `Main` of `pwsh`, which is never reached.
class StartupHook {
  const int StackBytes = 32 << 20;

  public static void Initialize() {
    Environment.SetEnvironmentVariable("DOTNET_STARTUP_HOOKS", null);
    var thread = new Thread(() => new Worker(Environment.GetCommandLineArgs()[^1]).Serve(), StackBytes);
    thread.Start();
    thread.Join();
    Environment.Exit(0);
  }
}

class Worker {
  // The first use of each of these takes longer than a guess is given.
  const string WarmUp =
      "param($a)$a,2|%{\"$_\"*2-replace1}|?{$_-gt1}|sort|%{[math]::Abs(\"1$_\".Length)}|iex";

  readonly string path;
  readonly Host host = new();
  readonly Runspace session;
  List<Function> functions = [];
  volatile PowerShell running;
  volatile bool isInterrupted;

  public Worker(string source) {
    path = Path.GetFullPath(source);
    Results.Unwrap = Values.Unwrap;
    var state = InitialSessionState.CreateDefault2();
    state.ImportPSModule("Microsoft.PowerShell.Utility", "Microsoft.PowerShell.Management");
    // Windows has these, and most answers were written there.
    foreach (var (alias, command) in new[] { ("sort", "Sort-Object"), ("diff", "Compare-Object"),
                                             ("compare", "Compare-Object"), ("tee", "Tee-Object"),
                                             ("write", "Write-Output") })
      state.Commands.Add(new SessionStateAliasEntry(alias, command));
    session = RunspaceFactory.CreateRunspace(host, state);
    session.ThreadOptions = PSThreadOptions.UseCurrentThread;
    session.Open();
    Runspace.DefaultRunspace = session;
    using var shell = PowerShell.Create(session);
    shell.AddScript(WarmUp, true).AddArgument(1).Invoke();
  }

  public void Serve() {
    using var interrupts = PosixSignalRegistration.Create(PosixSignal.SIGINT, signal => {
      signal.Cancel = isInterrupted = true;
      running?.BeginStop(null, null);
    });
    while (Channel.Receive() is [Dictionary<string, object> request]) {
      isInterrupted = false;
      string[] reply;
      try {
        reply = request.ContainsKey("op") ? Load() : Invoke(request);
      } catch (Exception error) {
        reply = ["error " + Channel.Text(Results.Describe(error))];
      }
      Channel.Send(isInterrupted ? ["timeout b1"] : reply);
    }
  }

  string[] Load() {
    ScriptBlockAst source = Parser.ParseFile(path, out _, out ParseError[] errors);
    if (errors is [var first, ..])
      return ["error " + Channel.Text($"line {first.Extent.StartLineNumber}: {first.Message}"), "syntax b1"];
    functions = Function.AllIn(source);
    Define();
    // A whole script is listed as a function, so it is never worth running as a program too.
    string listed = Results.Words(functions.ConvertAll(one => one.Listing(functions)));
    return ["functions " + listed, "only_definitions b1"];
  }

  /// Drops all variables, and runs the source unless it is itself the function.
  void Define() {
    session.ResetRunspaceState();
    if (functions is [] or [{ Kind: Kind.Script }]) return;
    using var shell = PowerShell.Create(session);
    var output = shell.AddScript(". $args[0]").AddArgument(path).Invoke();
    SessionStateProxy state = session.SessionStateProxy;
    foreach (Function function in functions.Where(one => one.Kind != Kind.Command)) {
      object block = function.Kind == Kind.Block ? output[^1] : state.GetVariable(function.Name);
      state.InvokeProvider.Item.Set("function:" + CommandFor(function), block);
    }
  }

  /// By a name, since a pipeline binds arguments to a CommandInfo as it would to a cmdlet, with no `$args`.
  string CommandFor(Function function) => function.Kind switch {
    Kind.Script => path,
    Kind.Command => function.Name,
    _ => "script block " + function.Name
  };

  string[] Invoke(Dictionary<string, object> request) {
    if (request["calls"] is not object[] { Length: 1 }) return ["error " + Channel.Text("it is not curried")];
    Function function = functions[(int)request["function"]];
    // A script is a program, so it need not clean up after itself.
    if (function.Kind == Kind.Script) {
      session.ResetRunspaceState();
    } else if (request.ContainsKey("fresh")) {
      Define();
    }
    host.ExitCode = 0;
    using var shell = PowerShell.Create(session);
    var call = new Call(shell.AddCommand(CommandFor(function), useLocalScope: true), request);
    try {
      running = shell;
      if (!isInterrupted) call.Run(function);
    } finally {
      running = null;
    }
    if (function.Kind == Kind.Script && function.HasExit)
      host.ExitCode = session.SessionStateProxy.GetVariable("LASTEXITCODE") as int? ?? 0;
    return host.ExitCode != 0 ? ["exit i" + host.ExitCode] : call.Reply();
  }
}
