#include "report/number_grid.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "model/json.hpp"
#include "report/columns.hpp"

namespace caddie::report {
namespace {

std::optional<NumberGrid> read_grid(std::string_view text, bool (*is_cell)(const Value&)) {
  constexpr std::size_t widest_number = 6;
  const Value value = trim(text).starts_with('[') ? try_parse_json(text).value_or(Value()) : Value();
  if (value.get<Value::List>() == nullptr) return std::nullopt;
  NumberGrid grid;
  for (const Value& row : *value.get<Value::List>()) {
    const auto* cells = row.get<Value::List>();
    if (cells == nullptr || !std::ranges::all_of(*cells, is_cell)) return std::nullopt;
    grid.emplace_back();
    for (const Value& cell : *cells) grid.back().push_back(clip(to_json(cell), widest_number));
  }
  if (std::ranges::all_of(grid, &std::vector<std::string>::empty)) return std::nullopt;
  return grid;
}

}  // namespace

std::optional<NumberGrid> small_number_grid(std::string_view text) {
  return read_grid(text, [](const Value& cell) {
    const auto* number = cell.get<std::int64_t>();
    return number != nullptr && *number >= -99 && *number <= 999;
  });
}

std::optional<NumberGrid> any_number_grid(std::string_view text) {
  return read_grid(text, [](const Value& cell) { return cell.get<Value::List>() == nullptr; });
}

std::string aligned_text(const NumberGrid& grid) {
  std::size_t widest = 0;
  for (const auto& row : grid) {
    for (const auto& cell : row) widest = std::max(widest, cell.size());
  }
  std::vector<std::string> lines;
  for (auto row : grid) {
    for (auto& cell : row) cell = pad_left(cell, widest);
    lines.push_back(join(row, " "));
  }
  return join(lines, "\n");
}

}  // namespace caddie::report
