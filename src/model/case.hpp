#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/grid.hpp"
#include "model/value.hpp"

namespace caddie::inline model {

/// How to make a case that is too large to store.
struct Recipe {
  std::string strategy;
  std::uint64_t seed = 0;
  GridSize size;
  std::string digest;  ///< `digest_of` the canonical output; empty until it is filled in.
};

struct Case {
  std::string name;                   ///< "tier/name" once loaded.
  std::string input;                  ///< As `render_inputs` writes it; empty until a recipe is expanded.
  std::optional<std::string> output;  ///< As `render_output` writes it.
  std::optional<Recipe> recipe;
  int line = 0;                            ///< Where the case starts in its file.
  std::vector<std::string> other_outputs;  ///< As right as `output`, and written as it is.

  /// `output` and then the others; none until it is solved.
  std::vector<std::string> right_outputs() const {
    if (!output) return {};
    std::vector<std::string> all{*output};
    all.insert(all.end(), other_outputs.begin(), other_outputs.end());
    return all;
  }
};

/// The cases of one file.
struct Tier {
  std::string name;
  std::string file;
  std::vector<Case> cases;

  Location where(const Case& stored) const { return {file, stored.line}; }
};

inline constexpr std::string_view examples_tier = "examples";
/// Reports reach, and is judged only on request.
inline constexpr std::string_view scale_tier = "scale";

/// Of a case of a sequence. Nothing for a recipe that is not expanded, or a place past 64 bits.
inline std::optional<std::int64_t> place_of_term(const Case& term) {
  return parse_int64(trim(term.input));
}

}  // namespace caddie::inline model
