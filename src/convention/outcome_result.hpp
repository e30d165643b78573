#pragma once

#include <set>

#include "convention/assessment.hpp"
#include "convention/convention.hpp"

namespace caddie::inline convention {

/// Which of an answer's values stands for which outcome.
///
/// A value that is stated, by a rule or a sidecar, may be spelled another way: `true` is printed as `True`.
/// Once the answer has shown its own spelling only that counts, so 1 and "1" are two values.
class OutcomeValues {
 public:
  /// `fixed` are those that the challenge states. They are text, and never become exact.
  OutcomeValues(Symbols stated, Symbols fixed) : symbols_(std::move(stated)), fixed_(std::move(fixed)) {}

  /// Any one of `expected` is right. If neither the outcome nor the value is spoken for, from now on they go
  /// together; where several outcomes are free, a later case decides.
  Assessment assess(const std::vector<std::string>& expected, const Value& value);

  /// Null if the value stands for none.
  const std::string* outcome_of(const Value& value) const;

  Symbols& symbols() { return symbols_; }
  const Symbols& symbols() const { return symbols_; }

 private:
  /// A value that stands for one of several outcomes.
  struct Undecided {
    Value value;
    std::vector<std::string> outcomes;
  };

  Assessment assess_one(const std::string& expected, const Value& value);
  Assessment assess_any(const std::vector<std::string>& expected, const Value& value);
  /// Whether each undecided value can still have an outcome to itself.
  bool can_all_be_decided() const;

  std::vector<Undecided> undecided_;
  Symbols symbols_;
  Symbols fixed_;
  std::set<std::string> exact_;
};

/// A value as a message shows it, with quotes only where it is a string.
std::string shown_value(const Value& value);

}  // namespace caddie::inline convention
