package caddie;

/** Converts between the worker's values and those of a language's own library. Java needs none. */
final class Library {
  /** `value` is a List or a BigInteger, and `name` is the simple name of the parameter's class. */
  static Object fromJava(Object value, String name) { return value; }

  static Object toJava(Object value) { return value; }
}
