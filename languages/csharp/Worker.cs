// Runs a compiled answer on a large stack. Usage: worker.dll program OUT [ARGUMENT...], or function OUT
global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Numerics;
global using System.Reflection;
global using System.Runtime.CompilerServices;
global using System.Runtime.Loader;
global using System.Text;
global using System.Threading;
global using System.Threading.Tasks;

namespace Caddie;

static class Worker {
  // The runtime walks every frame to report an overflow, so a larger one would run out of time first.
  const int StackBytes = 32 << 20;

  static void Main(string[] words) {
    ThreadStart work = words[0] == "program" ? () => RunProgram(words[1], words[2..]) : () => Serve(words[1]);
    new Thread(work, StackBytes).Start();
  }

  static void RunProgram(string folder, string[] arguments) {
    Interactive.Args = new List<string>(arguments);
    MethodInfo main = Assembly.LoadFrom(Path.Join(folder, "answer.dll")).EntryPoint;
    object[] passed = main.GetParameters().Length > 0 ? [arguments] : [];
    if (main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, passed, null) is int code)
      Environment.ExitCode = code;
  }

  static void Serve(string folder) {
    Member[] members = Array.ConvertAll(File.ReadAllLines(Path.Join(folder, "members.txt")),
                                        line => new Member(folder, line));
    // The first use of the console takes longer than a guess is given.
    Console.Out.Flush();
    Channel.Send();
    while (Channel.Receive() is List<object> request &&
           request is [int index, bool isFresh, bool wantsValue, bool wantsArguments, int take, ..]) {
      if (isFresh) Array.ForEach(members, member => member.DropState());
      object[] arguments = request.ToArray()[5..];
      var reply = new List<string>();
      try {
        object value = members[index].Call(arguments);
        reply.Add("truthy " + Channel.Flag(value is true));
        if (wantsValue && take >= 0 && value is IEnumerable lazy and not (string or ICollection)) {
          var start = lazy.Cast<object>().Take(take).ToList();
          reply.AddRange(start.Count == take ? ["more b1"] : []);
          value = start;
        }
        reply.Add("value " + Results.Words(wantsValue ? value : null));
        if (wantsArguments) reply.Add("arguments " + Results.EachOf(arguments));
      } catch (RaggedException obstacle) {
        reply = ["obstacle " + Channel.Text(obstacle.Message)];
      } catch (Exception error) {
        reply = ["error " + Channel.Text(Results.Describe(error))];
      }
      Channel.Send([..reply]);
    }
  }
}
