#pragma once

#include <string>
#include <vector>

#include "report/changes.hpp"
#include "server/contest/records.hpp"

namespace caddie::server {

struct RejudgedAnswer {
  Receipt answer;
  report::ChangeKind kind = report::ChangeKind::rank;
  report::Position before;
  report::Position after;
};

/// Those of a challenge's answers, given newest first, whose verdict or rank its last rejudging has changed.
std::vector<RejudgedAnswer> changes_of_rejudging(const std::vector<Receipt>& answers,
                                                 const JudgedChallenge& challenge);

}  // namespace caddie::server
