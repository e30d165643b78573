package caddie;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.BaseStream;

/** Writes values as the words of a reply, each after a space. */
final class Results {
  private static final int MOST_LEVELS = Integer.parseInt(System.getenv("CADDIE_MOST_LEVELS"));
  private static final int MOST_ITEMS = Integer.parseInt(System.getenv("CADDIE_MOST_ITEMS"));

  final StringBuilder words = new StringBuilder();
  private final Set<Object> givenAsText;
  private int itemsLeft;

  Results(Set<Object> givenAsText) { this.givenAsText = givenAsText; }

  static String textWord(String text) {
    StringBuilder word = new StringBuilder("s");
    for (byte each : text.getBytes(StandardCharsets.UTF_8))
      word.append(Character.forDigit(each >> 4 & 15, 16)).append(Character.forDigit(each & 15, 16));
    return word.toString();
  }

  /** With no name of the harness's, and no address, which would differ each time. */
  static String describe(Object value) {
    if (value instanceof ExceptionInInitializerError)
      return describe(((Throwable) value).getCause());
    String text =
        String.valueOf(value).replace("@" + Integer.toHexString(System.identityHashCode(value)), "");
    return text.replaceAll("c\\d+\\.\\$Answer[.$]?", "");
  }

  void add(String word) { words.append(' ').append(word); }

  /** Gives whether a lazy value had all the `take` items. */
  boolean addIfReadable(Object value, int take) {
    int start = words.length();
    itemsLeft = MOST_ITEMS;
    try {
      Object plain = Library.toJava(value);
      Iterator<?> items = take < 0 || plain instanceof Collection ? null : itemsOf(plain);
      if (items != null)
        return addItems(items, take, 0) == take;
      addValue(value, 0);
    } catch (RuntimeException | StackOverflowError raised) {
      words.setLength(start);
      add("u" + textWord(describe(raised)).substring(1));
    }
    return false;
  }

  private static Iterator<?> itemsOf(Object value) {
    if (value instanceof Iterable)
      return ((Iterable<?>) value).iterator();
    if (value instanceof BaseStream)
      return ((BaseStream<?, ?>) value).iterator();
    if (value instanceof Enumeration)
      return ((Enumeration<?>) value).asIterator();
    return value instanceof Iterator ? (Iterator<?>) value : null;
  }

  private static Object unwrapped(Object given) {
    Object value = Library.toJava(given);
    if (value instanceof Optional)
      return unwrapped(((Optional<?>) value).orElse(null));
    if (value instanceof OptionalInt)
      return ((OptionalInt) value).stream().boxed().findAny().orElse(null);
    if (value instanceof OptionalLong)
      return ((OptionalLong) value).stream().boxed().findAny().orElse(null);
    if (value instanceof OptionalDouble)
      return ((OptionalDouble) value).stream().boxed().findAny().orElse(null);
    if (value instanceof Map.Entry)
      return Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
    if (value == null || !value.getClass().isArray())
      return value;
    Object[] items = new Object[Math.min(Array.getLength(value), MOST_ITEMS)];
    for (int i = 0; i < items.length; ++i) items[i] = Array.get(value, i);
    return Arrays.asList(items);
  }

  private int addItems(Iterator<?> items, int most, int depth) {
    int start = words.length();
    int count = 0;
    for (; count < most && items.hasNext(); ++count) addValue(items.next(), depth + 1);
    words.insert(start, " l" + count);
    return count;
  }

  private void addValue(Object given, int depth) {
    if (depth > MOST_LEVELS || --itemsLeft < 0)
      throw new IllegalStateException("it holds itself, is too deep, or has too many items");
    Object value = unwrapped(given);
    Iterator<?> items = itemsOf(value);
    if (value == null) {
      add("n");
    } else if (value instanceof Boolean) {
      add((Boolean) value ? "b1" : "b0");
    } else if (value instanceof Character) {
      add("c" + (int) (Character) value);
    } else if (value instanceof Number) {
      add(numberWord((Number) value));
    } else if (value instanceof CharSequence) {
      add(textWord(value.toString()));
    } else if (items != null && givenAsText.contains(given)) {
      StringBuilder text = new StringBuilder();
      while (items.hasNext()) text.append(items.next());
      add(textWord(text.toString()));
    } else if (items != null) {
      addItems(items, Integer.MAX_VALUE, depth);
    } else if (value instanceof Map) {
      add("m" + ((Map<?, ?>) value).size());
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        add(textWord(String.valueOf(entry.getKey())));
        addValue(entry.getValue(), depth + 1);
      }
    } else {
      add("m2 k$ " + textWord(value.getClass().getSimpleName()) + " ktext " + textWord(describe(value)));
    }
  }

  private static String numberWord(Number number) {
    if (number instanceof Double || number instanceof Float)
      return "f" + number;
    if (!(number instanceof BigDecimal))
      return "i" + number;
    BigDecimal exact = ((BigDecimal) number).stripTrailingZeros();
    return exact.scale() > 0 ? "f" + exact : "i" + exact.toBigInteger();
  }
}
