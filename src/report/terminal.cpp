#include "report/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "report/columns.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

Terminal Terminal::of(int descriptor) {
  Terminal terminal;
  if (isatty(descriptor) == 0) return terminal;
  terminal.live = environment("TERM") != "dumb";
  terminal.colour = terminal.live && environment("NO_COLOR").empty();
  if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
    terminal.width = std::clamp<std::size_t>(size.ws_col, 40, 400);
    terminal.height = std::clamp<std::size_t>(size.ws_row, 20, 100);
  }
  return terminal;
}

std::string Terminal::paint(std::string_view text, Ink ink) const {
  if (!colour || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text);
}

std::string Terminal::paint_cell(std::string_view text, int digit, bool is_marked) const {
  if (!colour) return std::string(text);
  // Among the 256 colours that nearly every terminal has: each background, and a text that shows on it.
  constexpr int black = 16;
  constexpr int white = 231;
  constexpr std::array<std::pair<int, int>, 10> colours{{{black, 245},
                                                         {26, white},
                                                         {196, white},
                                                         {40, black},
                                                         {220, black},
                                                         {248, black},
                                                         {199, white},
                                                         {208, black},
                                                         {117, black},
                                                         {88, white}}};
  const auto [behind, ink] = colours.at(digit);
  return fmt::format("\x1b[{}48;5;{};38;5;{}m{}\x1b[0m", is_marked ? "1;4;" : "", behind, ink, text);
}

Progress::Progress() : terminal_(Terminal::of(STDERR_FILENO)) {}

void Progress::show(std::string_view label, std::size_t done, std::size_t total) {
  if (!terminal_.live) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (visible_ && now - drawn_ < std::chrono::milliseconds(50)) return;

  constexpr std::size_t bar_width = 16;
  const std::size_t filled = total == 0 ? 0 : bar_width * std::min(done, total) / total;
  const std::string line =
      fmt::format("[{}] {}/{}  {}", pad(std::string(filled, '='), bar_width), done, total, label);
  // A line that wrapped could not be erased.
  std::fputs((erase_line + clip(line, terminal_.width - 1)).c_str(), stderr);
  visible_ = true;
  drawn_ = now;
}

void Progress::clear() {
  const std::lock_guard lock(mutex_);
  if (visible_) std::fputs(erase_line, stderr);
  visible_ = false;
}

}  // namespace caddie::report
