// Finds the types under which a bare lambda compiles.
namespace Caddie;

class Lambdas(Builds builds, Layout layout, Listing listing, JsonNode task) {
  const int MostKept = 8;
  const int MostTriedAfterSuccess = 24;
  const int MostTried = 200;

  readonly HashSet<string> tried = [];
  readonly List<ParameterSyntax[]> heads = [];
  AnonymousFunctionExpressionSyntax innermost;
  int fewestErrors = int.MaxValue;

  public void TryTypings() {
    for (var next = layout.Lambda; next is AnonymousFunctionExpressionSyntax lambda;
         next = lambda.ExpressionBody) {
      innermost = lambda;
      heads.Add(lambda switch {
        SimpleLambdaExpressionSyntax simple => [simple.Parameter],
        ParenthesizedLambdaExpressionSyntax listed => [..listed.ParameterList.Parameters],
        _ => [..((AnonymousMethodExpressionSyntax)lambda).ParameterList?.Parameters ?? []]
      });
    }
    // No Func has such parameters, but the lambda then has a type of its own.
    if (heads.SelectMany(head => head).Any(each => each.Modifiers.Count > 0 || each.Default != null)) {
      Keep(Compile("var", "its own types", true));
      return;
    }
    var kept = new HashSet<string>();
    foreach (JsonNode typing in task["typings"].AsArray()) {
      if (kept.Count == MostKept || tried.Count >= (kept.Count > 0 ? MostTriedAfterSuccess : MostTried))
        break;
      // Each signature multiplies the guesses, and one of those that take the same values is enough.
      string takes = (string)typing["takes"];
      if (!kept.Contains(takes) && CallsOf(typing) is string[][] calls &&
          Keep(CompileWithResults(calls, typing)))
        kept.Add(takes);
    }
  }

  static string[] Texts(JsonNode list) => list.AsArray().Select(text => (string)text).ToArray();

  /// A guess is only a row of types, which the lambda's heads divide. The lambda's own types come first.
  string[][] CallsOf(JsonNode typing) {
    string[] types = Texts(typing["parameters"]);
    int[] own = heads.Select(head => head.Length).ToArray();
    int[] sizes = typing["sizes"]?.AsArray().Select(size => (int)size).ToArray() ??
                  (own.Length > 0 ? own : [types.Length]);
    if (sizes.Sum() != types.Length || !sizes.Take(own.Length).SequenceEqual(own)) return null;
    foreach (var (parameter, at) in heads.SelectMany(head => head).Select((parameter, at) => (parameter, at)))
      types[at] = parameter.Type?.NormalizeWhitespace().ToString() ?? types[at];
    return sizes.Select((size, call) => types.Skip(sizes.Take(call).Sum()).Take(size).ToArray()).ToArray();
  }

  /// As an `object`, a result keeps the type that the lambda gives it. That will not do for one that calls
  /// itself.
  IEnumerable<string> ResultsToTry() {
    bool returns = innermost?.Block == null || Listing.Returned(innermost).Any();
    bool isRecursive = layout.Lambda.DescendantTokens().Any(token => token.Text == layout.Name);
    IEnumerable<string> results = !returns ? [] : isRecursive ? Texts(task["results"]) : ["object"];
    bool mayBeVoid = !returns || innermost == null || innermost.ExpressionBody is InvocationExpressionSyntax;
    return mayBeVoid ? results.Append("void") : results;
  }

  Built CompileWithResults(string[][] calls, JsonNode typing) {
    string stated = (string)typing["result"];
    foreach (string result in stated != null ? [stated] : ResultsToTry()) {
      Built built = Compile(DelegateType(calls, result), (string)typing["shown"], stated != null);
      if (built == null) continue;
      // A char is a number or a character only by the type that it is returned as.
      bool isCode = result == "object" && (bool)task["gives_integer"] &&
                    Listing.ResultsOfLambda(built, layout.Name).Contains("char");
      return (isCode ? Compile(DelegateType(calls, "long"), "", false) : null) ?? built;
    }
    return null;
  }

  static string DelegateType(string[][] calls, string result) =>
      calls.Reverse().Aggregate(result, (inner, call) =>
          inner != "void" ? $"global::System.Func<{string.Join(",", call.Append(inner))}>"
          : call.Length > 0 ? $"global::System.Action<{string.Join(",", call)}>" : "global::System.Action");

  /// Gives nothing if it fails, and notes the likeliest failure.
  Built Compile(string type, string shown, bool isTrusted) {
    if (!tried.Add(type)) return null;
    Built built = builds.Library(layout.WithLambdaAs(type), true);
    if (built.Complaint == null) return built;
    if (built.Errors < fewestErrors) {
      fewestErrors = isTrusted ? 0 : built.Errors;
      listing.Json["likeliest"] = shown;
      listing.Json["complaint"] = built.Complaint;
    }
    return null;
  }

  bool Keep(Built built) {
    if (built != null) listing.Add(built, layout.Name);
    return built != null;
  }
}
