#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "post/code_choice.hpp"

/// The ways to recover the code from a block that does not show it as it is.
namespace caddie::post {

/// How far a way strays from what the post shows. The cheapest that gives the claimed size is taken.
enum class Cost {
  none,     ///< It undoes what a browser did, and so comes before the block as it stands.
  decoded,  ///< The block is in a notation.
  whole,    ///< It keeps all of a block's code.
  cut,      ///< It takes the block apart, which is wrong if a link runs it whole.
};

/// What each way of that cost makes of the blocks, in their order.
std::vector<ChosenCode> recovered_versions(Cost cost, std::span<const std::string> blocks,
                                           const CodeSources& sources);

/// Without the line breaks that were put in to be read.
std::string on_one_line(std::string_view block);

}  // namespace caddie::post
