#include "convention/grid_result.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "convention/own_grid.hpp"
#include "convention/renaming.hpp"
#include "convention/text_rows.hpp"

namespace caddie::inline convention {
namespace {

/// For each of a grid's own symbols, the canonical one that it stands for, or NUL.
std::string translation(const OwnGrid& grid, const Symbols& symbols) {
  std::string canonical(grid.tokens.size(), '\0');
  for (const auto& [name, own] : symbols) {
    const auto found = std::find(grid.tokens.begin(), grid.tokens.end(), cell_token(own));
    if (found != grid.tokens.end()) canonical[found - grid.tokens.begin()] = name[0];
  }
  return canonical;
}

/// A symbol that stands for nothing is shown as itself, unless it would then pass for a canonical one.
Grid translated(const OwnGrid& grid, std::string canonical, const GridRules& rules) {
  for (std::size_t i = 0; i < canonical.size(); ++i) {
    const std::string& token = grid.tokens[i];
    if (canonical[i] != '\0') continue;
    canonical[i] = token.size() == 1 && rules.symbols.find(token) == std::string::npos ? token[0] : '?';
  }
  Grid result = grid.indices;
  for (char& cell : result.cells) cell = canonical[cell];
  return result;
}

}  // namespace

Assessment assess_grid(const Type& type, Shape shape, const std::string& expected, const Value& output,
                       Symbols& symbols) {
  const GridRules& rules = type.grid;
  const Grid wanted = parse_grid(expected, rules);
  auto own = read_own_grid(output, shape, rules.layout, wanted.size());
  if (!own) {
    own = read_own_grid(output, shape, rules.layout, std::nullopt);
    const auto* rows = output.get<Value::List>();
    const bool is_text = output.get<std::string>() != nullptr || !own;
    return {.actual = is_text ? normalize_output(rows != nullptr ? rows_as_text(*rows, Shape::lines)
                                                                 : label_text(output))
                              : render_output(translated(*own, translation(*own, symbols), rules), type),
            .note = is_nothing(output)
                        ? ""
                        : fmt::format("the output is not a {}x{} grid", wanted.rows, wanted.columns)};
  }
  std::string canonical = translation(*own, symbols);
  Symbols learned;
  std::size_t agreeing = 0;
  for (std::size_t i = 0; i < wanted.cells.size(); ++i) {
    const char index = own->indices.cells[i];
    const std::string_view cell(&wanted.cells[i], 1);
    if (canonical[index] == '\0' && find_symbol(symbols, cell) == nullptr &&
        find_symbol(learned, cell) == nullptr) {
      canonical[index] = cell[0];
      learned.emplace_back(cell, own->symbols[index]);
    }
    agreeing += canonical[index] == cell[0] ? 1 : 0;
  }
  if (agreeing == wanted.cells.size()) {
    symbols.insert(symbols.end(), learned.begin(), learned.end());
    return {.right = true};
  }
  return {.closeness = static_cast<double>(agreeing) / static_cast<double>(wanted.cells.size()),
          .actual = render_output(translated(*own, canonical, rules), type),
          .is_well_formed = canonical.find('\0') == std::string::npos};
}

std::optional<Grid> canonical_grid(const Type& type, Shape shape, const Value& output,
                                   const Symbols& symbols) {
  const auto own = read_own_grid(output, shape, type.grid.layout, std::nullopt);
  return own ? std::optional(translated(*own, translation(*own, symbols), type.grid)) : std::nullopt;
}

}  // namespace caddie::inline convention
