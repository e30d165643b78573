#include "convention/renaming.hpp"

#include <algorithm>

#include "convention/numbers.hpp"
#include "model/fraction.hpp"
#include "model/json.hpp"
#include "model/outcomes.hpp"

namespace caddie::inline convention {
namespace {

using Mode = Comparison::Mode;

Symbols canonical_outputs(const Challenge& challenge, Sense sense) {
  Symbols symbols;
  for (const auto& name : renamable_outputs(challenge))
    symbols.emplace_back(name, sense == Sense::value ? Value(name) : Value(name == "true"));
  return symbols;
}

}  // namespace

std::vector<std::string> renamable_outputs(const Challenge& challenge) {
  if (challenge.comparison.is_of_outcomes()) return outcomes_of(challenge);
  std::vector<std::string> names;
  if (challenge.comparison.mode != Mode::text) return names;
  for (const char symbol : challenge.output.grid.symbols) names.emplace_back(1, symbol);
  return names;
}

Symbols fixed_outputs(const Challenge& challenge) {
  const Comparison& comparison = challenge.comparison;
  Symbols symbols = canonical_outputs(challenge, sense_of(challenge, {}));
  std::erase_if(symbols, [&](const auto& symbol) {
    if (challenge.freedoms.io != Io::site) return false;
    if (comparison.mode == Mode::truthy) return comparison.either_order;
    if (!comparison.is_of_outcomes()) return challenge.freedoms.output_symbols;
    return std::find(comparison.fixed.begin(), comparison.fixed.end(), symbol.first) ==
           comparison.fixed.end();
  });
  return symbols;
}

Reading unrenamed(const Challenge& challenge, Reading reading) {
  Symbols symbols = reading.symbols.value_or(Symbols());
  for (const auto& symbol : canonical_outputs(challenge, sense_of(challenge, reading))) {
    const auto clashes = [&](const auto& other) {
      return other.first == symbol.first || label_text(other.second) == label_text(symbol.second);
    };
    if (std::none_of(symbols.begin(), symbols.end(), clashes)) symbols.push_back(symbol);
  }
  reading.symbols = std::move(symbols);
  return reading;
}

Sense sense_of(const Challenge& challenge, const Reading& reading) {
  return challenge.comparison.mode == Mode::truthy ? Sense::truthiness : reading.by.value_or(Sense::value);
}

Value own_symbol(const std::optional<Symbols>& symbols, char canonical) {
  const std::string_view itself(&canonical, 1);
  const Value* own = symbols ? find_symbol(*symbols, itself) : nullptr;
  return own != nullptr ? *own : itself;
}

std::string symbol_text(const Value& symbol) {
  const auto* text = symbol.get<std::string>();
  return text != nullptr ? *text : to_json(symbol);
}

const Value* find_symbol(const Symbols& symbols, std::string_view canonical) {
  for (const auto& [name, own] : symbols) {
    if (name == canonical) return &own;
  }
  return nullptr;
}

std::string cell_token(const Value& cell) {
  if (const auto* text = cell.get<std::string>()) return *text;
  if (const auto* truth = cell.get<bool>()) return *truth ? "1" : "0";
  return label_text(cell);
}

std::string label_text(const Value& label) {
  if (label.find("$fraction") != nullptr) {
    if (const auto fraction = fraction_of(label)) return fraction_text(*fraction);
  }
  const Value* name = label.find("$");
  if (name != nullptr && label.find("text") != nullptr) name = label.find("text");
  if (const auto* text = (name != nullptr ? *name : label).get<std::string>()) return normalize_output(*text);
  const auto* real = label.get<double>();
  return to_json(real != nullptr ? exact_integer(*real).value_or(label) : label);
}

}  // namespace caddie::inline convention
