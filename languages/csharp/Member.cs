// A method, or a field that holds a delegate, in a compiled answer.
namespace Caddie;

class Member {
  const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic;
  const BindingFlags Any = Declared | BindingFlags.Static | BindingFlags.Instance;

  readonly string file, owner, name;
  readonly int overload;
  readonly int[] callSizes;
  Assembly assembly;
  MemberInfo member;
  object instance;

  /// From a line of the builder's table.
  public Member(string folder, string line) {
    string[] fields = line.Split('\t');
    (file, owner, name, overload) =
        (Path.Join(folder, fields[0]), fields[1], fields[2], int.Parse(fields[3]));
    callSizes = Array.ConvertAll(fields[4..], int.Parse);
  }

  /// Only a static field outlives the instance. Those whose names have a `<` are the compiler's caches.
  public void DropState() {
    if (member == null) return;
    member = null;
    var statics = assembly.GetTypes().Where(type => !type.Name.StartsWith('<'))
        .SelectMany(type => type.GetFields(Declared | BindingFlags.Static));
    if (statics.Any(field => !field.IsLiteral)) assembly = null;
  }

  void Load() {
    assembly ??= new AssemblyLoadContext(null).LoadFromAssemblyPath(Path.GetFullPath(file));
    Type type = assembly.GetType(owner);
    MemberInfo found = type.GetMember(name, Any).OrderBy(each => each.MetadataToken).ElementAt(overload);
    // A script's static fields too are set by its top level.
    MethodInfo topLevel = type.GetMethod("<Initialize>", Any);
    bool isStatic = found is MethodInfo { IsStatic: true } or FieldInfo { IsStatic: true };
    instance = isStatic && topLevel == null ? null : Activator.CreateInstance(type, nonPublic: true);
    (topLevel?.Invoke(instance, null) as Task)?.GetAwaiter().GetResult();
    member = found;
  }

  /// Replaces each argument by what was passed for it.
  public object Call(object[] arguments) {
    if (member == null) Load();
    var method = member as MethodInfo;
    object value = method != null ? instance : ((FieldInfo)member).GetValue(instance);
    int start = 0;
    foreach (int size in callSizes) {
      method ??= value.GetType().GetMethod("Invoke");
      object[] passed = Array.ConvertAll(method.GetParameters(), parameter => parameter.Position < size
          ? Arguments.Make(arguments[start + parameter.Position], parameter.ParameterType)
          : Type.Missing);
      value = method.Invoke(value, BindingFlags.DoNotWrapExceptions, null, passed, null);
      Array.Copy(passed, 0, arguments, start, size);
      start += size;
      method = null;
    }
    return value;
  }
}
