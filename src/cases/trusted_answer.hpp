#pragma once

#include <span>
#include <string_view>

#include "answer/answer.hpp"
#include "model/challenge.hpp"
#include "run/settings.hpp"

namespace caddie::cases {

/// The type, narrowed to values like those seen: their range, lengths and characters, where it states none.
/// Few examples are sorted or distinct by chance, so the prose must say so too.
Type bounded_like(Type type, std::span<const Value> seen, std::string_view prose);

/// The challenge with a trusted answer for its reference, called in the way that passes the stored cases. If
/// the challenge says nothing of which inputs are valid, or is pasted, they are narrowed to inputs like those
/// of the cases. Throws InputError if the answer does not pass.
Challenge with_reference(Challenge challenge, const Answer& answer, const Languages& languages,
                         const run::Settings& settings);

}  // namespace caddie::cases
