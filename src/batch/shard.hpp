#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace caddie::batch {

/// Reads "I/N". Throws InputError.
Shard parse_shard(const std::string& text);

/// Every Nth item, so that the shares are even; all of them if there is no shard.
template <typename Item>
std::vector<Item> share_of(std::vector<Item> all, const std::optional<Shard>& shard) {
  if (!shard) return all;
  std::vector<Item> own;
  for (std::size_t i = shard->index - 1; i < all.size(); i += shard->count) own.push_back(std::move(all[i]));
  return own;
}

/// From the code of all the answers: a seed that every shard arrives at alone, and that no one contestant can
/// foresee.
std::uint64_t shared_seed(const std::vector<std::string>& sources);

}  // namespace caddie::batch
