#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "report/number_grid.hpp"

namespace caddie::report {

/// A place in a text or an amount of it, in cells. Places count from 0.
struct Cells {
  std::size_t rows = 0;
  std::size_t columns = 0;
};

struct PaneCell {
  std::string text;  ///< Printable.
  bool differs = false;
};

/// The part of one text that is shown.
struct Pane {
  std::vector<std::vector<PaneCell>> rows;
  Cells origin;
  Cells whole;
  bool hexagons = false;
  bool numbers = false;  ///< The cells of a list of lists.

  std::size_t columns() const;
  /// "rows 491-510 of 1000, columns 1-30 of 1000"; empty if nothing was left out.
  std::string window_text() const;
};

/// A failure's texts as cells, compared once and then framed to fit any space. The failure must outlive it.
class Picture {
 public:
  Picture(const Failure& failure, Drawing drawing);
  Picture(const Picture&) = delete;
  Picture& operator=(const Picture&) = delete;

  /// Each is at most `room` large, and lies round the first difference. So does the input's if it has the
  /// shape of the output.
  Pane input(Cells room) const;
  Pane expected(Cells room) const { return frame(expected_, &actual_, room, true); }
  Pane actual(Cells room) const;

  /// Whether the answer's own words are other than what they mean, which is then `actual`.
  bool is_translated() const { return gave_.whole.rows > 0; }
  Pane gave(Cells room) const;

  bool differs() const { return differences_ > 0; }
  /// Whether the outputs are more than a line.
  bool tall() const { return expected_.numbers || expected_.whole.rows > 1 || actual_.whole.rows > 1; }
  /// Whether the case has a grid of numbers, and is small enough to show whole.
  bool has_small_grids() const;
  /// In words: where the outputs first differ, and whether only in whitespace.
  std::vector<std::string> remarks() const;

 private:
  struct Sheet {
    Sheet(std::string_view text, bool as_hexagons, bool without_spaces, std::optional<NumberGrid> grid = {});
    std::vector<std::string_view> cells(std::size_t row) const;

    std::vector<std::string_view> lines;
    std::optional<NumberGrid> numbers;  ///< In place of the lines.
    Cells whole;
    bool hexagons;
    bool spaced;  ///< Spaces only lay the cells out.
  };

  bool has_output() const;
  /// A grid of numbers was expected, and something else came.
  bool lacks_grid() const { return expected_.numbers && !actual_.numbers && has_output(); }
  void compare();
  Pane frame(const Sheet& sheet, const Sheet* other, Cells room, bool at_difference) const;
  std::string comparison_remark() const;
  std::vector<std::string> difference_remarks() const;

  const Failure& failure_;
  std::string input_text_;
  bool whitespace_only_;
  Sheet input_;
  Sheet expected_;
  Sheet actual_;
  Sheet gave_;
  std::size_t differences_ = 0;
  Cells first_;
};

}  // namespace caddie::report
