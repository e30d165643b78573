#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "exchange/transfer.hpp"
#include "model/type.hpp"

namespace caddie::exchange {

inline constexpr std::size_t max_exercism_bytes = std::size_t{64} << 20;

struct ExercismCase {
  std::string description;  ///< Its groups' and its own.
  Values inputs;
  Value expected;
};

/// The cases of a canonical-data.json that can be one challenge.
struct Exercise {
  std::string name;
  std::string property;
  std::vector<std::string> input_names;
  std::vector<ExercismCase> cases;  ///< At least one.
  std::vector<Omission> left_out;
};

/// Takes the cases of `property`, by default the one with the most. Throws InputError.
Exercise read_exercise(const std::filesystem::path& file, const std::optional<std::string>& property);

}  // namespace caddie::exchange
