package caddie;

import java.lang.reflect.Array;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Makes a request's words into values of the types that a builder lists in signatures.txt. */
final class Arguments {
  /** For a language with no types: a BigInteger, Double, Boolean, String, List or Map. */
  static final String ANY = "java.Any";
  private static final Map<String, Class<?>> PRIMITIVES =
      Map.of("int", int.class, "long", long.class, "short", short.class, "byte", byte.class, "char",
          char.class, "double", double.class, "float", float.class, "boolean", boolean.class);

  /** The arrays and lists of characters that stand for strings. */
  final Set<Object> givenAsText = Collections.newSetFromMap(new IdentityHashMap<>());
  private final StringTokenizer words;

  Arguments(StringTokenizer words) { this.words = words; }

  Object read(String type) throws ClassNotFoundException {
    String word = words.nextToken();
    String rest = word.substring(1);
    switch (word.charAt(0)) {
      case 'i':
      case 'f':
        return number(rest, simpleName(type), word.charAt(0) == 'i');
      case 'b':
        return rest.equals("1");
      case 'c':
        return (char) Integer.parseInt(rest);
      case 's':
        return text(decode(rest), type);
      case 'l':
        List<Object> items = new ArrayList<>();
        String itemType = itemType(type);
        for (int left = Integer.parseInt(rest); left > 0; --left) items.add(read(itemType));
        return container(items, type);
      case 'm':
        Map<Object, Object> members = new LinkedHashMap<>();
        for (int left = Integer.parseInt(rest); left > 0; --left) members.put(read(type), read(type));
        return members;
      default:
        return null;
    }
  }

  private static String erased(String type) {
    return type.indexOf('<') < 0 ? type : type.substring(0, type.indexOf('<'));
  }

  private static String simpleName(String type) {
    return erased(type).substring(erased(type).lastIndexOf('.') + 1);
  }

  private static String itemType(String type) {
    if (type.equals(ANY))
      return ANY;
    if (type.endsWith("[]"))
      return type.substring(0, type.length() - 2);
    if (type.endsWith(">"))
      return type.substring(type.indexOf('<') + 1, type.length() - 1);
    return type.endsWith("LongStream")  ? "long"
        : type.endsWith("DoubleStream") ? "double"
                                        : "java.lang.Object";
  }

  private static Class<?> classOf(String type) throws ClassNotFoundException {
    if (type.endsWith("[]"))
      return Array.newInstance(classOf(itemType(type)), 0).getClass();
    return PRIMITIVES.containsKey(type) ? PRIMITIVES.get(type) : Class.forName(erased(type));
  }

  private static String decode(String hex) {
    byte[] bytes = new byte[hex.length() / 2];
    for (int i = 0; i < bytes.length; ++i) bytes[i] = (byte) Integer.parseInt(hex, 2 * i, 2 * i + 2, 16);
    return new String(bytes, StandardCharsets.UTF_8);
  }

  private static Object number(String digits, String name, boolean isWhole) {
    switch (name.toLowerCase(Locale.ROOT)) {
      case "long":
        return Long.valueOf(digits);
      case "short":
        return Short.valueOf(digits);
      case "byte":
        return Byte.valueOf(digits);
      case "float":
        return Float.valueOf(digits);
      case "biginteger":
        return new BigInteger(digits);
      case "bigint":
        return Library.fromJava(new BigInteger(digits), name);
      case "bigdecimal":
        return new BigDecimal(digits);
      case "any":
        return isWhole ? new BigInteger(digits) : Double.valueOf(digits);
      default:
        return isWhole ? (Object) Integer.valueOf(digits) : Double.valueOf(digits);
    }
  }

  private Object text(String text, String type) throws ClassNotFoundException {
    if (type.endsWith("StringBuffer"))
      return new StringBuffer(text);
    if (type.endsWith("StringBuilder"))
      return new StringBuilder(text);
    if (!type.endsWith("[]") && !type.endsWith(">"))
      return text;
    List<Object> letters = new ArrayList<>();
    for (char letter : text.toCharArray()) letters.add(letter);
    Object made = container(letters, type);
    givenAsText.add(made);
    return made;
  }

  private static Object container(List<Object> items, String type) throws ClassNotFoundException {
    if (type.endsWith("[]")) {
      Object array = Array.newInstance(classOf(itemType(type)), items.size());
      for (int i = 0; i < items.size(); ++i) Array.set(array, i, items.get(i));
      return array;
    }
    if (!type.startsWith("java."))
      return Library.fromJava(items, simpleName(type));
    switch (simpleName(type)) {
      case "Stack":
      case "Vector":
        Stack<Object> stack = new Stack<>();
        stack.addAll(items);
        return stack;
      case "LinkedList":
      case "Queue":
      case "Deque":
        return new LinkedList<>(items);
      case "ArrayDeque":
        return new ArrayDeque<>(items);
      case "Iterator":
        return items.iterator();
      case "Stream":
        return items.stream();
      case "IntStream":
        return items.stream().mapToInt(item -> (Integer) item);
      case "LongStream":
        return items.stream().mapToLong(item -> (Long) item);
      case "DoubleStream":
        return items.stream().mapToDouble(item -> (Double) item);
      default:
        return items;
    }
  }
}
