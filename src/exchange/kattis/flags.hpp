#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/case.hpp"
#include "model/challenge.hpp"

/// The arguments of the format's default output validator, and the comparisons that mean the same.
namespace caddie::exchange::kattis {

struct Flags {
  bool case_sensitive = false;
  bool space_change_sensitive = false;
  std::optional<double> absolute;
  std::optional<double> relative;
};

/// Throws InputError for an unknown argument or a bad tolerance.
Flags parse_flags(const std::vector<std::string>& words, const Location& where);

/// The comparison that judges these cases as the flags do, if there is one.
std::optional<Comparison> comparison_for(const Flags& flags, std::span<const Case> cases);

/// The settings of the token checker, which stands in where no comparison does.
Value checker_settings(const Flags& flags);

/// The arguments that judge as the challenge does, if any do.
std::optional<std::vector<std::string>> flags_for(const Challenge& challenge);

}  // namespace caddie::exchange::kattis
