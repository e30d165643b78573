#include "cli/judging/last_pass.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "base/files.hpp"
#include "base/install.hpp"
#include "corpus/yaml.hpp"

namespace caddie::cli {
namespace {

/// Whether at least half of the longer one's pairs of neighbouring bytes are in the other too.
bool is_mostly_the_same(std::string_view before, std::string_view now) {
  const auto pairs_of = [](std::string_view text) {
    std::vector<std::string_view> pairs;
    for (std::size_t at = 0; at < text.size(); ++at) pairs.push_back(text.substr(at, 2));
    std::ranges::sort(pairs);
    return pairs;
  };
  std::vector<std::string_view> shared;
  std::ranges::set_intersection(pairs_of(before), pairs_of(now), std::back_inserter(shared));
  return 2 * shared.size() >= std::max(before.size(), now.size());
}

}  // namespace

LastPass::LastPass(const Answer& answer, const std::string& challenge_id) : answer_(answer) {
  const auto folder = std::filesystem::absolute(answer.file).parent_path();
  if (!cache_folder().empty())
    file_ = cache_folder() / "last-passes" /
            Digest().add(folder.native()).add(challenge_id).add(answer.language_id).hex();
}

std::string LastPass::kept() const {
  std::error_code absent;
  return std::filesystem::exists(file_, absent) ? read_file(file_, max_settings_bytes + max_source_bytes)
                                                : "";
}

std::optional<Sidecar> LastPass::recall() const try {
  const std::string text = kept();
  const std::size_t end = text.find('\0');
  if (end == std::string::npos || !is_mostly_the_same(text.substr(end + 1), answer_.source.runnable))
    return std::nullopt;
  return read_sidecar(parse_yaml(text.substr(0, end), file_));
} catch (const InputError&) {
  return std::nullopt;
}

void LastPass::keep(const plan::Judgement& judgement) const try {
  const Result& result = judgement.result;
  if (file_.empty() || !judgement.convention || result.verdict != Verdict::accepted) return;
  const std::string text =
      render_sidecar(
          {.language = result.language, .flags = result.flags, .convention = *judgement.convention}) +
      '\0' + answer_.source.runnable;
  if (text != kept()) write_file(file_, text);
} catch (const std::runtime_error&) {
  return;
}

}  // namespace caddie::cli
