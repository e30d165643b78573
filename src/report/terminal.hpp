#pragma once

#include <chrono>
#include <mutex>
#include <span>
#include <string>
#include <string_view>

#include "model/result.hpp"

/// Results as text for people. Every line given back ends in a newline, and is safe on a terminal.
namespace caddie::report {

enum class Ink { bold = 1, faint = 2, marked = 7, red = 31, green = 32, yellow = 33 };

/// The defaults are those of a file or a pipe.
struct Terminal {
  bool colour = false;
  std::size_t width = 110;
  std::size_t height = 40;
  bool live = false;  ///< Whether a line can be redrawn.

  /// Honours NO_COLOR and TERM=dumb.
  static Terminal of(int descriptor);
  /// What empties the screen; nothing unless it is `live`.
  std::string clearing() const { return live ? "\x1b[H\x1b[2J" : ""; }
  std::string paint(std::string_view text, Ink ink) const;
  /// On the colour that the ARC data sets give to a digit from 0 to 9.
  std::string paint_cell(std::string_view text, int digit, bool is_marked) const;
};

/// One case in at most a screenful, however large its texts; but a small grid of numbers is always whole.
std::string render_failure(const Failure& failure, Drawing drawing, const Terminal& terminal);

/// What follows an answer's line: how it was called, its size notes and message, its first failure, and a
/// line for each of a few more.
std::string render_details(const Result& result, Drawing drawing, const Terminal& terminal);

/// The count of each verdict, and the seed.
std::string render_tally(const Run& run, const Terminal& terminal);
/// The same, after the total size if there are several challenges.
std::string render_summary(const Run& run, const Terminal& terminal);

/// A line for each of the challenges' warnings.
std::string render_warnings(const Run& run, const Terminal& terminal);

/// One aligned line an answer, which can be printed as soon as that answer is judged.
class ResultTable {
 public:
  /// Only the names, languages and sizes of `answers` are read.
  ResultTable(std::span<const Result> answers, const Terminal& terminal);

  std::string heading() const;
  std::string line(const Result& result, Scoring scoring = Scoring::bytes) const;

 private:
  Terminal terminal_;
  std::size_t name_width_;
  std::size_t language_width_;
  std::size_t bytes_width_;
  std::size_t wrapper_width_ = 0;
};

/// A line on stderr that is redrawn in place. It does nothing unless stderr is a terminal. Thread-safe.
class Progress {
 public:
  Progress();
  ~Progress() { clear(); }

  void show(std::string_view label, std::size_t done, std::size_t total);
  /// Call it before printing anything else.
  void clear();

 private:
  Terminal terminal_;
  std::mutex mutex_;
  bool visible_ = false;
  std::chrono::steady_clock::time_point drawn_;
};

}  // namespace caddie::report
