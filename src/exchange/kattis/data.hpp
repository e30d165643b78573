#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "exchange/kattis/package.hpp"
#include "exchange/transfer.hpp"

namespace caddie::exchange::kattis {

/// The arguments that a case's validators get.
struct ValidatorArguments {
  std::vector<std::string> output;
  Location where;  ///< Of `output`.
  bool any_for_input = false;
};

/// A sample whose .ans is for the output validator alone.
struct ShownSample {
  std::string input;
  std::string output;
  bool is_valid = true;  ///< An .out must pass the validator, and an .ans.statement need not.
};

struct Data {
  std::vector<ShownSample> shown;
  std::vector<Case> examples;
  std::vector<Case> secret;
  ValidatorArguments arguments;
};

/// Reads data/sample and data/secret, or else every .in file of a plain folder, with its .ans or .out. Throws
/// InputError if there is no case, one has no answer, or the cases are not all compared alike.
Data read_data(const Package& package, Transfer& transfer);

}  // namespace caddie::exchange::kattis
