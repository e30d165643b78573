#pragma once

#include "convention/observation.hpp"
#include "sandbox/jail.hpp"

/// From what the sandbox reports to what it says of an answer.
namespace caddie::run {

/// Takes the outcome's stdout and stderr.
Observation observation_of(sandbox::Outcome& outcome, const sandbox::Limits& limits);

/// Joins the lines of numbers that were wrapped with a backslash, as calculators do at 70 columns.
std::string with_numbers_unwrapped(std::string_view out);

/// With the answer's files under their bare names.
std::string without_box(std::string_view message);

}  // namespace caddie::run
