#include "report/panes.hpp"

#include <algorithm>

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

Block draw(const std::string& title, const Pane& pane, const Terminal& terminal) {
  Block block;
  block.add(terminal.paint(title, Ink::faint), title.size());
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
};

Draft lay_out(const Picture& picture, Cells window, bool stacked, std::size_t width,
              const Terminal& terminal) {
  const Pane input = picture.input(window);
  const Pane expected = picture.expected(window);
  const Pane actual = picture.actual(window);
  const Pane gave = picture.gave(window);
  const std::string actual_title = picture.is_translated() ? "means" : "actual";
  std::vector<Block> blocks{draw("input", input, terminal), draw("expected", expected, terminal)};
  if (picture.is_translated()) blocks.push_back(draw("gave", gave, terminal));
  blocks.push_back(draw(actual_title, actual, terminal));
  if (picture.differs() && picture.tall()) {
    blocks.push_back(draw("differs", difference_map(expected, actual, "·"), terminal));
  } else if (picture.differs()) {
    const auto marks = draw("", difference_map(expected, actual, " "), terminal).lines.back();
    blocks.back().add(marks.first, marks.second);
  }

  Draft draft;
  if (stacked) {
    for (const auto& block : blocks) draft.add_band({block});
  } else {
    draft.add_band(blocks);
  }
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
  const Block input = draw("input", picture.input(room), terminal);
  const Block output = draw("output", picture.expected(room), terminal);
  if (input.width + gap + output.width <= terminal.width) return side_by_side({input, output});
  Draft draft;
  draft.add_band({input});
  draft.add_band({output});
  return std::move(draft.lines);
}

std::vector<std::string> draw_panes(const Picture& picture, Cells room, const Terminal& terminal) {
  Cells window = room;
  bool stacked = false;
  // Escapes and wide characters make a cell's width unknown until it is drawn, so shrink until it fits.
  while (true) {
    Draft draft = lay_out(picture, window, stacked, room.columns, terminal);
    const bool too_wide = draft.width > room.columns;
    const bool slanted = picture.input({}).hexagons && window.rows > window.columns;
    if (too_wide && !stacked && !picture.tall()) {
      stacked = true;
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
