#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sandbox/jail.hpp"

/// Compiled answers, by a digest of all that went into them. A cache that cannot be read or written is only
/// slow.
namespace caddie::run {

std::optional<std::vector<sandbox::File>> find_built(const std::string& key);
void store_built(const std::string& key, const std::vector<sandbox::File>& files);

}  // namespace caddie::run
