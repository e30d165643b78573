#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>

#include "answer/sidecar.hpp"

namespace caddie::judge {

struct TrialOptions {
  bool all = false;  ///< Go on after the first failure.
  /// Whether a failure on a fast path is run again cold before it is believed, and a function's reuse is
  /// checked.
  bool confirm = true;
  std::function<void(std::size_t judged, std::size_t total)> progress;
  /// The language, flags and convention with which the answer passed before its last edit.
  std::optional<Sidecar> last_passed;
  std::stop_token stop;  ///< Ends the judging between two cases, as a `judge-error`.
};

}  // namespace caddie::judge
