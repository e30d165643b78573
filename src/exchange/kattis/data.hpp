#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "exchange/kattis/package.hpp"
#include "exchange/transfer.hpp"

namespace caddie::kattis {

/// The arguments that a case's validators get.
struct ValidatorArguments {
  std::vector<std::string> output;
  Location where;  ///< Of `output`.
  bool any_for_input = false;
};

struct Data {
  std::vector<Case> examples;
  std::vector<Case> secret;
  ValidatorArguments arguments;
};

/// Reads data/sample and data/secret, or else every .in file of a plain folder, with its .ans or .out. Throws
/// InputError if there is no case, one has no answer, or the cases are not all compared alike.
Data read_data(const Package& package, Transfer& transfer);

}  // namespace caddie::kattis
