#include "corpus/task_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "base/files.hpp"
#include "corpus/declaration.hpp"
#include "corpus/task_parse.hpp"
#include "model/json.hpp"

namespace caddie::inline corpus {
namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_task_bytes = 256 * mebibyte;

std::string start_of(const fs::path& file) {
  std::string start(std::size_t{64} << 10, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(start.data(), static_cast<std::streamsize>(start.size()));
  start.resize(stream.gcount());
  return start;
}

/// Whether a tier's list begins in the outermost object. It need not be valid JSON, so that a broken task is
/// reported and not passed over.
bool begins_a_tier(std::string_view text) {
  std::ptrdiff_t depth = 0;
  std::string_view key;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      const std::size_t start = ++at;
      while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
      key = text.substr(start, at - start);
    } else if (letter == '[' || letter == '{') {
      if (++depth == 2 && letter == '[' && tier_of_task_key(key)) return true;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return false;
}

const std::vector<Tier>& tiers_of(const Challenge& challenge) {
  TaskFile& task = *challenge.task;
  const std::lock_guard lock(task.reading);
  if (!task.tiers) task.tiers = parse_task(read_file(task.file, max_task_bytes), task.file);
  return *task.tiers;
}

/// `--set` may have changed the types.
Case fitted(Case stored, const Challenge& challenge, const Location& where) {
  if (challenge.inputs.size() != 1) throw InputError({where.file}, "a task has one input");
  const Value input = conform(parse_json(stored.input), challenge.inputs[0].type, where);
  stored.input = render_inputs({input}, challenge.inputs);
  if (stored.output)
    stored.output =
        render_output(conform(parse_json(*stored.output), challenge.output, where), challenge.output);
  return stored;
}

}  // namespace

bool is_json_file(const fs::path& path) {
  std::error_code unreadable;
  return lowercase(path.extension().native()) == ".json" && fs::is_regular_file(path, unreadable);
}

bool looks_like_task(const fs::path& path) {
  return is_json_file(path) && begins_a_tier(start_of(path));
}

bool is_named_as_task(const fs::path& path) {
  if (!is_json_file(path)) return false;
  const std::string start = start_of(path);
  const std::string_view text = trim(without_bom(start));
  const bool is_reply = contains(text, "\"items\"") || contains(text, "\"error_message\"");
  return begins_a_tier(text) || text.empty() || has_utf16_bom(start) || (text.starts_with('{') && !is_reply);
}

Value::Object task_declarations() {
  const Type row{.kind = Kind::list, .item = {{.kind = Kind::integer}}};
  const Input grid{"grid", {.kind = Kind::list, .item = {row}}};
  return {{"inputs", declarations({&grid, 1})},
          {"output", declaration(grid.type)},
          {"freedoms", Value::Object{{"io", "function"}, {"entry", "p"}, {"wrapper", false}}}};
}

std::string task_statement(const Challenge& challenge) {
  return fmt::format("# {}\n\nTurn each grid into another, by the rule that the examples show.\n",
                     challenge.title);
}

std::vector<std::string> task_tier_names(const Challenge& challenge) {
  std::vector<std::string> names;
  for (const Tier& tier : tiers_of(challenge)) names.push_back(tier.name);
  return names;
}

Tier load_task_tier(const std::string& name, const Challenge& challenge, const FaultSink& on_fault) {
  const Tier& read = *std::ranges::find(tiers_of(challenge), name, &Tier::name);
  Tier tier{read.name, read.file};
  for (const Case& stored : read.cases) {
    if (!stored.output && !challenge.reference) continue;
    try {
      tier.cases.push_back(challenge.corrections.empty() ? stored
                                                         : fitted(stored, challenge, read.where(stored)));
    } catch (const InputError& fault) {
      report_fault({fault.where(), stored.name + ": " + fault.message()}, on_fault);
    }
  }
  return tier;
}

std::vector<std::string> unsolved_task_cases(const Challenge& challenge) {
  std::vector<std::string> names;
  if (!challenge.task || challenge.reference) return names;
  for (const Tier& tier : tiers_of(challenge)) {
    for (const Case& stored : tier.cases) {
      if (!stored.output) names.push_back(stored.name);
    }
  }
  return names;
}

}  // namespace caddie::inline corpus
