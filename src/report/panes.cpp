#include "report/panes.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "report/columns.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

constexpr std::size_t gap = 3;

/// Painted lines, each with the columns that it takes.
struct Block {
  std::vector<std::pair<std::string, std::size_t>> lines;
  std::size_t width = 0;

  void add(std::string painted, std::size_t columns) {
    lines.emplace_back(std::move(painted), columns);
    width = std::max(width, columns);
  }
};

/// Each number is followed by a space or by the mark of a difference, unless the grid is `tight`.
void add_numbers(Block& block, const Pane& pane, bool tight, const Terminal& terminal) {
  std::size_t widest = 1;
  for (const auto& row : pane.rows) {
    for (const auto& cell : row) widest = std::max(widest, display_width(cell.text));
  }
  const bool spaced = !tight || widest > 1;
  for (const auto& row : pane.rows) {
    std::string line;
    for (const auto& cell : row) {
      const std::string text = pad_left(cell.text, widest) + (!spaced ? "" : cell.differs ? "*" : " ");
      const auto digit = digit_of(cell.text);
      line += digit          ? terminal.paint_cell(text, *digit, cell.differs)
              : cell.differs ? terminal.paint(text, Ink::marked)
                             : text;
    }
    block.add(line, row.size() * (widest + (spaced ? 1 : 0)));
  }
}

Block draw(const std::string& title, const Pane& pane, const Terminal& terminal, bool tight = false) {
  Block block;
  block.add(terminal.paint(title, Ink::faint), title.size());
  if (pane.numbers) {
    add_numbers(block, pane, tight, terminal);
    return block;
  }
  if (pane.whole.rows == 0) block.add(terminal.paint("(nothing)", Ink::faint), display_width("(nothing)"));
  for (std::size_t row = 0; row < pane.rows.size(); ++row) {
    std::string line(pane.hexagons ? row : 0, ' ');
    std::size_t columns = line.size();
    for (const auto& cell : pane.rows[row]) {
      const bool spaced = pane.hexagons && &cell != pane.rows[row].data();
      const std::string text = cell.differs && cell.text == " " ? "␣" : cell.text;
      line += (spaced ? " " : "") + (cell.differs ? terminal.paint(text, Ink::marked) : text);
      columns += (spaced ? 1 : 0) + display_width(text);
    }
    block.add(line, columns);
  }
  return block;
}

/// "^" where the outputs differ, and `same` elsewhere.
Pane difference_map(const Pane& expected, const Pane& actual, const std::string& same) {
  Pane map = actual;
  map.rows.resize(std::max(actual.rows.size(), expected.rows.size()));
  for (std::size_t row = 0; row < map.rows.size(); ++row) {
    auto& cells = map.rows[row];
    const std::size_t wanted = row < expected.rows.size() ? expected.rows[row].size() : 0;
    cells.resize(std::max(cells.size(), wanted), {"^", true});
    for (auto& cell : cells) {
      // Under a line, each mark is as wide as the cell above it.
      const std::size_t width = same == " " ? display_width(cell.text) : 1;
      cell = {cell.differs ? std::string(std::max<std::size_t>(width, 1), '^') : pad(same, width)};
    }
  }
  return map;
}

std::vector<std::string> side_by_side(const std::vector<Block>& blocks) {
  std::vector<std::string> lines;
  std::vector<std::size_t> used;
  std::size_t start = 0;
  for (const auto& block : blocks) {
    lines.resize(std::max(lines.size(), block.lines.size()));
    used.resize(lines.size());
    for (std::size_t row = 0; row < block.lines.size(); ++row) {
      lines[row] += std::string(start - used[row], ' ') + block.lines[row].first;
      used[row] = start + block.lines[row].second;
    }
    start += block.width + gap;
  }
  for (auto& line : lines) line.resize(trim_end(line).size());
  return lines;
}

/// One attempt at a layout.
struct Draft {
  std::vector<std::string> lines;
  std::size_t width = 0;

  void add_band(const std::vector<Block>& blocks) {
    std::size_t total = 0;
    for (const auto& block : blocks) total += block.width + gap;
    width = std::max(width, total - gap);
    for (auto& line : side_by_side(blocks)) lines.push_back(std::move(line));
  }

  /// In as many bands as it takes to fit.
  void add_bands(const std::vector<Block>& blocks, std::size_t room) {
    std::vector<Block> band;
    std::size_t used = 0;
    for (const auto& block : blocks) {
      if (!band.empty() && used + block.width > room) {
        add_band(std::exchange(band, {}));
        used = 0;
      }
      band.push_back(block);
      used += block.width + gap;
    }
    add_band(band);
  }
};

enum class Layout {
  row,
  tight_row,   ///< Numbers have no space between them.
  tight_rows,  ///< Likewise, in as many rows as it takes.
  stack,
};

Draft lay_out(const Picture& picture, Cells window, Layout layout, std::size_t width,
              const Terminal& terminal) {
  const Pane input = picture.input(window);
  const Pane expected = picture.expected(window);
  const Pane actual = picture.actual(window);
  const Pane gave = picture.gave(window);
  const std::string actual_title = picture.is_translated() ? "means" : "actual";
  const bool tight = layout == Layout::tight_row || layout == Layout::tight_rows;
  std::vector<Block> blocks{draw("input", input, terminal, tight),
                            draw("expected", expected, terminal, tight)};
  if (picture.is_translated()) blocks.push_back(draw("gave", gave, terminal));
  blocks.push_back(draw(actual_title, actual, terminal, tight));
  if (picture.differs() && picture.tall()) {
    blocks.push_back(draw("differs", difference_map(expected, actual, "·"), terminal, tight));
  } else if (picture.differs()) {
    const auto marks = draw("", difference_map(expected, actual, " "), terminal).lines.back();
    blocks.back().add(marks.first, marks.second);
  }

  Draft draft;
  draft.add_bands(blocks, layout == Layout::stack ? 0 : layout == Layout::tight_rows ? width : SIZE_MAX);
  const auto say_window = [&](const std::string& what, const std::string& part) {
    if (!part.empty()) draft.lines.push_back(terminal.paint(clip(what + part, width), Ink::faint));
  };
  if (input.window_text() == expected.window_text() && input.window_text() == actual.window_text()) {
    say_window("showing ", input.window_text());
  } else {
    say_window("input shows ", input.window_text());
    say_window("expected shows ", expected.window_text());
    say_window(actual_title + " shows ", actual.window_text());
  }
  if (gave.window_text() != actual.window_text()) say_window("gave shows ", gave.window_text());
  return draft;
}

}  // namespace

std::vector<std::string> draw_example(const Picture& picture, Cells room, const Terminal& terminal) {
  const auto blocks = [&](bool tight) {
    return std::vector{draw("input", picture.input(room), terminal, tight),
                       draw("output", picture.expected(room), terminal, tight)};
  };
  const auto spaced = blocks(false);
  Draft draft;
  draft.add_bands(blocks(spaced[0].width + gap + spaced[1].width > terminal.width), terminal.width);
  return std::move(draft.lines);
}

std::vector<std::string> draw_numbers(const Pane& pane, const Terminal& terminal) {
  Block block;
  add_numbers(block, pane, 2 * pane.columns() > terminal.width, terminal);
  return side_by_side({block});
}

std::vector<std::string> draw_panes(const Picture& picture, Cells room, const Terminal& terminal) {
  if (picture.has_small_grids()) {
    for (const Layout layout : {Layout::row, Layout::tight_row, Layout::tight_rows}) {
      Draft draft = lay_out(picture, {small_grid_side, small_grid_side}, layout, room.columns, terminal);
      if (draft.width <= room.columns) return std::move(draft.lines);
    }
  }
  Cells window = room;
  Layout layout = Layout::tight_row;
  // Escapes and wide characters make a cell's width unknown until it is drawn, so shrink until it fits.
  while (true) {
    Draft draft = lay_out(picture, window, layout, room.columns, terminal);
    const bool too_wide = draft.width > room.columns;
    const bool slanted = picture.input({}).hexagons && window.rows > window.columns;
    if (too_wide && layout != Layout::stack && !picture.tall()) {
      layout = Layout::stack;
    } else if (window.rows > 1 && draft.lines.size() > room.rows) {
      window.rows -= std::min(draft.lines.size() - room.rows, window.rows - 1);
    } else if (window.rows > 1 && too_wide && slanted) {
      --window.rows;
    } else if (too_wide && window.columns > 1) {
      window.columns =
          std::clamp<std::size_t>(window.columns * room.columns / draft.width + 1, 1, window.columns - 1);
    } else {
      return std::move(draft.lines);
    }
  }
}

}  // namespace caddie::report
