#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace caddie::lab {

/// One slip of a golfer's: some bytes of the code replaced by others.
struct Mutation {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string with;

  std::string applied_to(std::string_view code) const;
  /// `1:34: "<" became "<="`, with the line and column.
  std::string describe(std::string_view code) const;
};

/// Every slip that can be made in code of any language: a token, an operation or a pair of brackets dropped,
/// an operator or a variable swapped, a constant changed. Two may give the same code.
std::vector<Mutation> list_mutations(std::string_view code);

}  // namespace caddie::lab
