#include "model/type.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "base/text.hpp"
#include "model/fraction.hpp"
#include "model/json.hpp"
#include "model/names.hpp"

namespace caddie::inline model {
namespace {

using Fault = std::optional<std::string>;

std::string excerpt(const Value& value) {
  if (const auto* text = value.get<std::string>()) return quote(*text);
  const std::string quoted = quote(to_json(value));
  return quoted.substr(1, quoted.size() - 2);
}

std::string describe(Range range) {
  return range.min == range.max ? std::to_string(range.min) : fmt::format("{} to {}", range.min, range.max);
}

bool has_kind(const Value& value, Kind kind) {
  switch (kind) {
    case Kind::integer:
      return value.is_integer();
    case Kind::floating:
      return value.get<double>() != nullptr && std::isfinite(*value.get<double>());
    case Kind::fraction:
      return value.get<std::string>() != nullptr && fraction_of(value);
    case Kind::boolean:
      return value.get<bool>() != nullptr;
    case Kind::string:
      return value.get<std::string>() != nullptr;
    case Kind::list:
      return value.get<Value::List>() != nullptr;
    case Kind::grid:
      return value.get<Grid>() != nullptr;
    case Kind::any:
      break;
  }
  return true;
}

std::size_t length_of(const Value& value) {
  if (const auto* text = value.get<std::string>()) return split_characters(*text).size();
  const auto* items = value.get<Value::List>();
  return items != nullptr ? items->size() : 0;
}

Fault string_fault(const std::string& text, const Type& type) {
  if (!type.multiline && text.find('\n') != std::string::npos) {
    return "the string has a line break, and is not declared multiline";
  }
  if (type.alphabet.empty()) return std::nullopt;
  for (const auto character : split_characters(text)) {
    if (character != "\n" && type.alphabet.find(character) == std::string::npos) {
      return fmt::format("{} is not in the alphabet {}", quote(character), quote(type.alphabet));
    }
  }
  return std::nullopt;
}

/// Spares the cells of a large matrix the general checks.
bool are_plainly_valid(const Value::List& items, const Type& type) {
  const Type& item = type.item.at(0);
  if (item.kind != Kind::integer || !item.values.empty() || type.distinct || type.sorted) return false;
  const auto is_small = [](const std::optional<Value>& bound) {
    return !bound || bound->get<std::int64_t>() != nullptr;
  };
  if (!is_small(item.min) || !is_small(item.max)) return false;
  const Range allowed{item.min ? *item.min->get<std::int64_t>() : INT64_MIN,
                      item.max ? *item.max->get<std::int64_t>() : INT64_MAX};
  return std::ranges::all_of(items, [&](const Value& value) {
    return value.get<std::int64_t>() != nullptr && allowed.contains(*value.get<std::int64_t>());
  });
}

Fault list_fault(const Value::List& items, const Type& type) {
  if (are_plainly_valid(items, type)) return std::nullopt;
  std::unordered_set<std::string> seen;
  for (std::size_t i = 0; i < items.size(); ++i) {
    Fault fault = value_fault(items[i], type.item.at(0));
    if (!fault && type.distinct && !seen.insert(to_json(items[i])).second)
      fault = "it repeats an earlier one";
    if (!fault && type.sorted && i > 0 && precedes(items[i], items[i - 1], type.item[0]))
      fault = "it is out of order";
    if (!fault && type.rectangular && length_of(items[i]) != length_of(items[0])) {
      fault = "its length is not that of the first";
    }
    if (fault) return fmt::format("item {}: {}", i + 1, *fault);
  }
  return std::nullopt;
}

std::string rows_as_text(const Value::List& rows, const Location& where) {
  std::string text;
  for (const auto& row : rows) {
    const auto* cells = row.get<Value::List>();
    for (const auto& piece : cells != nullptr ? std::span(*cells) : std::span(&row, 1)) {
      if (piece.get<std::string>() == nullptr && !piece.is_integer()) {
        throw InputError(where, excerpt(piece) + " is not a row or a cell of a grid");
      }
      text += piece.is_integer() ? to_json(piece) : *piece.get<std::string>();
    }
    text += '\n';
  }
  return text;
}

void convert(Value& value, const Type& type, const Location& where) {
  constexpr double exact_below = 9007199254740992.0;
  auto* items = value.get<Value::List>();
  const auto* real = value.get<double>();
  if (type.kind == Kind::floating && value.is_integer()) {
    value = value.as_double().value_or(0);
  } else if (type.kind == Kind::integer && real != nullptr && std::abs(*real) < exact_below &&
             *real == std::trunc(*real)) {
    value = static_cast<std::int64_t>(*real);
  } else if (const auto fraction = type.kind == Kind::fraction ? fraction_of(value) : std::nullopt) {
    // An answer may rely on the bar of an input that is written 3/1.
    const auto* text = value.get<std::string>();
    const bool is_over_one = text != nullptr && text->ends_with("/1");
    value = fraction_text(*fraction) + (is_over_one ? "/1" : "");
  } else if (type.kind == Kind::list && items != nullptr) {
    const Type& of = type.item.at(0);
    for (auto& item : *items) {
      if (of.kind != Kind::integer || !item.is_integer()) convert(item, of, where);
    }
  } else if (type.kind == Kind::grid && items != nullptr) {
    value = parse_grid(rows_as_text(*items, where), type.grid, where);
  } else if (type.kind == Kind::grid && value.get<std::string>() != nullptr) {
    value = parse_grid(*value.get<std::string>(), type.grid, where);
  }
}

std::string describe_bounds(const Type& type) {
  if (!type.values.empty()) return " among " + to_json(type.values);
  const auto text = [&](const Value& bound) { return render_output(bound, type); };
  if (type.min && type.max) return fmt::format(" from {} to {}", text(*type.min), text(*type.max));
  if (type.min) return " of at least " + text(*type.min);
  if (type.max) return " of at most " + text(*type.max);
  if (type.kind == Kind::grid) {
    return fmt::format(" of {} rows and {} columns over {}", describe(type.grid.rows),
                       describe(type.grid.columns), quote(type.grid.symbols));
  }
  const std::string length = type.length ? describe(*type.length) + " " : "";
  if (type.kind == Kind::list) {
    const Type& item = type.item.at(0);
    return fmt::format(" of {}{}{}{}{}s{}", length, type.sorted ? "ascending " : "",
                       type.distinct ? "distinct " : "", type.rectangular ? "equally long " : "",
                       item.kind == Kind::any ? "value" : name_of(item.kind), describe_bounds(item));
  }
  return (type.length ? " of " + length + "characters" : "") +
         (type.alphabet.empty() ? "" : " over " + quote(type.alphabet, 100));
}

}  // namespace

bool precedes(const Value& left, const Value& right, const Type& type) {
  return type.kind == Kind::string ? *left.get<std::string>() < *right.get<std::string>()
                                   : compare_numbers(left, right) < 0;
}

Fault value_fault(const Value& value, const Type& type) {
  if (!has_kind(value, type.kind)) {
    return fmt::format("{} is not {} {}", excerpt(value), type.kind == Kind::integer ? "an" : "a",
                       name_of(type.kind));
  }
  if (!type.values.empty() && std::find(type.values.begin(), type.values.end(), value) == type.values.end()) {
    return fmt::format("{} is not one of {}", excerpt(value), to_json(type.values));
  }
  if (type.min && compare_numbers(value, *type.min) < 0) {
    return fmt::format("{} is below the least allowed, {}", excerpt(value), to_json(*type.min));
  }
  if (type.max && compare_numbers(value, *type.max) > 0) {
    return fmt::format("{} is above the most allowed, {}", excerpt(value), to_json(*type.max));
  }
  if (type.length && !type.length->contains(static_cast<std::int64_t>(length_of(value)))) {
    return fmt::format("the length is {}, and must be {}", length_of(value), describe(*type.length));
  }
  if (type.kind == Kind::string) return string_fault(*value.get<std::string>(), type);
  if (type.kind == Kind::list) return list_fault(*value.get<Value::List>(), type);
  if (type.kind == Kind::grid) return grid_fault(*value.get<Grid>(), type.grid);
  return std::nullopt;
}

Value conform(Value value, const Type& type, const Location& where) {
  convert(value, type, where);
  if (const auto fault = value_fault(value, type)) throw InputError(where, *fault);
  return value;
}

std::string describe(const Type& type) {
  return (type.kind == Kind::any ? "any JSON value" : name_of(type.kind)) + describe_bounds(type);
}

}  // namespace caddie::inline model
