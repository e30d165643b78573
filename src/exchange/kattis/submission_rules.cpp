#include "exchange/kattis/submission_rules.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace caddie::exchange::kattis {
namespace fs = std::filesystem;

namespace {

using Codes = std::vector<std::string>;

struct Requirement {
  Codes permitted{"AC", "WA", "TLE", "RTE"};
  Codes required{"AC", "WA", "TLE", "RTE"};

  void update(const YamlNode& entry) {
    if (const YamlNode* found = entry.find("permitted")) permitted = found->texts();
    if (const YamlNode* found = entry.find("required")) required = found->texts();
  }
  bool needs_a_failure() const { return std::ranges::count(required, "AC") == 0; }
};

Requirement folder_requirement(const std::string& folder) {
  static const std::map<std::string, Requirement> defaults{
      {"accepted", {.permitted = {"AC"}}},          {"rejected", {.required = {"RTE", "TLE", "WA"}}},
      {"wrong_answer", {{"AC", "WA"}, {"WA"}}},     {"time_limit_exceeded", {{"AC", "TLE"}, {"TLE"}}},
      {"run_time_error", {{"AC", "RTE"}, {"RTE"}}}, {"brute_force", {{"AC", "RTE", "TLE"}, {"RTE", "TLE"}}}};
  const auto found = defaults.find(folder);
  return found == defaults.end() ? Requirement{} : found->second;
}

/// `a.{py,cpp}` stands for `a.py` and `a.cpp`.
std::vector<std::string> without_braces(const YamlNode& key) {
  constexpr std::size_t most_patterns = 1000;
  if (key.scalar.size() > most_patterns) key.fail("the pattern is too long");
  std::vector<std::string> waiting{key.scalar};
  std::vector<std::string> patterns;
  while (!waiting.empty()) {
    if (waiting.size() + patterns.size() > most_patterns)
      key.fail("the braces stand for more than " + counted(most_patterns, "pattern"));
    const std::string pattern = std::move(waiting.back());
    waiting.pop_back();
    const std::size_t close = pattern.find('}');
    const std::size_t open = close == std::string::npos ? close : pattern.rfind('{', close);
    if (open == std::string::npos) {
      patterns.push_back(pattern);
      continue;
    }
    for (const auto choice : split(std::string_view(pattern).substr(open + 1, close - open - 1), ','))
      waiting.push_back(pattern.substr(0, open).append(choice).append(pattern, close + 1));
  }
  return patterns;
}

bool matches_submission(const YamlNode& key, const fs::path& name) {
  return std::ranges::any_of(without_braces(key), [&](const std::string& pattern) {
    return ::fnmatch(pattern.c_str(), name.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  });
}

}  // namespace

SubmissionRules rules_of(const fs::path& name, const YamlNode& metadata) {
  SubmissionRules rules;
  const std::string folder = name.parent_path();
  std::vector<Requirement> all{folder_requirement(folder)};
  for (std::size_t i = 0; i < metadata.keys.size(); ++i) {
    if (!matches_submission(metadata.keys[i], name)) continue;
    const YamlNode& entry = metadata.items[i];
    // A folder's own name replaces its defaults, and any other pattern adds to them.
    (metadata.keys[i].scalar == folder ? all.front() : all.emplace_back()).update(entry);
    if (const YamlNode* language = entry.find("language")) rules.language = language->text();
    if (const YamlNode* model = entry.find("model_solution")) rules.is_model |= model->boolean();
    for (const YamlNode& group : entry.items) {
      Requirement on_some_cases;
      on_some_cases.update(group);
      rules.must_fail |= on_some_cases.needs_a_failure();
    }
  }
  std::set<std::string> failures{"WA", "TLE", "RTE"};
  for (const Requirement& one : all) {
    rules.must_fail |= one.needs_a_failure();
    std::erase_if(failures, [&](const auto& code) { return std::ranges::count(one.permitted, code) == 0; });
  }
  rules.must_pass = failures.empty();
  // RTE is no one verdict here: it covers running out of memory too.
  if (failures.size() == 1 && failures.contains("WA")) rules.failure = Verdict::wrong_answer;
  if (failures.size() == 1 && failures.contains("TLE")) rules.failure = Verdict::time_limit;
  return rules;
}

}  // namespace caddie::exchange::kattis
