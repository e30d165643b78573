#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/case.hpp"

namespace caddie::inline corpus {

/// Nothing for a member of a task that holds no cases, such as `name`.
std::optional<std::string> tier_of_task_key(std::string_view key);

/// The tiers that have cases, in the order examples, test, arc-gen. Rows may be of any number and length, and
/// only a case of `test` may lack its output. Throws InputError with the line and the case.
std::vector<Tier> parse_task(std::string_view text, const std::string& file);

}  // namespace caddie::inline corpus
