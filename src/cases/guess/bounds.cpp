#include "cases/guess/bounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "cases/sequence.hpp"
#include "cases/typed/confine.hpp"
#include "cases/typed/exact.hpp"
#include "cases/typed/numbers.hpp"
#include "cases/typed/related.hpp"
#include "model/fraction.hpp"
#include "model/json.hpp"

namespace caddie::cases::guess {
namespace {

constexpr std::array<std::string_view, 3> character_classes{"abcdefghijklmnopqrstuvwxyz",
                                                            "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"};
/// This many different members of a class stand for them all.
constexpr std::size_t enough_of_class = 5;
/// Directions and Roman numerals have that many letters, so it takes more where the statement has no word.
constexpr std::size_t enough_letters_unsaid = 9;
constexpr std::string_view letter_words = R"(letters|alphabet|a-z|ascii|words?\b|sentence|text\b)";
constexpr std::string_view ascii_words = R"(printable|ascii (char|string|text)|(only|of) ascii)";
constexpr std::string_view few_character_words =
    R"((only|solely|entirely|consist\w*|composed|made|string)( \w+){0,3} )"
    R"((lower.?case|upper.?case|letters|alpha|digits|a-z|the (char|symbol))|(lower|upper).?case (ascii )?letters|\[a-z)";

double real_of(const Value& number) {
  const auto fraction = number.get<std::string>() != nullptr ? fraction_of(number) : std::nullopt;
  return (fraction ? as_number(*fraction) : number).as_double().value_or(0);
}

/// A number of the kind.
Value number_of(double number, Kind kind) {
  if (kind == Kind::floating) return number;
  const Value whole = to_value(Integer(number));
  return kind == Kind::fraction ? Value(to_json(whole)) : whole;
}

std::pair<Value, Value> least_and_most(std::span<const Value> numbers) {
  const auto [least, most] = std::ranges::minmax_element(
      numbers, [](const Value& left, const Value& right) { return compare_numbers(left, right) < 0; });
  return {*least, *most};
}

Range lengths_in(std::span<const Value> seen) {
  Range lengths{INT64_MAX, 0};
  for (const Value& value : seen)
    lengths = {std::min(lengths.min, size_of(value)), std::max(lengths.max, size_of(value))};
  return lengths;
}

std::string alphabet_in(std::span<const Value> seen, std::size_t enough_letters) {
  std::set<std::string_view> characters;
  for (const Value& value : seen) {
    const auto own = split_characters(*value.get<std::string>());
    characters.insert(own.begin(), own.end());
  }
  characters.erase("\n");
  std::string alphabet;
  for (const std::string_view group : character_classes) {
    std::string present;
    for (const std::string_view character : split_characters(group))
      present += characters.erase(character) > 0 ? character : "";
    // Hexadecimal digits stop at F.
    const bool is_whole = group[0] == '0' ? present.size() >= enough_of_class
                                          : present.size() >= enough_letters && present.back() > group[5];
    alphabet += is_whole ? group : present;
  }
  for (const std::string_view character : characters) alphabet += character;
  return alphabet;
}

void bound_list(Type& type, std::span<const Value> seen, std::string_view prose) {
  type.item[0] = bounded_like(type.item[0], items_of(seen), prose);
  const auto try_rule = [&](bool Type::*rule, std::initializer_list<std::string_view> words) {
    if (type.*rule) return;
    type.*rule = words.size() == 0 ||
                 std::ranges::any_of(words, [&](std::string_view word) { return contains(prose, word); });
    type.*rule = type.*rule && std::ranges::none_of(seen, [&](const Value& value) {
                   return value_fault(value, type).has_value();
                 });
  };
  const Kind kind = type.item[0].kind;
  try_rule(&Type::distinct, {"distinct", "unique", "duplicate", "permutation", "strictly"});
  if (kind == Kind::integer || kind == Kind::floating || kind == Kind::string)
    try_rule(&Type::sorted, {"sorted", "ascending", "increasing"});
  if (kind == Kind::list || kind == Kind::string) try_rule(&Type::rectangular, {});
}

/// Down to 2, or to a greater floor.
double lowered(double least, const Limits& limits) {
  return std::min(least, std::max(2.0, limits.floor_under(least).value_or(0)));
}

Step step_by_words(std::string name, bool is_forbidden, bool is_allowed) {
  if (is_forbidden) return {std::move(name), Leave::none};
  return is_allowed ? Step{std::move(name), Leave::likely, Backing::said} : Step{std::move(name)};
}

/// Mostly just past `most`, and now and then with one more digit.
Integer larger_than(const Integer& most, const Integer& reach, Random& random) {
  const Integer next_digit = pow(Integer(10), static_cast<unsigned>(most.str().size()));
  const std::array<std::pair<Integer, Integer>, 4> ranges{
      {{most + 1, most + 3}, {most + 1, most + 12}, {most + 1, 2 * most + 12}, {next_digit, 3 * next_digit}}};
  const auto [low, high] = random.pick(ranges);
  const Type type{
      .kind = Kind::integer, .min = to_value(std::min(low, reach)), .max = to_value(std::min(high, reach))};
  return exact(random_integer(random, type, Taste::large));
}

class BoundsOfSite {
 public:
  BoundsOfSite(const Site& site, const Context& context, std::vector<Assumption>& assumptions)
      : site_(site), context_(context), wording_(context.wording), assumptions_(assumptions) {}

  void of_numbers() {
    if (is_of_signs_or_bits()) return;
    if (!site_.declared.min) from_below();
    if (!site_.declared.max) from_above();
  }

  void of_lengths() {
    const Site& site = site_;
    const Range like = lengths_of(site.like);
    const bool is_list = site.declared.kind == Kind::list;
    const auto to_length = [&site](Range lengths) {
      return [&site, lengths](Value& value, Random& random) {
        resize(value, random.between(lengths.min, lengths.max), site, random);
      };
    };
    const auto exclude = [&](Range lengths, const Step& step) {
      add(
          downward(step), [lengths](const Value& value) { return !lengths.contains(size_of(value)); },
          to_length({like.min, like.min}), to_length(lengths));
    };
    const double floor = wording_.lengths().floor_under(static_cast<double>(like.min)).value_or(0);
    const auto allows = [&](std::string_view words) {
      return context_.sequence_inputs == 1 && wording_.says_of_input(words);
    };
    const bool may_be_empty =
        allows(R"((may|can|could|might)( also)? be empty|(possibly|potentially) empty)");
    if (like.min > 0) {
      // An empty list of lists says nothing of an empty row.
      exclude({0, 0},
              step_by_words("an empty " + site.noun(), floor >= 1, may_be_empty && site.path.size() == 1));
    }
    if (like.min > 1) {
      exclude({1, 1},
              step_by_words(is_list ? "a single item" : "a single character", floor >= 2,
                            may_be_empty || (floor == 1 && allows("non-? ?empty|empty|at least 1 "))));
    }
    if (like.min > 2) exclude({2, like.min - 1}, {"a shorter " + site.noun(), Leave::none});

    const auto limit = [&](std::int64_t most, Leave leave, Range longer) {
      add(
          {"a longer " + site.noun(), leave}, [most](const Value& value) { return size_of(value) <= most; },
          to_length({std::max(like.min, like.max / 2), like.max}), to_length(longer));
    };
    // Past 9, a count has two digits.
    const std::int64_t longest = site.path.size() == 1 && (!is_list || !site.inner[0].is_sequence())
                                     ? std::max<std::int64_t>(like.max + 3, 12)
                                     : like.max + 2;
    limit(like.max, Leave::likely, {like.max + 1, longest});
    const auto ceiling = wording_.lengths().ceiling_over(static_cast<double>(like.max));
    if (ceiling && *ceiling < static_cast<double>(longest)) limit(std::llround(*ceiling), Leave::none, {});
  }

  void of_characters() {
    const std::string& like = site_.like.alphabet;
    std::string kin;
    for (const std::string_view group : character_classes) {
      if (contains_any(like, group)) kin += group;
    }
    std::string other_kin;
    std::string others;
    for (const std::string_view character : alphabet_of({})) {
      if (!contains(like, character)) (contains(kin, character) ? other_kin : others) += character;
    }
    // So few, so often, are the symbols of the task.
    constexpr std::size_t most_symbols = 8;
    constexpr std::size_t uses_of_a_symbol = 4;
    std::size_t uses = 0;
    for (const Value& value : site_.seen) uses += size_of(value);
    const std::size_t symbols = split_characters(like).size();
    const bool is_closed = symbols <= most_symbols && uses >= uses_of_a_symbol * symbols;
    const bool is_narrowed = wording_.says(few_character_words);
    const bool takes_ascii = !is_narrowed && wording_.says_of_input(ascii_words);
    const bool takes_letters =
        (takes_ascii && !is_closed) ||
        (!contains_any(other_kin, "0123456789") &&
         wording_.says_of_input(R"(a-z|(lower|upper).?case (ascii )?letters|alphabetic)"));
    exclude_characters(other_kin,
                       step_by_words("other letters or digits", is_closed && !takes_letters, takes_letters));
    Step ascii =
        step_by_words("other ASCII", is_narrowed || (is_closed && !takes_ascii), takes_ascii && !is_closed);
    // Words with spaces and punctuation are any text.
    if (ascii.leave == Leave::doubtful && contains(like, "abc") && contains(like, " ") &&
        contains_any(like, "!?,."))
      ascii.leave = Leave::likely;
    exclude_characters(others, std::move(ascii));
  }

 private:
  void add(Step step, Test holds, Change repair, Change breach = {}) {
    assumptions_.push_back(
        {site_.path, std::move(step), std::move(holds), std::move(repair), std::move(breach)});
  }

  /// For a step below the least that the examples show.
  Step downward(Step step) const {
    if (step.backing != Backing::said && !wording_.has_prose()) step.backing = Backing::none;
    return step;
  }

  Change redraw() const {
    return [&site = site_](Value& value, Random& random) { value = any_value(random, site.drawn); };
  }

  /// "0 for n", "0 in l".
  std::string named(const std::string& number) const {
    return number + (site_.path.size() == 1 ? " for " : " in ") + site_.input;
  }

  /// Many items that are all 0, 1 or -1 are not so by chance.
  bool is_of_signs_or_bits() {
    constexpr std::size_t many = 8;
    const auto is_sign = [](const Value& value) { return value.is_integer() && abs(exact(value)) <= 1; };
    if (site_.declared.min || site_.declared.max || site_.seen.size() < many ||
        !std::ranges::all_of(site_.seen, is_sign))
      return false;
    Values signs;
    for (const int sign : {0, 1, -1}) {
      if (std::ranges::count(site_.seen, Value(sign)) > 0) signs.emplace_back(sign);
    }
    add(
        {named("another number"), Leave::none},
        [signs](const Value& value) { return std::ranges::count(signs, value) > 0; },
        [signs](Value& value, Random& random) { value = random.pick(signs); });
    return true;
  }

  void from_below() {
    const Kind kind = site_.declared.kind;
    const Value lowest = site_.like.min.value();
    const double least = real_of(lowest);
    const auto exclude = [&](const Step& step, bool (*is_excluded)(double, double),
                             const std::vector<double>& samples) {
      add(
          downward({named(step.name), context_.is_sequence ? Leave::none : step.leave, step.backing}),
          [=](const Value& value) { return !is_excluded(real_of(value), least); },
          [=](Value& value, Random&) { value = least < 0 ? number_of(-1, kind) : lowest; },
          [=](Value& value, Random& random) { value = number_of(random.pick(samples), kind); });
    };
    // With several inputs, it is not known which one a word allows it for.
    const auto allows = [&](const std::string& words) {
      return wording_.says_of_input(context_.number_inputs == 1 ? words
                                                                : "(" + words + ") (integers|numbers)");
    };
    const double floor = wording_.numbers().floor_under(std::max(least, 1.0)).value_or(-1);
    const bool may_be_negative = allows(
        R"((may|can|could|might)( also)? (be|contain|include) negative|possibly negative|positive or negative)");
    const bool may_be_zero = allows(R"(non-? ?negative|[a-z] ?>= ?0\b|(may|can|could|might)( also)? be 0\b)");
    const bool may_be_one = may_be_zero || allows(R"(positive|[a-z] ?(> ?0|>= ?1)\b)");

    if (least >= 0) {
      exclude(step_by_words("a negative number", floor >= 0 && !may_be_negative, may_be_negative),
              [](double number, double) { return number < 0; }, {-1, -1, -2, -3, -7, -10, -12});
    } else {
      add(
          {larger_number, Leave::likely},
          [lowest](const Value& value) { return compare_numbers(value, lowest) >= 0; }, redraw(),
          past(lowest, -1));
    }
    if (std::ranges::none_of(site_.seen, [](const Value& value) { return real_of(value) == 0; })) {
      exclude(step_by_words("0", (least > 0 && floor >= 1) || wording_.says("non-? ?0"), may_be_zero),
              [](double number, double) { return number == 0; }, {0});
    }
    if (kind == Kind::integer && least > 1) {
      exclude(step_by_words("1", floor >= 2, may_be_one), [](double number, double) { return number == 1; },
              {1});
    }
    if (kind == Kind::integer && least > 2) {
      exclude({"a smaller number", Leave::none},
              [](double number, double limit) { return number > 1 && number < limit; }, {});
    }
    if (kind != Kind::integer && least > 0) {
      exclude(step_by_words("a smaller number", floor >= 2, false),
              [](double number, double limit) { return number > 0 && number < limit; },
              {least / 2, least / 4, least / 10});
    }
  }

  void from_above() {
    const Value highest = site_.like.max.value();
    const double most = real_of(highest);
    // Probabilities stop at 1.
    const bool may_be_limit = most <= 0 || (most <= 1 && site_.declared.kind != Kind::integer);
    add(
        {larger_number, may_be_limit ? Leave::doubtful : Leave::likely},
        [highest](const Value& value) { return compare_numbers(value, highest) <= 0; }, redraw(),
        past(highest, 1));
    if (const auto ceiling = wording_.numbers().ceiling_over(most)) {
      add(
          {larger_number, Leave::none},
          [limit = is_day(most, wording_) ? most : *ceiling](const Value& value) {
            return real_of(value) <= limit;
          },
          redraw());
    }
  }

  /// Makes a number further from zero than the bound, on that side.
  Change past(const Value& bound, int side) const {
    return [&site = site_, bound, side](Value& value, Random& random) {
      if (site.declared.kind == Kind::integer) {
        value = to_value(side * larger_than(abs(exact(bound)), exact(site.reach), random));
      } else {
        const double factor = random.pick(std::array{1.0, 1.5, 2.0, 10.0});
        value = number_of(side * factor * std::min(std::ceil(std::abs(real_of(bound))) + 1, 1e300),
                          site.declared.kind);
      }
    };
  }

  void exclude_characters(const std::string& excluded, Step step) {
    if (excluded.empty()) return;
    // These are the likeliest to mean something to a program, and a space or a backslash most of all.
    std::string notable = R"(    \\A0a1."'-*$%[,)";
    std::erase_if(notable, [&](char character) { return !contains(excluded, {&character, 1}); });
    add(
        std::move(step),
        [=](const Value& value) { return !contains_any(*value.get<std::string>(), excluded); },
        [&site = site_, excluded](Value& value, Random& random) {
          Parts parts = parts_of(value);
          const std::vector<std::string_view> alphabet = alphabet_of(site.drawn);
          for (Value& part : parts) {
            if (contains(excluded, *part.get<std::string>())) part = random.pick(alphabet);
          }
          value = with_parts(value, std::move(parts));
        },
        [=, longest = lengths_of(site_.drawn).max](Value& value, Random& random) {
          Parts parts = parts_of(value);
          // A slow answer sees few inputs, so some have as many of these as fit.
          if (std::string all = notable; !all.empty() && random.chance(1, 3)) {
            all.erase(std::unique(all.begin(), all.end()), all.end());
            random.shuffle(all);
            value = all.substr(0, longest);
            return;
          }
          const auto other = [&] {
            return Value(
                std::string(1, random.pick(notable.empty() || random.chance(1, 3) ? excluded : notable)));
          };
          // One that was repeated stays so. Several at once let a few inputs try them all.
          const Parts replaced = parts.empty() || random.chance(1, 2) ? parts : Parts{random.pick(parts)};
          for (const Value& part : replaced) std::ranges::replace(parts, part, other());
          value = with_parts(value, std::move(parts));
        });
  }

  const Site& site_;
  const Context& context_;
  const Wording& wording_;
  std::vector<Assumption>& assumptions_;
};

}  // namespace

Values items_of(std::span<const Value> lists) {
  Values items;
  for (const Value& list : lists) std::ranges::copy(*list.get<Parts>(), std::back_inserter(items));
  return items;
}

bool have_one_length(std::span<const Value> seen) {
  const Range lengths = lengths_in(seen);
  return lengths.min == lengths.max;
}

bool is_day(double most, const Wording& wording) {
  return most > 12 && most <= 31 && wording.says(R"(dates?\b|months?\b)");
}

Type bounded_like(Type type, std::span<const Value> seen, std::string_view prose) {
  if (seen.empty() || !type.values.empty()) return type;
  if (is_number(type)) {
    const auto [least, most] = least_and_most(seen);
    type.min = type.min.value_or(least);
    type.max = type.max.value_or(most);
  }
  if (type.kind == Kind::string && type.alphabet.empty()) type.alphabet = alphabet_in(seen, enough_of_class);
  if (type.kind == Kind::string || type.kind == Kind::list)
    type.length = type.length.value_or(lengths_in(seen));
  if (type.kind == Kind::list) bound_list(type, seen, prose);
  return type;
}

Type like_type(const Type& declared, std::span<const Value> seen, const Context& context) {
  Type like = bounded_like(declared, seen, "");
  if (seen.empty() || !declared.values.empty()) return like;
  const Wording& wording = context.wording;
  if (like.kind == Kind::integer && !context.is_sequence) {
    const double least = real_of(like.min.value());
    if (!declared.min && least > 2) like.min = number_of(lowered(least, wording.numbers()), like.kind);
    if (!declared.max && least <= days_in_every_month && is_day(real_of(like.max.value()), wording))
      like.max = to_value(std::min<Integer>(exact(like.max.value()), days_in_every_month));
  }
  if (like.length && !declared.length && !have_one_length(seen))
    like.length->min = std::llround(lowered(static_cast<double>(like.length->min), wording.lengths()));
  if (like.kind == Kind::string && declared.alphabet.empty() &&
      (!wording.says(letter_words) || wording.says("roman")))
    like.alphabet = alphabet_in(seen, enough_letters_unsaid);
  if (like.kind == Kind::list) like.item[0] = like_type(declared.item[0], items_of(seen), context);
  return like;
}

Value reach_of(const Site& site, const Context& context) {
  const auto [least, most] = least_and_most(site.seen);
  const Integer largest = std::max(abs(exact(least)), abs(exact(most)));
  // Two more digits hold the next few powers.
  Integer reach = pow(Integer(10), static_cast<unsigned>(largest.str().size() + 2));
  // An author shows only small inputs where larger ones take long.
  if (largest < 10 && site.path.size() == 1 && context.number_inputs == 1) reach = 130;
  if (context.outputs_grow) reach = std::max(2 * largest, largest + 12);
  if (context.is_sequence) reach = std::max<Integer>(2 * largest, usual_terms);
  for (const unsigned bits : {31U, 53U, 63U}) {
    if (const Integer limit = (Integer(1) << bits) - 1; largest <= limit) reach = std::min(reach, limit);
  }
  return to_value(reach);
}

Assumption within_reach(const Site& site) {
  const auto holds = [&site](const Value& value) {
    return (site.declared.min ? exact(value) : abs(exact(value))) <= exact(site.reach);
  };
  const auto repair = [&site](Value& value, Random& random) { value = any_value(random, site.drawn); };
  return {site.path, {larger_number, Leave::none}, holds, repair};
}

void assume_bounds(const Site& site, const Context& context, std::vector<Assumption>& assumptions) {
  BoundsOfSite bounds(site, context, assumptions);
  if (is_number(site.declared)) bounds.of_numbers();
  if (site.is_sequence() && !site.declared.length && !have_one_length(site.seen)) bounds.of_lengths();
  if (site.declared.kind == Kind::string && site.declared.alphabet.empty() && !site.like.alphabet.empty())
    bounds.of_characters();
}

}  // namespace caddie::cases::guess
