#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "model/grid.hpp"

namespace caddie {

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
  int line = 0;  ///< Where the case starts in its file.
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

}  // namespace caddie
