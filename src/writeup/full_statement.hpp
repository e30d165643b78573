#pragma once

#include <string>
#include <vector>

#include "judge/challenge_tools.hpp"

/// What a golfer is told of a challenge.
namespace caddie::writeup {

/// The examples tier with its outputs, but for cases that are stored as recipes.
std::vector<Case> read_examples(judge::ChallengeTools& tools);
std::string statement_or_title(const Challenge& challenge);

/// In Markdown: the statement, the examples that it does not show, and how answers are judged.
std::string full_statement(const Challenge& challenge, const std::string& statement,
                           const std::vector<Case>& examples);

}  // namespace caddie::writeup
