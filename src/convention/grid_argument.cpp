#include "convention/grid_argument.hpp"

#include "convention/renaming.hpp"

namespace caddie::inline convention {

std::string grid_as_text(const Encoding::Writing& writing, std::optional<Layout> layout) {
  const GridRules& rules = writing.type.grid;
  const Argument& argument = writing.argument;
  std::string canonical =
      render_grid(*writing.value.get<Grid>(), layout.value_or(argument.layout.value_or(rules.layout)));
  canonical.pop_back();
  if (!argument.symbols) return canonical;
  std::vector<std::string> spelled;
  for (const char symbol : rules.symbols)
    spelled.push_back(symbol_text(own_symbol(argument.symbols, symbol)));
  std::string translated;
  for (const char letter : canonical) {
    const auto index = rules.symbols.find(letter);
    translated += index == std::string::npos ? std::string_view(&letter, 1) : spelled[index];
  }
  return translated;
}

Value::List own_cells(const Encoding::Writing& writing, std::string_view cells) {
  const std::string& symbols = writing.type.grid.symbols;
  Value::List own;
  for (const char symbol : symbols) own.push_back(own_symbol(writing.argument.symbols, symbol));
  Value::List list;
  list.reserve(cells.size());
  for (const char cell : cells) list.push_back(own[symbols.find(cell)]);
  return list;
}

}  // namespace caddie::inline convention
