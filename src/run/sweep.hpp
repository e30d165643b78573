#pragma once

#include <functional>
#include <span>

#include "run/workers.hpp"

namespace caddie::run {

/// Takes each case's index and observation. Gives false to stop.
using ObservationSink = std::function<bool(std::size_t index, const Observation& seen)>;

/// Runs the cases on all the workers. The sink is called on this thread, in the cases' order.
void sweep(Workers& workers, const Invocation& invocation, std::span<const Case> cases, const Known& known,
           const ObservationSink& sink);

}  // namespace caddie::run
