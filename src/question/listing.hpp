#pragma once

#include <string>
#include <vector>

#include "question/layout.hpp"

namespace caddie::question {

/// A case as the question writes it, before any type is known.
struct WrittenCase {
  TextLines lines;                  ///< Where it stands.
  std::vector<std::string> inputs;  ///< A single one may hold several values.
  std::string output;
};

/// Something to say of some lines of the file, or of all of it if they are 0.
struct LineNote {
  int first = 0;
  int last = 0;
  std::string text;
  std::string remedy;  ///< The option, or else the edit, that would change it.
};

inline LineNote note_on(TextLines lines, std::string text, std::string remedy = {}) {
  return {lines.front().number, lines.back().number, std::move(text), std::move(remedy)};
}

inline constexpr const char* stating_inputs = "--set 'inputs=[TYPE, ...]'";

/// What a reading cannot vouch for.
struct ReadingNotes {
  std::vector<LineNote> left_out;
  std::vector<LineNote> doubts;       ///< Another reading is possible, so nobody is refuted.
  std::vector<LineNote> ambiguities;  ///< Another reading is as likely, so the question is refused.

  void doubt(TextLines lines, std::string text, std::string remedy = stating_inputs) {
    doubts.push_back(note_on(lines, std::move(text), std::move(remedy)));
  }
  void refuse(TextLines lines, std::string text, std::string remedy = stating_inputs) {
    ambiguities.push_back(note_on(lines, std::move(text), std::move(remedy)));
  }
};

/// The cases that one style of writing them finds.
struct Listing {
  std::string style;       ///< Completes "written as".
  bool is_marked = false;  ///< Arrows, labels or a header say that these are cases.
  std::vector<WrittenCase> cases;
  std::vector<TextLines> captions;  ///< Other lines that it explains, such as a header.
  std::vector<std::string> input_names;
  bool is_sequence = false;
  bool needs_outcomes = false;  ///< Its outputs are only captions, which no answer prints.
  ReadingNotes notes;           ///< Stating the inputs settles these.
};

// Each gives the ways in which the lines could be cases of its style, and leaves the choice to the caller.

/// One case a line: `in -> out`, `f(x) = y`, `assert f(x)`, columns and tables.
std::vector<Listing> read_rows(TextLines lines);
/// `Input:` and `Output:`, with the value after the colon or below it, or `< input` and `> output`.
std::vector<Listing> read_labelled(TextLines lines);
/// One case a paragraph: parted by an arrow, with the input on its first line, or with the output on its
/// last.
std::vector<Listing> read_paragraphs(TextLines lines);
/// Inputs under `Truthy` and `Falsy`.
std::vector<Listing> read_outcome_lists(TextLines lines);
/// The first terms of a sequence.
std::vector<Listing> read_terms(TextLines lines);
/// The block after "print exactly this", in a question with no input.
std::vector<Listing> read_fixed_output(TextLines lines);

}  // namespace caddie::question
