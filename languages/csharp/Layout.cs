// Tells what a source with no `Main` is. As a script it may hold methods, fields and classes side by side,
// and a bare lambda becomes one more field.
namespace Caddie;

class Layout {
  public const string Anonymous = "__lambda";

  int start, end;

  public string Text { get; private set; }
  public bool IsScript { get; }
  public bool IsProgram { get; }
  /// A lambda or the name of a method, whose type is nowhere declared.
  public ExpressionSyntax Lambda { get; private set; }
  public string Name { get; private set; } = Anonymous;

  public Layout(string source, bool isInteractive) {
    Text = source;
    var unit = Builds.Parse(source, false).GetCompilationUnitRoot();
    IsScript = isInteractive || unit.ContainsDiagnostics || !unit.Members.All(IsTypeOrNamespace);
    if (!IsScript) return;
    OpenNamespace();
    FindLambda();
    var members = Builds.Parse(WithLambdaAs("var"), true).GetCompilationUnitRoot().Members;
    IsProgram = members.OfType<GlobalStatementSyntax>().Any(
        each => each.Statement is not EmptyStatementSyntax && AssignedName(each) == null);
  }

  static bool IsTypeOrNamespace(MemberDeclarationSyntax member) =>
      member is BaseNamespaceDeclarationSyntax space
          ? space.Members.All(IsTypeOrNamespace)
          : member is BaseTypeDeclarationSyntax or DelegateDeclarationSyntax;

  /// Of a statement such as `f=x=>x;`, which only defines.
  public static IdentifierNameSyntax AssignedName(SyntaxNode node) =>
      NameBefore(((node as GlobalStatementSyntax)?.Statement as ExpressionStatementSyntax)?.Expression);

  static IdentifierNameSyntax NameBefore(ExpressionSyntax expression) =>
      expression is AssignmentExpressionSyntax { Right: AnonymousFunctionExpressionSyntax } assignment
          ? assignment.Left as IdentifierNameSyntax
          : null;

  public string WithLambdaAs(string type) =>
      Lambda == null
          ? Text
          : $"{Text[..start]} {type} {(Name == Anonymous ? Name + "=" : "")}{Text[start..end]};{Text[end..]}";

  /// `namespace System.Linq{...}` is a short way to import both, and a script can have no namespace.
  void OpenNamespace() {
    var tokens = SyntaxFactory.ParseTokens(Text).ToList();
    int keyword = tokens.FindIndex(token => token.IsKind(SyntaxKind.NamespaceKeyword));
    int opening = keyword < 0 ? -1 : tokens.FindIndex(keyword, token => token.Text is "{" or ";");
    if (opening < 0 || (tokens[opening].Text == "{" && tokens[^2].Text != "}")) return;
    string[] parts = string.Concat(tokens[(keyword + 1)..opening].Select(token => token.Text)).Split('.');
    var imports = parts.Select(
        (_, last) => parts[0] == "System" ? $"using {string.Join('.', parts[..(last + 1)])};" : "");
    int from = tokens[keyword].SpanStart, to = tokens[opening].Span.End;
    string lineEnds = new('\n', Text[from..to].Count(letter => letter == '\n'));
    Text = Text[..from] + string.Concat(imports) + lineEnds +
           Text[to..(tokens[opening].Text == "{" ? tokens[^2].SpanStart : Text.Length)];
  }

  IEnumerable<int> StartsOfMembers() {
    int depth = 0;
    bool isStart = true;
    foreach (SyntaxToken token in SyntaxFactory.ParseTokens(Text)) {
      if (isStart) yield return token.SpanStart;
      depth += token.Text is "(" or "[" or "{" ? 1 : token.Text is ")" or "]" or "}" ? -1 : 0;
      isStart = depth == 0 && token.Text is ";" or "}";
    }
  }

  bool IsDeclared(string name, int before) =>
      Builds.Parse(Text[..before], true).GetCompilationUnitRoot().Members.OfType<FieldDeclarationSyntax>()
          .Any(field => field.Declaration.Variables.Any(variable => variable.Identifier.Text == name));

  void FindLambda() {
    foreach (int offset in StartsOfMembers()) {
      ExpressionSyntax found = SyntaxFactory.ParseExpression(Text[offset..], consumeFullText: false);
      (start, end) = (offset, offset + found.Span.End);
      if (NameBefore(found) is { Identifier.Text: var name } && !IsDeclared(name, offset)) {
        (Name, Lambda) = (name, ((AssignmentExpressionSyntax)found).Right);
      } else if (found is AnonymousFunctionExpressionSyntax ||
                 (found is MemberAccessExpressionSyntax && Text[end..].Trim() is "" or ";")) {
        Lambda = found;
      }
      if (Lambda != null) return;
    }
  }
}
