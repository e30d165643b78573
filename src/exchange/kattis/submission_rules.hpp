#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "corpus/yaml.hpp"
#include "model/result.hpp"

namespace caddie::exchange::kattis {

/// What a submission's folder, and each pattern of submissions.yaml that matches it, say of it.
struct SubmissionRules {
  std::string language;  ///< The format's code; empty if its extension tells.
  bool is_model = false;
  bool must_pass = false;
  bool must_fail = false;
  std::optional<Verdict> failure;  ///< If only one of Caddie's verdicts can be its first failure.
};

/// `name` is relative to submissions/. Throws InputError.
SubmissionRules rules_of(const std::filesystem::path& name, const YamlNode& metadata);

}  // namespace caddie::exchange::kattis
