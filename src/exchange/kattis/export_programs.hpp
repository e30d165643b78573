#pragma once

#include <span>

#include "exchange/transfer.hpp"
#include "judge/referee.hpp"

namespace caddie::kattis {

/// One export under way. The referee's challenge has no freedoms.
struct Export {
  Referee& referee;
  const Languages& languages;
  const Settings& settings;
  const NewFolder& folder;
  Transfer& transfer;
};

/// Writes the input validators, and the output validator or the default one's arguments. Throws InputError if the
/// challenge's checker cannot be carried.
void export_validators(const Export& job);

/// Writes the reference and each of `files` that a package's judge can run, under the verdict that it gets.
void export_submissions(const Export& job, const std::vector<std::filesystem::path>& files,
                        std::span<const Case> cases);

/// The settings of a script: the declarations, and the aide inside it if there is one. Nothing if a script cannot
/// call that aide.
std::optional<Value::Object> carrying(const Export& job, const std::optional<Aide>& aide);

}  // namespace caddie::kattis
