#pragma once

#include <string>

#include "judge/challenge_tools.hpp"
#include "post/post_style.hpp"

namespace caddie::writeup {

struct ExampleLink {
  std::string url;       ///< Empty if none works.
  std::string obstacle;  ///< Why not.
};

/// A link that runs an accepted answer on the challenge's examples. What it holds has been run here, started
/// as the site starts it, and has given their outputs.
ExampleLink make_example_link(judge::ChallengeTools& tools, const Answer& answer,
                              const Convention& convention, const post::PostStyle& style,
                              const run::Settings& settings);

}  // namespace caddie::writeup
