#pragma once

#include "infer/problem.hpp"

namespace caddie::infer {

/// The functions that may be the answer. A helper is never one: it may be right where its caller is wrong.
struct EntryFunctions {
  std::vector<Function> functions;
  /// Where functions call each other, the names of those that were passed over, one of which may be meant.
  std::vector<std::string> rivals;
};

EntryFunctions find_entry_functions(const Problem& problem, const std::vector<Function>& listed);

/// How often the name stands in the text as a whole word. A digit may come before it, as golfers write `1if`.
std::size_t count_mentions(std::string_view text, std::string_view name);

}  // namespace caddie::infer
