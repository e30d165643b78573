// What the interactive compiler gives every script. Nothing else in the worker is public.
namespace Caddie;

public static class Interactive {
  public static IList<string> Args { get; internal set; } = [];

  /// Writes a literal. The original also puts a list's type before it.
  public static void Print(object value) => Console.WriteLine(Literal(value));

  static string Literal(object value) => value switch {
    null => "null",
    bool flag => flag ? "true" : "false",
    char letter => Quoted(letter.ToString(), "'"),
    string text => Quoted(text, "\""),
    IEnumerable items => "{ " + string.Join(", ", items.Cast<object>().Select(Literal)) + " }",
    IFormattable => value.ToString(),
    _ => $"[{value}]"
  };

  static string Quoted(string text, string quote) {
    string escaped = text.Replace("\\", "\\\\").Replace(quote, "\\" + quote);
    return quote + escaped.Replace("\n", "\\n").Replace("\t", "\\t") + quote;
  }
}
