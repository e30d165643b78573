#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "model/case.hpp"
#include "model/challenge.hpp"

/// Changes case files in place, in block or flow style, keeping their comments, order and line ends. The new
/// text is parsed and compared with the old before it replaces the file; if anything else would change,
/// InputError is thrown and the file stays as it was.
namespace caddie::inline corpus {

/// Adds the cases at the end. Creates the file if need be.
void append_cases(const std::filesystem::path& file, std::span<const Case> cases);

/// Gives each case that is stored without its output or digest the one from `solved` that starts on its line,
/// and says how many that were.
std::size_t fill_in_cases(const std::filesystem::path& file, std::span<const Case> solved);

}  // namespace caddie::inline corpus
