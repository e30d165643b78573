// Usage: compiler.dll program|function SOURCE OUT [FLAG...]
// For a function it reads the typings to try from typings.json, and writes what it found to found.json.
global using System;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Runtime.Loader;
global using System.Text.Json.Nodes;
global using Microsoft.CodeAnalysis;
global using Microsoft.CodeAnalysis.CSharp;
global using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Caddie;

static class Compiler {
  public static readonly string Sdk = Path.GetDirectoryName(Environment.ProcessPath);

  public static string OnlyFolderIn(string folder) => Directory.GetDirectories(folder).Max();

  static int Main(string[] words) {
    string roslyn = Path.Join(OnlyFolderIn(Path.Join(Sdk, "sdk")), "Roslyn/bincore");
    AssemblyLoadContext.Default.Resolving += (context, name) =>
        name.Name.EndsWith(".resources")
            ? null
            : context.LoadFromAssemblyPath(Path.Join(roslyn, name.Name + ".dll"));
    Directory.CreateDirectory(words[2]);
    string complaint = Compile(words[0] == "program", new Builds(words[1], words[2], words[3..]));
    Console.Write(complaint);
    return complaint == null ? 0 : 1;
  }

  static string Compile(bool isProgram, Builds builds) {
    if (isProgram) return builds.Program().Complaint;
    var layout = new Layout(builds.Source, builds.IsInteractive);
    if (layout.IsProgram) return builds.Program().Complaint ?? "it is a program";
    var listing = new Listing();
    if (layout.Lambda != null) {
      new Lambdas(builds, layout, listing, JsonNode.Parse(File.ReadAllText("typings.json"))).TryTypings();
    } else {
      Built built = builds.Library(layout.Text, layout.IsScript);
      if (built.Complaint != null) return built.Complaint;
      listing.Add(built, null);
    }
    File.WriteAllText("found.json", listing.Json.ToJsonString());
    return null;
  }
}
