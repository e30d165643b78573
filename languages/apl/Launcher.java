package caddie;

import APL.Main;
import APL.Scope;
import APL.tokenizer.Tokenizer;
import APL.tokenizer.types.*;
import APL.types.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs a source as a session would, or calls the function that its last statement gives or names. */
final class Launcher {
  static final int MOST_ARGUMENTS = 2;

  public static void main(String[] arguments) throws IOException {
    run(Files.readString(Path.of(arguments[0])), Main.StdSys.inst::println);
  }

  /** Gives the last value, and shows each that is data and is not assigned. */
  private static Obj run(String source, Consumer<Obj> show) {
    Main.console = new Scanner(System.in);
    Main.noBoxing = true;
    Scope scope = new Scope(Main.StdSys.inst);
    Obj last = null;
    for (LineTok line : Tokenizer.tokenize(source).tokens) {
      last = Main.exec(line, scope);
      boolean assigns = line.tokens.size() > 1 && line.tokens.get(1) instanceof SetTok;
      if (last instanceof Value && !assigns)
        show.accept(last);
    }
    return last;
  }

  static HostedWorker.Function findFunction(String source) {
    if (!(run(source, value -> {}) instanceof Fun function))
      return null;
    return (arguments, rank) -> {
      // A function with no input is given an empty vector.
      Value right = toApl(arguments.isEmpty() ? List.of() : arguments.get(arguments.size() - 1));
      Value result =
          arguments.size() < 2 ? function.call(right) : function.call(toApl(arguments.get(0)), right);
      return new HostedWorker.Returned(
          fromApl(result, rank), result.ia == 1 && Num.ONE.equals(result.first()));
    };
  }

  private static Value toApl(Object value) {
    if (value instanceof Number number)
      return new Num(number.doubleValue());
    if (value instanceof Boolean truth)
      return truth ? Num.ONE : Num.ZERO;
    if (value instanceof String text)
      return Main.toAPL(text);
    if (value instanceof List<?> items)
      return Arr.create(items.stream().map(Launcher::toApl).toArray(Value[] ::new));
    if (value instanceof Map<?, ?> map && map.get("$character") instanceof String letter)
      return Char.of(letter.charAt(0));
    if (value instanceof Map<?, ?> map && map.containsKey("$array"))
      return ((Fun) Main.exec("↑", new Scope(Main.StdSys.inst))).call(toApl(map.get("$array")));
    throw new IllegalArgumentException("APL has no such value");
  }

  private static Object fromApl(Value value, int rank) {
    if (value instanceof Num number)
      return number.num % 1 == 0 && Math.abs(number.num) <= Num.MAX_SAFE_INT ? (Object) (long) number.num
                                                                             : number.num;
    if (value instanceof BigValue number)
      return number.i;
    if (value instanceof Char letter)
      return letter.chr;
    if (!(value instanceof Arr))
      throw new IllegalArgumentException("its result is not data");
    return cell(value.shape, 0, value.iterator(), rank);
  }

  /** A string is a vector of characters, so only the depth that is wanted can tell them apart. */
  private static Object cell(int[] shape, int axis, Iterator<Value> values, int rank) {
    if (axis == shape.length)
      return fromApl(values.next(), rank);
    List<Object> items = new ArrayList<>();
    while (items.size() < shape[axis]) items.add(cell(shape, axis + 1, values, rank - 1));
    boolean isText = rank <= 0 && items.stream().allMatch(Character.class ::isInstance);
    return isText ? items.stream().map(String::valueOf).collect(Collectors.joining()) : items;
  }
}
