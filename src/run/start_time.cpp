#include "run/start_time.hpp"

#include "base/digest.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "run/build.hpp"
#include "run/build_cache.hpp"
#include "run/toolchain.hpp"

namespace caddie::run {
namespace {

using namespace std::chrono_literals;

constexpr sandbox::Limits start_limits{.cpu = 30s, .wall = 60s};

std::string idle_program(const Language& language) {
  for (const auto& file : list_folder(language.definition.parent_path() / "self-test")) {
    if (file.stem() == "program") return std::string(without_final_newline(read_file(file, mebibyte)));
  }
  return {};
}

std::chrono::milliseconds measure_start(const Language& language, const Settings& settings) {
  Build build(language, idle_program(language), {}, static_cast<int>(start_limits.memory_bytes / mebibyte),
              settings);
  if (build.compile()) return {};
  const sandbox::Task task{"7\n"};
  const auto outcome =
      sandbox::Jail(build.spec()).run({build.expand(language.run)}, {&task, 1}, start_limits).at(0);
  return outcome.ending == sandbox::Ending::exited ? std::chrono::ceil<std::chrono::milliseconds>(outcome.cpu)
                                                   : 0ms;
}

}  // namespace

std::chrono::milliseconds start_time(const Language& language, const Settings& settings) {
  if (!language.dialect.starts_slowly && !language.interpreter) return {};
  const std::string key = Digest().add("start time").add(toolchain_digest(language)).hex();
  if (const auto kept = find_built(key)) return std::chrono::milliseconds(std::stol(kept->at(0).content));
  const auto time = measure_start(language, settings);
  if (time > 0ms) store_built(key, {{"milliseconds", std::to_string(time.count())}});
  return time;
}

}  // namespace caddie::run
