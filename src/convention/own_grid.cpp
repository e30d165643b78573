#include "convention/own_grid.hpp"

#include <algorithm>
#include <array>

#include "convention/renaming.hpp"
#include "model/printed.hpp"

namespace caddie::inline convention {
namespace {

/// Collects cells row by row. After a misfit it only waits to be asked.
class Collector {
 public:
  Collector(Layout layout, std::optional<GridSize> size) : layout_(layout), size_(size) {
    ascii_index_.fill(-1);
  }

  void add_cell(const Value& cell) {
    const auto* text = cell.get<std::string>();
    if (text != nullptr && text->size() == 1) return add_character(*text);
    if (cell.get<Value::List>() != nullptr) fits_ = false;
    add_index(index_of(cell));
  }

  void add_characters(std::string_view line) {
    if (std::all_of(line.begin(), line.end(), [](unsigned char byte) { return byte < 0x80; })) {
      for (const char& letter : line) add_text_cell({&letter, 1});
    } else {
      for (const auto character : split_characters(line)) add_text_cell(character);
    }
  }

  void add_line(std::string_view line) {
    add_characters(trim_end(line));
    while (size_ && fits_ && in_row_ < size_->columns) add_character(" ");
    end_row();
  }

  void add_text(std::string_view text) {
    for (const auto line : split(trim_end(text), '\n')) add_line(line);
    while (size_ && fits_ && grid_.indices.rows < size_->rows) add_line("");
  }

  void end_row() {
    Grid& indices = grid_.indices;
    if (indices.rows++ == 0) indices.columns = in_row_;
    fits_ = fits_ && in_row_ == indices.columns;
    in_row_ = 0;
  }

  /// For cells that came with no rows marked.
  void fold() {
    fits_ = fits_ && size_ && in_row_ == size_->rows * size_->columns;
    grid_.indices.rows = size_.value_or(GridSize()).rows;
    grid_.indices.columns = size_.value_or(GridSize()).columns;
  }

  void misfit() { fits_ = false; }

  std::optional<OwnGrid> finish() {
    if (!fits_ || grid_.indices.cells.empty() || (size_ && grid_.indices.size() != *size_))
      return std::nullopt;
    return std::move(grid_);
  }

 private:
  void add_text_cell(std::string_view character) {
    if (layout_ == Layout::compact || character != " ") add_character(character);
  }

  void add_character(std::string_view character) {
    if (character.size() != 1) return add_index(index_of(character));
    int& index = ascii_index_[static_cast<unsigned char>(character[0])];
    if (index < 0) index = index_of(character);
    add_index(index);
  }

  int index_of(const Value& cell) {
    constexpr std::size_t most_symbols = 127;
    std::string token = cell_token(cell);
    const auto found = std::find(grid_.tokens.begin(), grid_.tokens.end(), token);
    if (found != grid_.tokens.end()) return static_cast<int>(found - grid_.tokens.begin());
    if (grid_.tokens.size() == most_symbols) {
      fits_ = false;
      return 0;
    }
    grid_.symbols.push_back(cell);
    grid_.tokens.push_back(std::move(token));
    return static_cast<int>(grid_.tokens.size()) - 1;
  }

  void add_index(int index) {
    grid_.indices.cells.push_back(static_cast<char>(index));
    ++in_row_;
  }

  Layout layout_;
  std::optional<GridSize> size_;
  std::array<int, 256> ascii_index_{};
  OwnGrid grid_;
  int in_row_ = 0;
  bool fits_ = true;
};

void add_words(std::string_view text, Collector& grid) {
  const std::string spaced = replace_all(text, ",", " ");
  for (const auto word : split_words(spaced)) grid.add_cell(word);
}

void read_text(const std::string& text, Shape shape, Collector& grid) {
  if (shape == Shape::text || shape == Shape::lines) return grid.add_text(text);
  if (shape == Shape::flat) {
    grid.add_characters(without_final_newline(text));
    return grid.fold();
  }
  if (shape == Shape::dict) return grid.misfit();
  for (const auto line : split(trim_end(text), '\n')) {
    add_words(line, grid);
    grid.end_row();
  }
}

void read_list(const Value::List& items, Shape shape, Collector& grid) {
  if (shape == Shape::flat) {
    for (const auto& cell : items) grid.add_cell(cell);
    return grid.fold();
  }
  if (shape == Shape::dict) return grid.misfit();
  for (const auto& row : items) {
    if (const auto* line = row.get<std::string>()) {
      // Splitting text on newlines leaves an empty piece after the last.
      if (!line->empty() || &row != &items.back()) grid.add_line(*line);
    } else if (const auto* cells = row.get<Value::List>()) {
      for (const auto& cell : *cells) grid.add_cell(cell);
      grid.end_row();
    } else {
      grid.misfit();
    }
  }
}

void read_dictionary(const Value::List& entries, Collector& grid) {
  using Place = std::pair<std::int64_t, std::int64_t>;
  std::vector<std::pair<Place, const Value*>> cells;
  for (const auto& entry : entries) {
    const auto* parts = entry.get<Value::List>();
    if (parts == nullptr || parts->size() != 3) return grid.misfit();
    const auto* row = (*parts)[0].get<std::int64_t>();
    const auto* column = (*parts)[1].get<std::int64_t>();
    if (row == nullptr || column == nullptr) return grid.misfit();
    cells.push_back({{*row, *column}, &(*parts)[2]});
  }
  std::sort(cells.begin(), cells.end());
  Place next{0, 0};
  for (const auto& [place, cell] : cells) {
    if (place != next) {
      grid.end_row();
      next = {next.first + 1, 0};
    }
    if (place != next) return grid.misfit();
    grid.add_cell(*cell);
    ++next.second;
  }
  grid.end_row();
}

}  // namespace

std::optional<OwnGrid> read_own_grid(const Value& value, Shape shape, Layout layout,
                                     std::optional<GridSize> size) {
  Collector grid(layout, size);
  const Value* cells = value.find("$cells");
  if (const auto* text = value.get<std::string>()) {
    if (shape != Shape::text && trim(*text).starts_with('[')) {
      const auto literal = read_literal(*text);
      if (literal) return read_own_grid(*literal, shape, layout, size);
    }
    read_text(*text, shape, grid);
  } else if (const auto* items = (cells != nullptr ? *cells : value).get<Value::List>()) {
    shape == Shape::dict ? read_dictionary(*items, grid) : read_list(*items, shape, grid);
  }
  return grid.finish();
}

std::vector<Shape> likely_shapes(const Value& value) {
  if (value.find("$cells") != nullptr) return {Shape::dict};
  if (const auto* text = value.get<std::string>()) {
    if (trim(*text).starts_with('[')) return {Shape::matrix, Shape::lines, Shape::flat, Shape::text};
    return {Shape::text, Shape::matrix, Shape::flat};
  }
  const auto* items = value.get<Value::List>();
  if (items == nullptr || items->empty()) return {Shape::text};
  if (items->front().get<Value::List>() != nullptr) return {Shape::matrix};
  return items->front().get<std::string>() != nullptr ? std::vector{Shape::lines, Shape::flat}
                                                      : std::vector{Shape::flat};
}

}  // namespace caddie::inline convention
