package caddie;

/** Converts between the worker's values and a language's own, if it has a file of this name. */
final class Library {
  /** `value` is a List or a BigInteger, and `name` is the simple name of the parameter's class. */
  static Object fromJava(Object value, String name) { return value; }

  static Object toJava(Object value) { return value; }
}
