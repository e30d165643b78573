// A worker's end of the supervisor's pipes, and the words on them. See docs/reference/adding-a-language.md.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Numerics;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Caddie;

static class Channel {
  static readonly StreamReader requests = new(Open(3, FileAccess.Read));
  static readonly FileStream replies = Open(4, FileAccess.Write);

  static FileStream Open(int descriptor, FileAccess access) =>
      new(new SafeFileHandle(descriptor, false), access, 0);

  /// The values on the next line, or null at the end.
  public static List<object> Receive() {
    if (requests.ReadLine() is not string line) return null;
    string[] words = line.Split(' ');
    var values = new List<object>();
    for (int at = 0; at < words.Length;) values.Add(Read(words, ref at));
    return values;
  }

  /// Each member is its name and the words of its value.
  public static void Send(params string[] members) {
    Console.Out.Flush();
    replies.Write(Encoding.ASCII.GetBytes(Map(members) + "\n"));
  }

  public static string Map(params string[] members) =>
      "m" + members.Length + (members.Length > 0 ? " k" : "") + string.Join(" k", members);

  public static string Text(string text) => "s" + Convert.ToHexString(Encoding.UTF8.GetBytes(text));

  public static string Flag(bool flag) => flag ? "b1" : "b0";

  static object Read(string[] words, ref int at) {
    char tag = words[at][0];
    string rest = words[at++][1..];
    switch (tag) {
      case 'i':
        return ReadInteger(rest);
      case 'f':
        return double.Parse(rest, CultureInfo.InvariantCulture);
      case 'b':
        return rest == "1";
      case 'c':
        return (char)int.Parse(rest);
      case 's':
        return Encoding.UTF8.GetString(Convert.FromHexString(rest));
      case 'l':
        var items = new object[int.Parse(rest)];
        for (int i = 0; i < items.Length; i++) items[i] = Read(words, ref at);
        return items;
      case 'm':
        var members = new Dictionary<string, object>();
        for (int i = int.Parse(rest); i > 0; i--) members[(string)Read(words, ref at)] = Read(words, ref at);
        return members;
      default:
        return null;
    }
  }

  /// In the narrowest type that holds it, as a literal would be.
  static object ReadInteger(string digits) {
    if (int.TryParse(digits, out int small)) return small;
    if (long.TryParse(digits, out long large)) return large;
    return BigInteger.Parse(digits);
  }
}
