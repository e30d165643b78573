// Writes any .NET value as words. See "Values" in docs/reference/adding-a-language.md.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

namespace Caddie;

class Results {
  static readonly int MostLevels = int.Parse(Environment.GetEnvironmentVariable("CADDIE_MOST_LEVELS"));
  static readonly int MostItems = int.Parse(Environment.GetEnvironmentVariable("CADDIE_MOST_ITEMS"));

  /// Gives the value that a wrapper stands for.
  public static Func<object, object> Unwrap = value => value;

  readonly StringBuilder words = new();
  int items;

  public static string Words(object value) {
    try {
      var results = new Results();
      results.Write(value, 0);
      return results.words.ToString(1, results.words.Length - 1);
    } catch (Exception error) when (error is not OutOfMemoryException) {
      return Opaque("unreadable", Describe(error));
    }
  }

  public static string EachOf(IReadOnlyList<object> values) {
    var all = new StringBuilder("l" + values.Count);
    foreach (object value in values) all.Append(' ').Append(Words(value));
    return all.ToString();
  }

  public static string Describe(Exception error) => error.GetType().Name + ": " + error.Message;

  static string Opaque(string name, string text) =>
      Channel.Map("$ " + Channel.Text(name), "text " + Channel.Text(text ?? ""));

  static string Spelled(object number) => Convert.ToString(number, CultureInfo.InvariantCulture);

  static string ScalarWord(object value) => value switch {
    null => "n",
    bool flag => Channel.Flag(flag),
    char letter => "c" + (int)letter,
    string or StringBuilder => Channel.Text(value.ToString()),
    int or long or uint or ulong or short or ushort or byte or sbyte or BigInteger => "i" + Spelled(value),
    decimal number when decimal.IsInteger(number) => "i" + Spelled(decimal.Truncate(number)),
    double or float or decimal => "f" + Spelled(value),
    _ => null
  };

  void Add(string word) => words.Append(' ').Append(word);

  void Write(object value, int level) {
    if (level > MostLevels) throw new InvalidOperationException("it holds itself, or is too deep");
    value = Unwrap(value);
    if (ScalarWord(value) is string word) {
      Add(word);
    } else if (value is IDictionary dictionary) {
      WriteDictionary(dictionary, level);
    } else if (ItemsOf(value) is IEnumerable sequence) {
      var all = new List<object>();
      foreach (object item in sequence) {
        if (++items > MostItems) throw new InvalidOperationException("it has too many items");
        all.Add(item);
      }
      Add("l" + all.Count);
      foreach (object item in all) Write(item, level + 1);
    } else {
      Add(Opaque(value.GetType().Name, value.ToString()));
    }
  }

  static IEnumerable ItemsOf(object value) => value switch {
    Array { Rank: 2 } matrix => RowsOf(matrix),
    ITuple tuple => PartsOf(tuple),
    _ => value as IEnumerable
  };

  static IEnumerable RowsOf(Array matrix) {
    for (int row = 0; row < matrix.GetLength(0); row++) {
      var cells = new object[matrix.GetLength(1)];
      for (int column = 0; column < cells.Length; column++) cells[column] = matrix.GetValue(row, column);
      yield return cells;
    }
  }

  static IEnumerable PartsOf(ITuple tuple) {
    for (int i = 0; i < tuple.Length; i++) yield return tuple[i];
  }

  void WriteDictionary(IDictionary dictionary, int level) {
    var cells = new List<object>();
    foreach (DictionaryEntry entry in dictionary) {
      if (entry.Key.ToString().Trim('(', ')').Split(',') is [var first, var second] &&
          int.TryParse(first, out int row) && int.TryParse(second, out int column))
        cells.Add(new[] { row, column, entry.Value });
    }
    if (cells.Count > 0 && cells.Count == dictionary.Count) {
      Add("m1 k$cells");
      Write(cells, level + 1);
      return;
    }
    Add("m" + dictionary.Count);
    foreach (DictionaryEntry entry in dictionary) {
      Add(Channel.Text(entry.Key.ToString()));
      Write(entry.Value, level + 1);
    }
  }
}
