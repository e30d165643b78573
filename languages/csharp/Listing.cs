// Lists a compiled answer's methods and the fields that hold delegates, with their types and what they use.
namespace Caddie;

class Listing {
  const int MostCalls = 8;

  readonly JsonArray members = [];
  readonly JsonObject uses = [];

  public JsonObject Json { get; }

  public Listing() => Json = new() { ["members"] = members, ["references"] = uses };

  static JsonArray List(IEnumerable<string> texts) => new([..texts.Select(text => (JsonNode)text)]);

  static SemanticModel ModelOf(Built built) =>
      built.Compilation.GetSemanticModel(built.Compilation.SyntaxTrees[0]);

  public static IEnumerable<ExpressionSyntax> Returned(AnonymousFunctionExpressionSyntax lambda) {
    if (lambda.ExpressionBody is AnonymousFunctionExpressionSyntax inner) return Returned(inner);
    if (lambda.ExpressionBody != null) return [lambda.ExpressionBody];
    var own = lambda.Block.DescendantNodes(
        node => node is not (AnonymousFunctionExpressionSyntax or LocalFunctionStatementSyntax));
    return own.OfType<ReturnStatementSyntax>().Select(each => each.Expression).Where(each => each != null);
  }

  public static IEnumerable<string> ResultsOfLambda(Built built, string name) {
    SemanticModel model = ModelOf(built);
    var field = (VariableDeclaratorSyntax)built.Compilation.ScriptClass.GetMembers(name)[0]
                    .DeclaringSyntaxReferences[0]
                    .GetSyntax();
    return field.Initializer.Value is AnonymousFunctionExpressionSyntax lambda
        ? Returned(lambda).Select(each => model.GetTypeInfo(each).Type?.ToDisplayString() ?? "object") : [];
  }

  static IMethodSymbol MethodOf(ISymbol member) => member switch {
    IMethodSymbol { MethodKind: MethodKind.Ordinary, IsOverride: false, IsAbstract: false } method => method,
    IFieldSymbol field => MethodOf(field.Type),
    INamedTypeSymbol type => type.DelegateInvokeMethod,
    _ => null
  };

  static string NameInMetadata(INamedTypeSymbol type) {
    if (type.ContainingType != null) return $"{NameInMetadata(type.ContainingType)}+{type.MetadataName}";
    INamespaceSymbol space = type.ContainingNamespace;
    return space.IsGlobalNamespace ? type.MetadataName : $"{space}.{type.MetadataName}";
  }

  /// Parameters with defaults are a golfer's variables.
  static IEnumerable<string> ParameterTypes(IMethodSymbol method) =>
      method.Parameters.TakeWhile(parameter => !parameter.IsOptional || parameter.Ordinal == 0)
          .Select(parameter => (parameter.RefKind == RefKind.Out ? "out " : "") +
                               parameter.Type.ToDisplayString());

  /// Each member, with the members that its code names.
  static Dictionary<ISymbol, List<ISymbol>> References(SemanticModel model) {
    var references = new Dictionary<ISymbol, List<ISymbol>>(SymbolEqualityComparer.Default);
    foreach (SyntaxNode node in model.SyntaxTree.GetRoot().DescendantNodes()) {
      ISymbol member = node is BaseMethodDeclarationSyntax or BasePropertyDeclarationSyntax or
                               VariableDeclaratorSyntax { Parent.Parent: FieldDeclarationSyntax }
          ? model.GetDeclaredSymbol(node)
          : Layout.AssignedName(node) is IdentifierNameSyntax name ? model.GetSymbolInfo(name).Symbol : null;
      if (member == null) continue;
      references.TryAdd(member, []);
      foreach (ExpressionSyntax expression in node.DescendantNodes().OfType<ExpressionSyntax>()) {
        SymbolInfo info = model.GetSymbolInfo(expression);
        // A call with a `dynamic` argument has only candidates.
        foreach (ISymbol used in info.Symbol != null ? [info.Symbol] : info.CandidateSymbols)
          references[member].Add(((used as IMethodSymbol)?.ReducedFrom ?? used).OriginalDefinition);
      }
    }
    return references;
  }

  static string IdOf(ISymbol member) => $"{member.ContainingType}.{member.Name}/{OverloadOf(member)}";

  static int OverloadOf(ISymbol member) => member.ContainingType.GetMembers(member.Name).IndexOf(member);

  /// After the first typing of a lambda, only the lambda differs.
  public void Add(Built built, string lambda) {
    var references = References(ModelOf(built));
    bool isFirst = members.Count == 0;
    foreach (ISymbol member in references.Keys.Reverse()) {
      uses[IdOf(member)] = List(references[member].Where(references.ContainsKey).Select(IdOf));
      if (MethodOf(member) is not IMethodSymbol method || !(isFirst || member.Name == lambda)) continue;
      var calls = new JsonArray(List(ParameterTypes(method)));
      while (calls.Count < MostCalls && MethodOf(method.ReturnType) is IMethodSymbol next)
        calls.Add((JsonNode)List(ParameterTypes(method = next)));
      string result = method.ReturnType.ToDisplayString();
      members.Add((JsonNode)new JsonObject {
        ["id"] = IdOf(member),
        ["name"] = member.Name == Layout.Anonymous ? "" : member.Name,
        ["place"] =
            $"{built.File}\t{NameInMetadata(member.ContainingType)}\t{member.Name}\t{OverloadOf(member)}",
        ["calls"] = calls,
        ["results"] =
            List(member.Name == lambda && result == "object" ? ResultsOfLambda(built, lambda) : [result])
      });
    }
  }
}
