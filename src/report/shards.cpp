#include "report/shards.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace caddie::report {
namespace {

constexpr std::size_t max_named = 20;

/// Runs over different challenges are split each on its own.
using Split = std::pair<std::set<std::string>, int>;

std::set<std::string> challenge_ids(const Run& run) {
  std::set<std::string> ids;
  for (const auto& challenge : run.challenges) ids.insert(challenge.id);
  return ids;
}

}  // namespace

std::string missing_shards(const std::vector<ResultsFile>& files) {
  std::map<Split, std::map<int, std::string>> splits;
  for (const auto& file : files) {
    const auto& shard = file.content.run.shard;
    if (!shard) continue;
    auto& given = splits[{challenge_ids(file.content.run), shard->count}];
    if (const auto [earlier, is_new] = given.try_emplace(shard->index, file.name); !is_new) {
      throw InputError(fmt::format("shard {}/{} is repeated: it is in both {} and {}", shard->index,
                                   shard->count, printable(earlier->second), printable(file.name)));
    }
  }

  std::vector<std::string> named;
  std::size_t missing = 0;
  for (const auto& [split, given] : splits) {
    const auto& [ids, count] = split;
    const std::string of = splits.size() == 1 ? "" : " of " + printable(join({ids.begin(), ids.end()}, "+"));
    missing += count - given.size();
    for (int before = 0; before < count && named.size() < max_named; ++before) {
      if (!given.contains(before + 1)) named.push_back(fmt::format("{}/{}{}", before + 1, count, of));
    }
  }
  if (missing == 0) return {};
  return fmt::format("shard{} {}{}", missing == 1 ? "" : "s", join(named, ", "),
                     missing > named.size() ? fmt::format(" and {} more", missing - named.size()) : "");
}

}  // namespace caddie::report
