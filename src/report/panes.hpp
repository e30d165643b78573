#pragma once

#include <string>
#include <vector>

#include "report/picture.hpp"
#include "report/terminal.hpp"

namespace caddie::report {

/// The input, the outputs and a map of their differences as lines of text that fit `room`, followed by which
/// parts are shown if not all are. Small grids of numbers are whole, however tall that makes it.
std::vector<std::string> draw_panes(const Picture& picture, Cells room, const Terminal& terminal);

/// The input and the expected output alone.
std::vector<std::string> draw_example(const Picture& picture, Cells room, const Terminal& terminal);

/// One grid of numbers, with no title.
std::vector<std::string> draw_numbers(const Pane& pane, const Terminal& terminal);

}  // namespace caddie::report
