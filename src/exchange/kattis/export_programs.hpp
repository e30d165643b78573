#pragma once

#include <span>

#include "answer/answer.hpp"
#include "exchange/kattis/format.hpp"
#include "exchange/transfer.hpp"
#include "judge/challenge_tools.hpp"

namespace caddie::exchange::kattis {

/// One export under way.
struct Export {
  const Challenge& original;
  judge::ChallengeTools& tools;  ///< Of the challenge without its freedoms.
  const Languages& languages;
  const run::Settings& settings;
  const NewFolder& folder;
  Version version;
  Transfer& transfer;
};

/// How a package compares outputs.
struct OutputRules {
  Challenge challenge;  ///< Its comparison and checker judge as the package's validator does.
  bool is_custom = false;
  std::vector<std::string> arguments;
};

/// Writes the input validators, and the output validator unless the default one will do. Throws InputError if
/// the challenge's checker cannot be carried.
OutputRules export_validators(const Export& job);

/// Writes the reference and each of `files` that a package's judge can run, under the verdict that it gets.
void export_submissions(const Export& job, const std::vector<std::filesystem::path>& files,
                        std::span<const Case> cases, const OutputRules& rules);

/// The declarations, as the settings of a script.
Value::Object declared_settings(const Challenge& challenge);

/// Those settings with the answer inside them. Nothing if a script cannot call it.
std::optional<Value::Object> carrying(const Challenge& challenge, const Answer& answer);

}  // namespace caddie::exchange::kattis
