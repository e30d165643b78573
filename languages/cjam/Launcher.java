package caddie;

import java.io.StringReader;
import java.math.BigInteger;
import java.util.*;
import java.util.stream.Collectors;
import net.aditsu.cjam.*;

/** Calls a source that leaves only a block. The arguments start on the stack, which ends as the result. */
final class Launcher {
  static final int MOST_ARGUMENTS = 8;

  static HostedWorker.Function findFunction(String source) {
    CJam machine = new CJam();
    Block.parse(new StringReader(source), false).run(machine);
    List<?> left = takeStack(machine);
    if (left.size() != 1 || !(left.get(0) instanceof Block block))
      return null;
    return (arguments, rank) -> {
      takeStack(machine);
      for (Object argument : arguments) machine.push(toCJam(argument));
      block.run(machine);
      List<?> stack = takeStack(machine);
      Object result = stack.size() == 1 ? stack.get(0) : stack;
      return new HostedWorker.Returned(fromCJam(result, rank), Conv.toBool(result));
    };
  }

  /** With no mark, `]` takes all of it. */
  private static List<?> takeStack(CJam machine) {
    machine.popMark();
    return (List<?>) machine.pop();
  }

  private static Object toCJam(Object value) {
    if (value instanceof BigInteger number)
      return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number;
    if (value instanceof Boolean truth)
      return truth ? 1L : 0L;
    if (value instanceof String text)
      return Conv.strToList(text);
    if (value instanceof List<?> items)
      return items.stream().map(Launcher::toCJam).collect(Collectors.toCollection(ArrayList::new));
    if (value instanceof Map<?, ?> map && map.get("$character") instanceof String letter)
      return letter.charAt(0);
    if (value instanceof Double)
      return value;
    throw new IllegalArgumentException("CJam has no such value");
  }

  /** A string is a list of characters, so only the depth that is wanted can tell them apart. */
  private static Object fromCJam(Object value, int rank) {
    if (!(value instanceof List<?> items))
      return value;
    if (rank <= 0 && items.stream().allMatch(Character.class ::isInstance))
      return items.stream().map(String::valueOf).collect(Collectors.joining());
    return items.stream().map(item -> fromCJam(item, rank - 1)).toList();
  }
}
