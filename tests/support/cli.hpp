#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model/value.hpp"

namespace caddie::testing {

struct Finished {
  int status = 0;
  std::string out;
  std::string err;

  /// Stdout as JSON.
  Value json() const;
};

/// The built program.
std::filesystem::path caddie_path();

/// Runs a program, found on PATH if need be, in `folder` or else the project's root.
Finished run_program(const std::vector<std::string>& argv, const std::string& input = {},
                     const std::filesystem::path& folder = {});
Finished run_caddie(std::vector<std::string> arguments, const std::string& input = {},
                    const std::filesystem::path& folder = {});

/// What stands at a path such as "results/0/verdict": a string bare, the rest as JSON, or "(absent)".
std::string pick(const Value& json, const std::string& path);

}  // namespace caddie::testing
