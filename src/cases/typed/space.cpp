#include "cases/typed/space.hpp"

#include <algorithm>

#include "cases/typed/confine.hpp"
#include "cases/typed/numbers.hpp"

namespace caddie::cases {
namespace {

/// The spaces for each number of the range, one after another.
Space chained(Range range, const std::function<Space(std::int64_t)>& part_for) {
  std::vector<Space> parts;
  Count size = 0;
  for (std::int64_t number = range.min; number <= range.max && size < vast; ++number) {
    parts.push_back(part_for(number));
    size = capped_sum(size, parts.back().size);
  }
  return {size, [parts = std::move(parts)](Count index) {
            auto part = parts.begin();
            for (; index >= part->size; ++part) index -= part->size;
            return part->at(index);
          }};
}

Space listed(Value::List values) {
  const Count size = values.size();
  return {size, [values = std::move(values)](Count index) { return values[index]; }};
}

Count count_lists(const Type& list, Count pool, Count length) {
  if (length == 0) return 1;
  if (list.sorted) return binomial(list.distinct ? pool : pool + length - 1, length);
  if (!list.distinct) return capped_power(pool, length);
  if (length > pool) return 0;
  Count ways = 1;
  for (Count used = 0; used < length && ways < vast; ++used) ways = capped_product(ways, pool - used);
  return ways;
}

/// Which items of the pool the `index`th list holds.
std::vector<Count> nth_picks(bool sorted, bool distinct, Count pool, Count length, Count index) {
  std::vector<Count> picks;
  if (sorted) {
    picks = nth_combination(index, length);
    for (Count place = 0; !distinct && place < length; ++place) picks[place] -= length - 1 - place;
    return picks;
  }
  std::vector<Count> taken;
  for (Count place = 0; place < length; ++place) {
    Count pick = take_digit(index, pool - taken.size());
    auto later = taken.begin();
    for (; later != taken.end() && *later <= pick; ++later) ++pick;
    if (distinct) taken.insert(later, pick);
    picks.push_back(pick);
  }
  return picks;
}

Space lists_of(const Type& list, const Space& pool, Count length) {
  return {count_lists(list, pool.size, length), [pool, length, sorted = list.sorted, distinct = list.distinct,
                                                 item = Type{.kind = list.item[0].kind}](Count index) {
            Value::List items;
            for (const Count pick : nth_picks(sorted, distinct, pool.size, length, index)) {
              items.push_back(pool.at(pick));
            }
            if (sorted) sort_items(items, item);
            return Value(std::move(items));
          }};
}

Space list_space(const Type& type) {
  const Type& item = type.item[0];
  const Space pool = space_of(item);
  return chained(lengths_of(type), [&](std::int64_t length) {
    if (!type.rectangular || length == 0 || !item.values.empty()) return lists_of(type, pool, length);
    return chained(lengths_of(item), [&](std::int64_t width) {
      return lists_of(type, space_of(with_length(item, width)), length);
    });
  });
}

Space string_space(const Type& type) {
  const std::vector<std::string_view> views = alphabet_of(type);
  const std::vector<std::string> characters(views.begin(), views.end());
  return chained(lengths_of(type), [&](std::int64_t length) {
    return Space{capped_power(characters.size(), length), [characters, length](Count index) {
                   std::string text;
                   for (std::int64_t place = 0; place < length; ++place) {
                     text += characters[take_digit(index, characters.size())];
                   }
                   return Value(std::move(text));
                 }};
  });
}

Space grid_space(const GridRules& rules) {
  return chained(rules.rows, [&](std::int64_t rows) {
    return chained(rules.square ? Range{rows, rows} : rules.columns, [&](std::int64_t columns) {
      const auto plan = plan_grid(rules, {static_cast<int>(rows), static_cast<int>(columns)});
      return plan ? space_of(rules, *plan) : Space{};
    });
  });
}

}  // namespace

Space space_of(const Type& type) {
  if (!type.values.empty()) return listed(type.values);
  switch (type.kind) {
    case Kind::integer:
      return {count_integers(type), [low = type.min.value_or(0)](Count index) {
                return shifted_integer(low, static_cast<std::int64_t>(index));
              }};
    case Kind::floating:
      return {type.min == type.max ? 1 : vast, [type](Count index) { return Value(nth_float(type, index)); }};
    case Kind::boolean:
      return listed({false, true});
    case Kind::string:
      return string_space(type);
    case Kind::list:
      return list_space(type);
    case Kind::grid:
      return grid_space(type.grid);
    case Kind::fraction:
      return listed(simple_fractions(type));
    case Kind::any:
      break;
  }
  return {};
}

Space space_of(std::span<const Input> inputs) {
  std::vector<Space> parts;
  Count size = 1;
  for (const Input& input : inputs) {
    parts.push_back(space_of(input.type));
    size = capped_product(size, parts.back().size);
  }
  return {size, [parts = std::move(parts)](Count index) {
            Value::List values;
            for (const Space& part : parts) values.push_back(part.at(take_digit(index, part.size)));
            return Value(std::move(values));
          }};
}

}  // namespace caddie::cases
