#include "cases/typed/simpler.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cases/typed/confine.hpp"
#include "cases/typed/numbers.hpp"

namespace caddie::cases {
namespace {

using Pieces = std::vector<std::string_view>;

/// Calls `act(first, end)` on halves of `count` places, then quarters, and so on down to each single one.
bool each_run(int count, const std::function<bool(int, int)>& act) {
  for (int length = count; length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (int first = 0; first < count; first += length) {
      if (!act(first, std::min(count, first + length))) return false;
    }
  }
  return true;
}

template <typename Items>
Items without(Items items, int first, int end) {
  items.erase(items.begin() + first, items.begin() + end);
  return items;
}

std::string joined(const Pieces& pieces, std::string_view separator = {}) {
  return join({pieces.begin(), pieces.end()}, separator);
}

bool each_of(const Value::List& candidates, const Visitor& visit) {
  return std::all_of(candidates.begin(), candidates.end(), visit);
}

bool each_with_simpler_item(const Value::List& items, const std::function<const Type&(std::size_t)>& type_at,
                            const Visitor& visit) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    const bool more = each_simpler(items[index], type_at(index), [&](Value item) {
      Value::List changed = items;
      changed[index] = std::move(item);
      return visit(std::move(changed));
    });
    if (!more) return false;
  }
  return true;
}

bool each_without_piece(const Pieces& pieces, std::string_view separator, const Visitor& visit) {
  return each_run(std::ssize(pieces),
                  [&](int first, int end) { return visit(joined(without(pieces, first, end), separator)); });
}

bool each_simpler_string(const std::string& text, const Type& type, const Visitor& visit) {
  for (const std::string_view separator : {"\n", " "}) {
    const Pieces pieces = split(text, separator[0]);
    if (pieces.size() > 1 && !each_without_piece(pieces, separator, visit)) return false;
  }
  Pieces characters = split_characters(text);
  if (!each_without_piece(characters, "", visit)) return false;

  const Pieces alphabet = alphabet_of(type);
  const auto rank_of = [&](std::string_view character) {
    return std::find(alphabet.begin(), alphabet.end(), character) - alphabet.begin();
  };
  for (std::string_view& character : characters) {
    const std::string_view original = character;
    const auto rank = rank_of(original);
    for (const auto lower :
         {std::ptrdiff_t{0}, rank_of("A"), rank_of("0"), rank_of("1"), rank / 2, rank - 1}) {
      if (lower < 0 || lower >= rank) continue;
      character = alphabet[lower];
      if (!visit(joined(characters))) return false;
    }
    character = original;
  }
  return true;
}

bool each_without_column(const Value::List& rows, const Visitor& visit) {
  const auto* first_text = rows[0].get<std::string>();
  const std::size_t width =
      first_text != nullptr ? split_characters(*first_text).size() : rows[0].get<Value::List>()->size();
  return each_run(static_cast<int>(width), [&](int first, int end) {
    Value::List cut;
    for (const Value& row : rows) {
      const auto* text = row.get<std::string>();
      cut.push_back(text != nullptr ? Value(joined(without(split_characters(*text), first, end)))
                                    : Value(without(*row.get<Value::List>(), first, end)));
    }
    return visit(std::move(cut));
  });
}

bool each_simpler_list(const Value::List& items, const Type& type, const Visitor& visit) {
  const auto item_type = [&](std::size_t) -> const Type& { return type.item[0]; };
  return each_run(std::ssize(items), [&](int first, int end) { return visit(without(items, first, end)); }) &&
         (!type.rectangular || items.empty() || each_without_column(items, visit)) &&
         each_with_simpler_item(items, item_type, visit);
}

Grid without_rows(const Grid& grid, int first, int end) {
  return {grid.rows - (end - first), grid.columns,
          without(grid.cells, first * grid.columns, end * grid.columns)};
}

Grid without_columns(const Grid& grid, int first, int end) {
  Grid cut{grid.rows, grid.columns - (end - first), {}};
  for (int row = 0; row < grid.rows; ++row) cut.cells += without(std::string(grid.row(row)), first, end);
  return cut;
}

bool each_smaller_grid(const Grid& grid, const GridRules& rules, const Visitor& visit) {
  const int edge = rules.border_thickness;
  const auto each_inner_run = [edge](int side, const std::function<bool(int, int)>& act) {
    return each_run(side - 2 * edge, [&](int first, int end) { return act(edge + first, edge + end); });
  };
  if (rules.square) {
    return each_inner_run(grid.rows, [&](int top, int bottom) {
      return each_inner_run(grid.columns, [&](int left, int right) {
        return right - left != bottom - top ||
               visit(without_columns(without_rows(grid, top, bottom), left, right));
      });
    });
  }
  return each_inner_run(grid.rows,
                        [&](int first, int end) { return visit(without_rows(grid, first, end)); }) &&
         each_inner_run(grid.columns,
                        [&](int first, int end) { return visit(without_columns(grid, first, end)); });
}

bool each_plainer_grid(const Grid& grid, const GridRules& rules, const Visitor& visit) {
  const int edge = rules.border_thickness;
  std::vector<int> fancy;  // The open cells that do not hold the first symbol.
  for (int row = edge; row < grid.rows - edge; ++row) {
    for (int column = edge; column < grid.columns - edge; ++column) {
      if (grid.at(row, column) != rules.symbols[0]) fancy.push_back(row * grid.columns + column);
    }
  }
  const auto set_run = [&](int first, int end, char symbol) {
    Grid changed = grid;
    for (int place = first; place < end; ++place) changed.cells[fancy[place]] = symbol;
    return visit(std::move(changed));
  };
  if (!each_run(std::ssize(fancy),
                [&](int first, int end) { return set_run(first, end, rules.symbols[0]); })) {
    return false;
  }
  for (int place = 0; place < std::ssize(fancy); ++place) {
    for (std::size_t rank = 1; rank < rules.symbols.find(grid.cells[fancy[place]]); ++rank) {
      if (!set_run(place, place + 1, rules.symbols[rank])) return false;
    }
  }
  return true;
}

}  // namespace

bool each_simpler(const Value& value, const Type& type, const Visitor& visit) {
  if (!type.values.empty()) {
    return std::all_of(type.values.begin(), std::find(type.values.begin(), type.values.end(), value), visit);
  }
  switch (type.kind) {
    case Kind::integer:
      return each_of(simpler_integers(value, type), visit);
    case Kind::floating:
      return each_of(simpler_floats(*value.get<double>(), type), visit);
    case Kind::fraction:
      return each_of(simpler_fractions(value, type), visit);
    case Kind::boolean:
      return !*value.get<bool>() || visit(false);
    case Kind::string:
      return each_simpler_string(*value.get<std::string>(), type, visit);
    case Kind::list:
      return each_simpler_list(*value.get<Value::List>(), type, visit);
    case Kind::grid:
      return each_smaller_grid(*value.get<Grid>(), type.grid, visit) &&
             each_plainer_grid(*value.get<Grid>(), type.grid, visit);
    case Kind::any:
      break;
  }
  return true;
}

bool each_simpler(const Values& values, std::span<const Input> inputs, const Visitor& visit) {
  return each_with_simpler_item(
      values, [&](std::size_t index) -> const Type& { return inputs[index].type; }, visit);
}

}  // namespace caddie::cases
