#pragma once

#include <filesystem>
#include <string>

#include "question/case_table.hpp"

namespace caddie::question {

/// The reading of a question that explains most of its test cases.
struct Selection {
  std::string style;
  bool is_sequence = false;
  bool needs_outcomes = false;
  CaseTable table;    ///< Its notes name every other line that looks like a case.
  std::string prose;  ///< The lines around the cases, in lower case.
};

/// Looks under `Test cases`, else under `Examples`, else everywhere, since a worked example may show steps
/// that are no cases. The best reading is believed or refused, and no lesser one takes its place. Throws
/// InputError, with the line, if it is refused. The lines must outlive the result.
Selection select_reading(TextLines lines, const Corrections& corrections, const std::filesystem::path& file);

/// Says what is wrong, where, and what would settle it.
InputError refusal_of(const LineNote& note, const std::filesystem::path& file);

}  // namespace caddie::question
