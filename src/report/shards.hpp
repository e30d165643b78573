#pragma once

#include <string>
#include <vector>

#include "report/merge.hpp"

namespace caddie::report {

/// "shards 2/9, 5/9"; empty if every sharded run among the files is whole. Throws InputError if a shard of
/// some challenge is given twice.
std::string missing_shards(const std::vector<ResultsFile>& files);

}  // namespace caddie::report
