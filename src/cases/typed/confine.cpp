#include "cases/typed/confine.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"
#include "cases/typed/grid_plan.hpp"
#include "cases/typed/numbers.hpp"

namespace caddie::cases {
namespace {

/// Products of three such numbers still fit 32 bits.
constexpr std::int64_t default_radius = 1000;
constexpr std::int64_t default_length = 20;
constexpr std::int64_t max_float_points = 64;
constexpr std::string_view printable_ascii =
    R"(abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,!?-_'"#$%&()*+/:;<=>@[\]^`{|}~)";

bool can_make(const Type& type) {
  if (!type.values.empty()) return true;
  return type.kind == Kind::list ? can_make(type.item[0]) : type.kind != Kind::any;
}

/// Tightens bounds, and notes whether that left a value out.
class Confiner {
 public:
  explicit Confiner(bool& whole) : whole_(whole) {}

  void bound(Type& type, GridSize limit) {
    if (!type.values.empty()) return;
    if (type.kind == Kind::integer || type.kind == Kind::floating) bound_number(type);
    if (type.kind == Kind::fraction) list_fractions(type);
    if (type.kind == Kind::grid) cap_sides(type.grid, largest_sides(type.grid, limit));
    if (type.kind == Kind::list) bound(type.item[0], limit);
    if (type.kind == Kind::string && type.alphabet.empty()) whole_ = false;
    if (type.kind != Kind::string && type.kind != Kind::list) return;
    Range length = type.length.value_or(Range{0, INT64_MAX});
    const std::int64_t cells = std::int64_t{limit.rows} * limit.columns;
    cap(length, length.max == INT64_MAX ? length.min + default_length : std::max(length.min, cells));
    type.length = length;
  }

  void narrow(Type& type, std::int64_t radius) {
    if (type.kind == Kind::fraction && std::ssize(type.values) > radius + 1) {
      type.values.resize(radius + 1);
      whole_ = false;
    }
    if (!type.values.empty()) return;
    if (type.kind == Kind::integer) narrow_integer(type, radius);
    if (type.kind == Kind::floating) narrow_float(type, radius);
    if (type.kind == Kind::string) cap_alphabet(type, radius + 1);
    if (type.kind == Kind::list) narrow(type.item[0], radius);
    if (type.length) cap(*type.length, type.length->min + radius);
    if (type.kind == Kind::grid) {
      const GridSize least = smallest_sides(type.grid);
      const int steps = static_cast<int>(radius / 2);
      cap_sides(type.grid, {least.rows + steps, least.columns + steps});
    }
  }

 private:
  void cap(Range& range, std::int64_t most) {
    whole_ = whole_ && range.max <= most;
    range.max = std::min(range.max, most);
  }

  void cap_sides(GridRules& rules, GridSize most) {
    cap(rules.rows, most.rows);
    cap(rules.columns, most.columns);
  }

  void cap_alphabet(Type& type, std::size_t most) {
    const std::vector<std::string_view> characters = alphabet_of(type);
    whole_ = whole_ && characters.size() <= most;
    std::string kept;
    for (std::size_t index = 0; index < std::min(most, characters.size()); ++index) kept += characters[index];
    type.alphabet = kept;
  }

  void bound_number(Type& type) {
    whole_ = whole_ && type.min && type.max;
    const auto beside_simplest = [&](std::int64_t by) {
      return type.kind == Kind::integer ? shifted_integer(simplest_integer(type), by)
                                        : Value(simplest_float(type) + static_cast<double>(by));
    };
    if (!type.min) type.min = beside_simplest(-default_radius);
    if (!type.max) type.max = beside_simplest(default_radius);
  }

  /// Fractions cannot all be tried, so those with small terms stand for them.
  void list_fractions(Type& type) {
    whole_ = false;
    type.values = simple_fractions(type);
  }

  void narrow_integer(Type& type, std::int64_t radius) {
    const Value origin = simplest_integer(type);
    for (const int side : {-1, 1}) {
      std::optional<Value>& declared = side < 0 ? type.min : type.max;
      const Value edge = shifted_integer(origin, side * radius);
      if (declared && side * compare_numbers(*declared, edge) <= 0) continue;
      declared = edge;
      whole_ = false;
    }
  }

  /// Floats cannot all be tried, so halves near the simplest stand for them.
  void narrow_float(Type& type, std::int64_t radius) {
    whole_ = false;
    Value::List points;
    for (std::int64_t step = 0; step <= std::min(radius, max_float_points); ++step) {
      for (const double side : {0.5, -0.5}) {
        const Value point = simplest_float(type) + side * static_cast<double>(step);
        const bool known = std::find(points.begin(), points.end(), point) != points.end();
        if (!known && !value_fault(point, type)) points.push_back(point);
      }
    }
    type.values = points;
  }

  bool& whole_;
};

}  // namespace

bool is_declared(const Challenge& challenge) {
  return challenge.typed && std::all_of(challenge.inputs.begin(), challenge.inputs.end(),
                                        [](const Input& input) { return can_make(input.type); });
}

std::vector<std::string_view> alphabet_of(const Type& type) {
  const std::string_view declared = type.alphabet.empty() ? printable_ascii : type.alphabet;
  std::vector<std::string_view> characters;
  std::unordered_set<std::string_view> seen{"\n"};
  for (const std::string_view character : split_characters(declared)) {
    if (seen.insert(character).second) characters.push_back(character);
  }
  if (type.multiline) characters.emplace_back("\n");
  return characters;
}

Confined with_default_bounds(std::vector<Input> inputs, GridSize limit) {
  Confined confined{std::move(inputs)};
  for (Input& input : confined.inputs) Confiner(confined.whole).bound(input.type, limit);
  return confined;
}

Confined narrowed(Confined bounded, std::int64_t radius) {
  for (Input& input : bounded.inputs) Confiner(bounded.whole).narrow(input.type, radius);
  return bounded;
}

Type with_length(Type row, std::int64_t length) {
  row.length = Range{length, length};
  return row;
}

void sort_items(Value::List& items, const Type& item) {
  std::sort(items.begin(), items.end(),
            [&](const Value& left, const Value& right) { return precedes(left, right, item); });
}

}  // namespace caddie::cases
