#include "run/build.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

#include "base/digest.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/install.hpp"
#include "base/text.hpp"
#include "run/build_cache.hpp"
#include "run/outcome.hpp"
#include "run/toolchain.hpp"
#include "sandbox/stack_watch/stack_watch.hpp"

namespace caddie::run {
namespace {

using namespace std::chrono_literals;

constexpr sandbox::Limits compile_limits{
    .cpu = 60s, .wall = 120s, .memory_bytes = 2048 * mebibyte, .scratch_bytes = 512 * mebibyte};
constexpr sandbox::Limits prepare_limits{
    .cpu = 300s, .wall = 600s, .memory_bytes = 2048 * mebibyte, .scratch_bytes = 512 * mebibyte};
constexpr std::string_view built_files = "{box}/out";

std::string complaint(const sandbox::Outcome& outcome) {
  using sandbox::Ending;
  if (outcome.ending == Ending::cpu_limit || outcome.ending == Ending::wall_limit)
    return "the compiler ran out of time";
  if (outcome.ending == Ending::memory_limit) return "the compiler ran out of memory";
  if (outcome.ending == Ending::output_limit) return "the compiler wrote too much";
  const std::string text = outcome.out.substr(0, 4096) + outcome.error_tail;
  return text.empty() ? fmt::format("the compiler failed with status {}", outcome.code)
                      : without_box(trim_end(text));
}

std::mutex& mutex_for_preparing(const Language& language) {
  static std::mutex guard;
  static std::map<std::string, std::mutex> by_id;
  const std::lock_guard lock(guard);
  return by_id[language.id];
}

}  // namespace

Build::Build(const Language& language, std::string program, const std::vector<std::string>& flags,
             int memory_mib, const Settings& settings)
    : language_(language),
      flags_(language.flag_words(flags)),
      memory_mib_(memory_mib),
      spec_{.confined = settings.sandbox, .readable = language.readable} {
  spec_.hidden = settings.hidden;
  spec_.stop = settings.stop;
  spec_.environment = expand(language.environment);
  // A script may run itself.
  spec_.files.push_back({language.source_name, std::move(program), true});
  for (const auto& file : language.own_files) {
    spec_.files.push_back({"language/" + file.filename().native(), read_file(file, 64 * mebibyte), true});
  }
  static const std::string library =
      read_file(helper_folder() / sandbox::stack_watch::library_name, 64 * mebibyte);
  spec_.files.push_back({std::string(sandbox::stack_watch::library_name), library, true});
}

std::vector<std::string> with_stack_watched(std::vector<std::string> command) {
  command.insert(command.begin(), {"/usr/bin/env", fmt::format("LD_PRELOAD={}/{}", sandbox::box_placeholder,
                                                               sandbox::stack_watch::library_name)});
  return command;
}

std::string Build::expand_word(std::string word, std::string_view out) const {
  if (word.find('{') == std::string::npos) return word;
  word = replace_all(word, "{source}", "{box}/" + language_.source_name);
  word = replace_all(word, "{folder}", "{box}/language");
  word = replace_all(word, "{out}", out);
  word = replace_all(word, "{prepared}", "{box}/prepared");
  if (language_.interpreter)
    word = replace_all(word, "{interpreter}", language_.interpreter->folder.native());
  word = replace_all(word, "{memory}", std::to_string(memory_mib_));
  return replace_all(word, "{tool}", language_.tool.value_or("").native());
}

std::vector<std::string> Build::expand(const CommandTemplate& words) const {
  return expand(words, built_files);
}

std::vector<std::string> Build::expand(const CommandTemplate& words, std::string_view out) const {
  std::vector<std::string> expanded;
  for (const auto& word : words) {
    if (word == "{flags}") {
      expanded.insert(expanded.end(), flags_.begin(), flags_.end());
    } else {
      expanded.push_back(expand_word(word, out));
    }
  }
  return expanded;
}

Build::Built Build::run_cached(const CommandTemplate& words, const std::string& input,
                               const sandbox::Limits& limits) const {
  const sandbox::Command command{.argv = expand(words, "out"), .collect_files = true};
  Digest key;
  key.add(spec_.files[0].content);
  // Unconfined, a compiler can read files that it otherwise could not.
  key.add(toolchain_digest(language_)).add(spec_.confined ? "confined" : "free").add(input);
  for (const auto& word : command.argv) key.add(word);
  if (auto files = find_built(key.hex())) return {std::move(*files)};

  const sandbox::Task task{input};
  auto outcome = std::move(sandbox::Jail(spec_).run(command, {&task, 1}, limits).at(0));
  if (outcome.ending != sandbox::Ending::exited || outcome.code != 0) return {{}, complaint(outcome)};
  store_built(key.hex(), outcome.files);
  return {std::move(outcome.files)};
}

void Build::add_files(const std::string& folder, std::vector<sandbox::File> files) {
  for (auto& file : files)
    spec_.files.push_back({folder + '/' + file.name, std::move(file.content), file.executable});
}

void Build::prepare() {
  if (language_.prepare.empty() || std::exchange(is_prepared_, true)) return;
  // One thread does the work, and the others find it in the cache.
  const std::lock_guard lock(mutex_for_preparing(language_));
  // What serves every answer must be made with none in sight.
  const Build bare(language_, "", {}, static_cast<int>(prepare_limits.memory_bytes / mebibyte),
                   {.sandbox = spec_.confined, .hidden = spec_.hidden});
  Built built = bare.run_cached(language_.prepare, "", prepare_limits);
  if (built.complaint)
    throw JudgeError(fmt::format("{} cannot be prepared: {}", language_.name, *built.complaint));
  add_files("prepared", std::move(built.files));
}

std::optional<std::string> Build::build(const CommandTemplate& words, const std::string& input) {
  prepare();
  if (words.empty()) return std::nullopt;
  Built built = run_cached(words, input, compile_limits);
  for (const auto& [name, phrase] : language_.dialect.shims) {
    if (std::ranges::count(built.files, "shim-" + name, &sandbox::File::name) > 0) run_as_ = phrase;
  }
  add_files("out", std::move(built.files));
  return built.complaint;
}

}  // namespace caddie::run
