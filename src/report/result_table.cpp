#include <fmt/core.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "model/names.hpp"
#include "model/size_number.hpp"
#include "report/columns.hpp"
#include "report/tables.hpp"
#include "report/terminal.hpp"
#include "report/wording.hpp"

namespace caddie::report {
namespace {

constexpr std::size_t verdict_width = 14;
constexpr std::size_t widest_name = 60;
constexpr const char* measures = "{:>10}  {:>7}  {:>8}";

/// The end of a long path is what tells answers apart.
std::string name_text(const Result& result) {
  const auto characters = split_characters(result.submission);
  if (characters.size() <= widest_name) return printable(result.submission);
  const auto start = characters[characters.size() - widest_name + 1].data() - result.submission.data();
  return "…" + printable(result.submission.substr(start));
}

std::string language_text(const Result& result) {
  return clip(result.language, 20);
}

std::string wrapper_text(const Result& result) {
  return result.wrapper_bytes == 0 ? "" : fmt::format(" +{}", result.wrapper_bytes);
}

std::string cases_cell(const Result& result) {
  if (cases_text(result).empty()) return "-";
  return judged_every_case(result) ? fmt::format("{}/{}", result.passed, result.total)
                                   : fmt::format("#{} fails", result.failures.front().index + 1);
}

std::string measures_text(const Result& result) {
  const bool ran = result.peak_memory_bytes > 0;
  return fmt::format(measures, cases_cell(result),
                     result.wall_seconds > 0 ? fmt::format("{:.2f} s", result.wall_seconds) : "-",
                     ran ? fmt::format("{} MiB", (result.peak_memory_bytes + mebibyte - 1) / mebibyte) : "-");
}

std::string remarks_text(const Result& result, Scoring scoring) {
  std::vector<std::string> remarks;
  if (result.fits_no_call()) remarks.emplace_back(no_call_fits);
  if (result.does_not_parse()) remarks.emplace_back("does not parse");
  if (result.expect != Verdict::accepted) {
    remarks.push_back(result.verdict == result.expect ? "as expected" : "expected " + name_of(result.expect));
  }
  if (scoring == Scoring::chars) remarks.push_back("scores " + size_text(result.size.chars, scoring));
  if (result.size.encoding != Size{}.encoding)
    remarks.push_back("counted in " + clip(result.size.encoding, 20));
  if (result.wrapper_bytes > 0) remarks.emplace_back("uncounted header or footer");
  if (!result.flags.empty()) remarks.push_back("flags " + clip(join(result.flags, " "), 40));
  if (result.every_input > 0)
    remarks.push_back(fmt::format("right on every input ({} in all)", result.every_input));
  if (result.reach) remarks.push_back(reach_text(result));
  return remarks.empty() ? "" : "  " + join(remarks, "; ");
}

std::string fresh_sentence(const Run& run) {
  if (run.fresh == 0) return fmt::format("No fresh cases; seed {}.", run.seed);
  std::size_t with_some = 0;
  bool some_have_fewer = false;
  for (const auto& challenge : run.challenges) {
    const std::size_t fresh = challenge.fresh.value_or(run.fresh);
    with_some += fresh > 0 ? 1 : 0;
    some_have_fewer = some_have_fewer || (fresh > 0 && fresh < run.fresh);
  }
  const std::size_t all = run.challenges.size();
  return fmt::format("{}{} from seed {}{}.", some_have_fewer ? "Up to " : "",
                     counted(run.fresh, "fresh case"), run.seed,
                     with_some < all ? fmt::format(", for {} of the {} challenges", with_some, all) : "");
}

Ink verdict_ink(const Result& result) {
  if (result.verdict == result.expect) return result.verdict == Verdict::accepted ? Ink::green : Ink::faint;
  return result.verdict == Verdict::unavailable ? Ink::yellow : Ink::red;
}

}  // namespace

ResultTable::ResultTable(std::span<const Result> answers, const Terminal& terminal)
    : terminal_(terminal),
      name_width_(display_width("answer")),
      language_width_(display_width("language")),
      bytes_width_(display_width("bytes")) {
  for (const auto& answer : answers) {
    name_width_ = std::max(name_width_, std::min(widest_name, display_width(name_text(answer))));
    language_width_ = std::max(language_width_, display_width(language_text(answer)));
    bytes_width_ = std::max(bytes_width_, size_number(answer.size.exact_bytes()).size());
    wrapper_width_ = std::max(wrapper_width_, wrapper_text(answer).size());
  }
}

std::string ResultTable::heading() const {
  const std::string line =
      join({pad("answer", name_width_), pad("language", language_width_), pad("verdict", verdict_width),
            pad_left("bytes", bytes_width_) + pad("", wrapper_width_),
            fmt::format(measures, "cases", "time", "memory")},
           "  ");
  return terminal_.paint(line, Ink::faint) + "\n";
}

std::string ResultTable::line(const Result& result, Scoring scoring) const {
  const std::string bytes = pad_left(size_number(result.size.exact_bytes()), bytes_width_);
  return join({pad(name_text(result), name_width_), pad(language_text(result), language_width_),
               terminal_.paint(pad(name_of(result.verdict), verdict_width), verdict_ink(result)),
               terminal_.paint(bytes, Ink::bold) + pad(wrapper_text(result), wrapper_width_),
               measures_text(result)},
              "  ") +
         remarks_text(result, scoring) + "\n";
}

std::string render_tally(const Run& run, const Terminal& terminal) {
  std::string text = terminal.paint(tally_text(run.results), Ink::bold) + ".";
  const auto slipped = std::count_if(run.results.begin(), run.results.end(), [](const Result& result) {
    return result.verdict == Verdict::accepted && result.expect != Verdict::accepted;
  });
  if (slipped > 0) text += terminal.paint(fmt::format(" {} should have been rejected.", slipped), Ink::red);
  if (run.shard) text += fmt::format(" Shard {}/{}.", run.shard->index, run.shard->count);
  text += " " + fresh_sentence(run);
  if (!run.sandbox) text += terminal.paint(" Judged without the sandbox.", Ink::yellow);
  return text + "\n";
}

std::string render_summary(const Run& run, const Terminal& terminal) {
  const Total total = total_bytes(run);
  const bool has_total = run.challenges.size() > 1 && total.solved > 0;
  return (has_total ? total_text(total, run.challenges.size()) + '\n' : "") + render_tally(run, terminal);
}

std::string render_warnings(const Run& run, const Terminal& terminal) {
  std::string text;
  for (const auto& warning : warnings_of(run))
    text += terminal.paint("warning: " + warning, Ink::yellow) + "\n";
  return text;
}

}  // namespace caddie::report
