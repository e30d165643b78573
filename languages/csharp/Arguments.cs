// Makes a parameter's own type of a value that the supervisor has checked against it.
namespace Caddie;

static class Arguments {
  public static object Make(object given, Type type) {
    type = type.IsByRef ? type.GetElementType() : type;
    if (given == null) return null;
    if (type == typeof(object)) type = NaturalType([given]);
    if (given is object[] items) return MakeList(items, type);
    if (type == typeof(StringBuilder)) return new StringBuilder((string)given);
    if (type == typeof(BigInteger)) return BigInteger.Parse(given.ToString());
    return Convert.ChangeType(given is BigInteger ? given.ToString() : given, type);
  }

  /// What an `object` or a `dynamic` would hold if the values were written as literals.
  static Type NaturalType(object[] values) {
    if (values.Length == 0) return typeof(int);
    if (values[0] is object[])
      return NaturalType([..values.Cast<object[]>().SelectMany(list => list)]).MakeArrayType();
    if (values.Any(value => value is double)) return typeof(double);
    return values.Any(value => value is long) ? typeof(long) : values[0].GetType();
  }

  static object MakeList(object[] items, Type type) {
    if (type.IsArray) {
      Type item = type.GetElementType();
      return type.GetArrayRank() == 1 ? MakeArray(items, item) : MakeMatrix(items, item);
    }
    Type[] parts = type.GenericTypeArguments;
    if (type.IsAssignableTo(typeof(ITuple)))
      return Activator.CreateInstance(type, items.Zip(parts, Make).ToArray());
    Array array = MakeArray(items, parts[0]);
    if (type == typeof(IEnumerable<char>)) return new string((char[])array);
    return Activator.CreateInstance(type.IsInterface ? typeof(List<>).MakeGenericType(parts) : type, [array]);
  }

  static Array MakeArray(object[] items, Type item) {
    var array = Array.CreateInstance(item, items.Length);
    for (int i = 0; i < items.Length; i++) array.SetValue(Make(items[i], item), i);
    return array;
  }

  static Array MakeMatrix(object[] rows, Type item) {
    int width = rows is [object[] first, ..] ? first.Length : 0;
    var matrix = Array.CreateInstance(item, rows.Length, width);
    for (int row = 0; row < rows.Length; row++) {
      var cells = (object[])rows[row];
      if (cells.Length != width) throw new RaggedException();
      for (int column = 0; column < width; column++) matrix.SetValue(Make(cells[column], item), row, column);
    }
    return matrix;
  }
}

class RaggedException() : Exception("its rows differ in length, which the function's parameter cannot hold");
