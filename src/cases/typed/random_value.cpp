#include "cases/typed/random_value.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "cases/typed/confine.hpp"
#include "cases/typed/space.hpp"
#include "model/json.hpp"

namespace caddie::cases {
namespace {

constexpr int draws_for_a_new_item = 8;

Value random_value(Random& random, const Type& type, Taste taste, std::int64_t items);

std::int64_t random_length(Random& random, Range allowed, Taste taste, std::int64_t items) {
  const std::int64_t low = allowed.min;
  const std::int64_t high = std::clamp(items, low, allowed.max);
  switch (taste) {
    case Taste::small:
      return random.between(low, std::min(high, low + 4));
    case Taste::ordinary:
      return random.between(low, std::min(high, low + 16));
    case Taste::boundary:
      return std::clamp(random.pick(std::array{low, low + 1, low + 2, low + 3, high - 1, high}), low, high);
    case Taste::large:
      break;
  }
  return random.between(low + (high - low) / 2, high);
}

/// Few characters make the runs, repeats and palindromes that a whole alphabet never would.
std::string random_string(Random& random, const Type& type, Taste taste, std::int64_t items) {
  std::vector<std::string_view> characters = alphabet_of(type);
  if (taste == Taste::boundary) random.shuffle(characters);
  if (taste == Taste::boundary || taste == Taste::small) {
    characters.resize(std::min(characters.size(), random.between<std::size_t>(1, 4)));
  }
  std::vector<std::string_view> picked(random_length(random, lengths_of(type), taste, items));
  for (std::string_view& character : picked) character = random.pick(characters);
  if (random.chance(1, 10)) std::copy_n(picked.begin(), picked.size() / 2, picked.rbegin());
  std::string text;
  for (const std::string_view character : picked) text += character;
  return text;
}

/// As many as there are, if that is fewer.
Value::List distinct_items(Random& random, const Type& item, Taste taste, std::size_t length,
                           std::int64_t items_each) {
  Value::List list;
  std::set<std::string> seen;
  const auto offer = [&](Value value) {
    const bool is_new = seen.insert(to_json(value)).second;
    if (is_new) list.push_back(std::move(value));
    return is_new;
  };
  for (int misses = 0; list.size() < length && misses < draws_for_a_new_item;) {
    misses =
        offer(random_value(random, item, misses < 2 ? taste : Taste::large, items_each)) ? 0 : misses + 1;
  }
  if (list.size() == length) return list;
  const Space pool = space_of(item);
  for (Count index = 0; index < pool.size && list.size() < length; ++index) offer(pool.at(index));
  random.shuffle(list);
  return list;
}

Value::List repeating_items(Random& random, const Type& item, Taste taste, std::size_t length,
                            std::int64_t items_each) {
  const int repeats_in_ten = taste == Taste::boundary ? random.pick(std::array{0, 3, 10}) : 1;
  Value::List list;
  while (list.size() < length) {
    const bool repeat = !list.empty() && random.chance(repeats_in_ten, 10);
    list.push_back(repeat ? random.pick(list) : random_value(random, item, taste, items_each));
  }
  return list;
}

Value::List random_list(Random& random, const Type& type, Taste taste, std::int64_t items) {
  Type item = type.item[0];
  const bool nested = item.length.has_value() || item.kind == Kind::grid;
  const std::int64_t most = nested ? std::max<std::int64_t>(2, items / 8) : items;
  const std::int64_t length = random_length(random, lengths_of(type), taste, most);
  const std::int64_t items_each = std::max<std::int64_t>(2, items / std::max<std::int64_t>(1, length));
  if (type.rectangular) item = with_length(item, random_length(random, lengths_of(item), taste, items_each));
  const Taste item_taste = random.chance(1, 4) ? Taste::ordinary : taste;
  Value::List list =
      (type.distinct ? distinct_items : repeating_items)(random, item, item_taste, length, items_each);

  const bool ordered = is_number(item) || item.kind == Kind::string;
  if (type.sorted || (ordered && random.chance(1, 8))) {
    sort_items(list, item);
    if (!type.sorted && random.chance(1, 2)) std::reverse(list.begin(), list.end());
  }
  return list;
}

Grid any_grid(Random& random, const GridRules& rules, Taste taste) {
  const Aspect aspect = taste == Taste::small   ? Aspect::tiny
                        : taste == Taste::large ? Aspect::largest
                                                : Aspect::any;
  const GridSize size =
      random_size(random, rules, {max_grid_side, max_grid_side}, aspect).value_or(GridSize{});
  const std::optional<GridPlan> plan = plan_grid(rules, size);
  const Density density = random.pick(std::array{Density::sparse, Density::uniform, Density::dense});
  return plan ? random_grid(random, rules, *plan, density) : Grid{};
}

Value random_value(Random& random, const Type& type, Taste taste, std::int64_t items) {
  if (!type.values.empty()) return random.pick(type.values);
  switch (type.kind) {
    case Kind::integer:
      return random_integer(random, type, taste);
    case Kind::floating:
      return random_float(random, type, taste);
    case Kind::boolean:
      return random.chance(1, 2);
    case Kind::string:
      return random_string(random, type, taste, items);
    case Kind::list:
      return random_list(random, type, taste, items);
    case Kind::grid:
      return any_grid(random, type.grid, taste);
    case Kind::fraction:
      return random.pick(simple_fractions(type));
    case Kind::any:
      break;
  }
  return {};
}

}  // namespace

Values random_values(Random& random, std::span<const Input> inputs, Taste taste, std::int64_t items) {
  Values values;
  for (const Input& input : inputs) {
    // Equal arguments are a boundary too.
    const bool repeat = !values.empty() && random.chance(1, 10) && !value_fault(values.back(), input.type);
    values.push_back(repeat ? values.back() : random_value(random, input.type, taste, items));
  }
  return values;
}

}  // namespace caddie::cases
