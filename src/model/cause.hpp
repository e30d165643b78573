#pragma once

namespace caddie::inline model {

/// Why a run went wrong, as far as its language can tell.
enum class Cause {
  unknown,
  stack,    ///< It ran out of stack, of which the site's rules grant any amount.
  numbers,  ///< It outgrew its language's numbers, which the site's rules let it use.
  name,     ///< It used a name that is not defined, which no way of calling it can cause.
  budget,   ///< It was stopped for all the time that it had taken, which says nothing against it.
};

}  // namespace caddie::inline model
