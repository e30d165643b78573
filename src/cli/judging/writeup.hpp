#pragma once

#include "cli/judging/versions.hpp"
#include "report/markdown.hpp"

namespace caddie::cli {

/// For an answer that the plan has accepted. Says on stderr why it has no link, if so.
report::Writeup write_up(Answer answer, const plan::Judgement& judgement, const plan::Plan& plan,
                         const Versions& versions, const run::Settings& settings);

}  // namespace caddie::cli
