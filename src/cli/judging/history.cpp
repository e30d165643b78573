#include "cli/judging/history.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "model/size_number.hpp"
#include "report/wording.hpp"

namespace caddie::cli {

std::string History::update(const Answer& answer, const Snapshot& judged, const Result& result) {
  if (!last_ || answer.language_id != language_id_) {
    language_id_ = answer.language_id;
    const auto earlier = versions_.accepted(language_id_, -1, 1);
    best_ = earlier.empty() ? std::nullopt : std::optional(earlier[0]);
  }
  const double size = report::score_of(result, scoring_);
  std::string text = "  " + report::size_text(size, scoring_);
  if (last_) text += fmt::format(" ({}{})", size < *last_ ? "" : "+", size_number(size - *last_));
  last_ = size;
  std::string trouble;
  if (result.verdict == Verdict::accepted && (!best_ || size < best_->size)) {
    best_ = Versions::Kept{size};
    try {
      best_->file = versions_.keep(judged, size);
    } catch (const std::runtime_error& error) {
      trouble = "  it could not be kept: " + printable(error.what()) + '\n';
    }
  }
  if (!best_) return text + "; none accepted yet\n";
  text += "; best accepted so far: " + report::size_text(best_->size, scoring_) + '\n';
  return text + (best_->file.empty() ? trouble : "  kept as " + printable(best_->file.native()) + '\n');
}

}  // namespace caddie::cli
