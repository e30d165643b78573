#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/names.hpp"
#include "model/size_number.hpp"
#include "report/html/parts.hpp"
#include "report/wording.hpp"

namespace caddie::report::html {
namespace {

/// A bar to the language's shortest answer, and a ring for each other size.
std::string chart_row(const std::vector<const Entry*>& entries, double scale, Scoring scoring) {
  const auto percent = [&](const Entry* entry) { return 100.0 * std::min(entry->size, scale) / scale; };
  const auto tip = [&](const Entry* entry) {
    return fmt::format("<title>{}: {}</title>", name(entry->result->author), size_text(entry->size, scoring));
  };
  const Entry* best = entries.front();
  std::string marks =
      fmt::format(R"(<rect y="3" height="12" rx="3" width="{:.1f}%">{}</rect>)", percent(best), tip(best));
  for (std::size_t i = 1; i < entries.size(); ++i) {
    if (entries[i]->size == entries[i - 1]->size || entries[i]->size > scale) continue;
    marks += fmt::format(R"(<circle cy="9" r="3.5" cx="{:.1f}%">{}</circle>)", percent(entries[i]),
                         tip(entries[i]));
  }
  return fmt::format(
      R"(<li data-language="{}"><span>{}</span><svg aria-hidden="true">{}</svg><b>{}</b></li>)",
      name(best->result->language), name(best->result->language_name), marks, size_number(best->size));
}

}  // namespace

std::string size_chart(const Board& board) {
  std::map<std::string, std::vector<const Entry*>> languages;
  std::vector<std::string> shortest_first;
  double longest_best = 1;
  for (const auto& entry : board.entries) {
    auto& entries = languages[entry.result->language];
    if (entries.empty()) {
      shortest_first.push_back(entry.result->language);
      longest_best = std::max(longest_best, entry.size);
    }
    entries.push_back(&entry);
  }
  // One ungolfed answer must not flatten every bar.
  const double scale = std::clamp(board.entries.back().size, longest_best, 2 * longest_best);
  std::string rows;
  for (const auto& language : shortest_first) {
    rows += chart_row(languages[language], scale, board.challenge.scoring) + "\n";
  }
  return fmt::format(
      "<figure class=\"chart\"><figcaption>Fewest {} by language{}</figcaption><ol>\n{}</ol></figure>\n",
      name_of(board.challenge.scoring),
      languages.size() < board.entries.size() ? " <span>○ longer answers</span>" : "", rows);
}

}  // namespace caddie::report::html
