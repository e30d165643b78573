#pragma once

#include <optional>
#include <string>

#include "infer/problem.hpp"
#include "run/settings.hpp"

namespace caddie::judge {

/// Why an answer that has given its source under the convention is no proper quine: it is a literal, or it
/// reads its file. It is run again to find out.
std::optional<std::string> quine_fault(const infer::Problem& problem, const Convention& convention,
                                       const run::Settings& settings);

}  // namespace caddie::judge
