#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/digest.hpp"
#include "cases/inputs.hpp"
#include "judge/challenge_tools.hpp"

namespace caddie::cases {

/// What a case file from `gen` starts with.
std::string generated_head(std::uint64_t seed);

/// The case as `gen` names it, with its number from 1.
Case numbered(Case made, std::size_t number);

/// The last line of a generated file, by which an edit anywhere above it is noticed.
class GeneratedSeal {
 public:
  /// Takes whole lines.
  void add(std::string_view text);
  std::string line() const;

 private:
  Digest digest_;
};

/// Throws InputError unless the file is absent, empty, or just as `gen` wrote it: its seal fits, or its seed
/// gives the same cases again. `passed_over` has the inputs that `gen` may have left out.
void require_replaceable(const std::filesystem::path& file, judge::ChallengeTools& tools,
                         const SeenInputs& passed_over);

}  // namespace caddie::cases
