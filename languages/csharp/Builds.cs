// Compiles versions of one answer, which share the libraries that Roslyn has read.
namespace Caddie;

/// It has a file, or else errors.
record Built(CSharpCompilation Compilation, string File, int Errors, string Complaint);

class Builds {
  const int MostErrorsShown = 5;
  const string InteractiveImports =
      "System System.IO System.Collections.Generic System.Console System.Diagnostics System.Dynamic System.Linq " +
      "System.Linq.Expressions System.Text System.Threading.Tasks Caddie.Interactive";
  // Reading the rest, which are mostly for networks and documents, would slow every compile.
  static readonly string[] Libraries = [
    "Microsoft.CSharp", "Microsoft.VisualBasic.Core", "System.Collections", "System.ComponentModel",
    "System.Console", "System.Data.Common", "System.Diagnostics.Process", "System.Drawing.Primitives",
    "System.IO.Compression", "System.Linq", "System.Memory", "System.Numerics.Vectors", "System.ObjectModel",
    "System.Runtime.", "System.Security.Cryptography.dll", "System.Text", "System.Threading",
    "System.Xml.ReaderWriter"
  ];

  readonly string name, folder;
  readonly List<MetadataReference> references = [];
  readonly List<string> imports = [];
  int count;

  public string Source { get; }
  public bool IsInteractive { get; }

  public Builds(string path, string folder, string[] flags) {
    (name, this.folder, Source) = (Path.GetFileName(path), folder, File.ReadAllText(path));
    string pack = Compiler.OnlyFolderIn(Path.Join(Compiler.Sdk, "packs/Microsoft.NETCore.App.Ref"));
    foreach (string file in Directory.GetFiles(Compiler.OnlyFolderIn(Path.Join(pack, "ref")), "*.dll")) {
      if (Libraries.Any(Path.GetFileName(file).StartsWith))
        references.Add(MetadataReference.CreateFromFile(file));
    }
    IsInteractive = flags.Contains("--interactive");
    if (!IsInteractive) return;
    references.Add(MetadataReference.CreateFromFile(Path.Join(AppContext.BaseDirectory, "worker.dll")));
    imports.AddRange(InteractiveImports.Split(' '));
    imports.AddRange(
        flags.Where(flag => flag[1] is 'u' or 'i' && flag.Contains(':')).Select(flag => flag.Split(':')[1]));
  }

  public static SyntaxTree Parse(string text, bool isScript) =>
      CSharpSyntaxTree.ParseText(text, new(kind: isScript ? SourceCodeKind.Script : SourceCodeKind.Regular));

  public Built Program() {
    SyntaxTree tree = Parse(Source, false);
    bool hasMain = tree.GetRoot().DescendantNodes().OfType<MethodDeclarationSyntax>().Any(
        method => method.Identifier.Text == "Main");
    return Build(IsInteractive && !hasMain ? Parse(Source, true) : tree, "answer",
                 OutputKind.ConsoleApplication);
  }

  public Built Library(string text, bool isScript) =>
      Build(Parse(text, isScript), $"answer{count++}", OutputKind.DynamicallyLinkedLibrary);

  Built Build(SyntaxTree tree, string stem, OutputKind kind) {
    var options =
        new CSharpCompilationOptions(kind, usings: imports, allowUnsafe: true, concurrentBuild: false,
                                     optimizationLevel: OptimizationLevel.Release, warningLevel: 0);
    var compilation = CSharpCompilation.Create(stem, [tree], references, options);
    var image = new MemoryStream();
    var errors = Errors(tree.GetDiagnostics());
    if (errors.Count == 0) errors = Errors(compilation.Emit(image).Diagnostics);
    if (errors.Count > 0)
      return new(compilation, null, errors.Count,
                 string.Concat(errors.Take(MostErrorsShown).Select(Describe)));
    File.WriteAllBytes(Path.Join(folder, stem + ".dll"), image.ToArray());
    return new(compilation, stem + ".dll", 0, null);
  }

  static List<Diagnostic> Errors(IEnumerable<Diagnostic> all) =>
      all.Where(each => each.Severity == DiagnosticSeverity.Error).ToList();

  /// What is added to the answer moves its columns, but not its lines.
  string Describe(Diagnostic error) {
    string place =
        error.Location.IsInSource ? $":{error.Location.GetLineSpan().StartLinePosition.Line + 1}" : "";
    return $"{name}{place}: error {error.Id}: {error.GetMessage()}\n";
  }
}
