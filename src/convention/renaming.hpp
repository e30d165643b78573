#pragma once

#include <string>
#include <vector>

#include "convention/convention.hpp"

/// How an answer's own values stand for the canonical symbols and outcomes.
namespace caddie::inline convention {

/// The outcomes of a decision, or the symbols of an output grid; none for any other output.
std::vector<std::string> renamable_outputs(const Challenge& challenge);

/// Those that an answer may not rename, each mapped to itself.
Symbols fixed_outputs(const Challenge& challenge);

/// The reading, with each output that it does not map standing for itself.
Reading unrenamed(const Challenge& challenge, Reading reading);

/// What tells the outcomes apart under the reading.
Sense sense_of(const Challenge& challenge, const Reading& reading);

const Value* find_symbol(const Symbols& symbols, std::string_view canonical);

/// The answer's own value for a canonical symbol.
Value own_symbol(const std::optional<Symbols>& symbols, char canonical);

/// How a symbol is written in text.
std::string symbol_text(const Value& symbol);

/// What identifies a cell: 1, 1.0, true and "1" are the same one.
std::string cell_token(const Value& cell);

/// How a whole output reads, once normalized.
std::string label_text(const Value& label);

}  // namespace caddie::inline convention
