#include "cli/judging/versions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/digest.hpp"
#include "base/slug.hpp"
#include "corpus/yaml.hpp"
#include "model/size_number.hpp"
#include "report/wording.hpp"

namespace caddie::cli {

Snapshot::Snapshot(const std::filesystem::path& answer) : code(read_file(answer, max_source_bytes)) {
  if (std::filesystem::exists(sidecar_path(answer)))
    sidecar = read_file(sidecar_path(answer), max_settings_bytes);
}

Versions::Versions(std::filesystem::path answer, const plan::Plan& plan, const run::Settings& settings,
                   std::string language)
    : answer_(std::move(answer)),
      folder_(answer_.parent_path() / ".caddie-versions" / slug(plan.summary().id, "challenge") /
              answer_.filename()),
      plan_(plan),
      settings_(settings),
      language_(std::move(language)) {}

std::filesystem::path Versions::keep(const Snapshot& snapshot, double size) const {
  // With the digest in its name, no version replaces another of its size.
  const std::string digest = Digest().add(snapshot.code).add(snapshot.sidecar.value_or("")).hex();
  auto file =
      folder_ / fmt::format("{}-{}{}", size_number(size), digest.substr(0, 8), answer_.extension().native());
  if (snapshot.sidecar) write_file(sidecar_path(file), *snapshot.sidecar);
  write_file(file, snapshot.code);
  return file;
}

std::vector<Versions::Kept> Versions::accepted(const std::string& language_id, double above,
                                               std::size_t most) const {
  std::multimap<double, Answer> by_size;
  for (const auto& file : list_folder(folder_)) {
    // The folder may have come with a stranger's answer.
    if (file.extension() == ".yaml" || std::filesystem::is_symlink(file) ||
        std::filesystem::is_symlink(sidecar_path(file)))
      continue;
    try {
      Answer answer = load_answer(file, plan_.tools().languages(), language_);
      const double size = report::score_of(blank_result(answer), plan_.summary().scoring);
      if (answer.language_id == language_id && size > above) by_size.emplace(size, std::move(answer));
    } catch (const InputError&) {
      continue;
    }
  }
  constexpr std::size_t most_rejected = 10;
  std::size_t rejected = 0;
  std::vector<Kept> kept;
  for (const auto& [size, answer] : by_size) {
    if (kept.size() == most || rejected == most_rejected) break;
    if (!kept.empty() && kept.back().size == size) continue;
    if (plan_.judge(answer, settings_).result.verdict == Verdict::accepted) {
      kept.push_back({size, answer.file});
    } else {
      ++rejected;
    }
  }
  return kept;
}

}  // namespace caddie::cli
