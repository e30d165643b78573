#include <algorithm>

#include "base/regex.hpp"
#include "question/listing.hpp"
#include "question/literal.hpp"

namespace caddie::question {
namespace {

constexpr std::size_t least_terms = 5;
constexpr std::size_t full_line = 60;

/// The numbers that a line lists, after any words that lead to them; none if it holds anything else.
std::vector<std::string> numbers_on(std::string_view text) {
  static const PosixRegex lead(
      "^.*(sequence|terms|elements|numbers|values)( [a-z]+){0,4} (is|are|starts|begins|goes)( with)? ");
  if (const std::size_t colon = text.rfind(": "); colon != std::string_view::npos)
    text.remove_prefix(colon + 1);
  text = trim(text);
  text.remove_prefix(std::min(text.size(), full_line * 2) -
                     lead.after_start(text.substr(0, full_line * 2)).size());
  if (is_bracketed(text)) text = text.substr(1, text.size() - 2);
  std::string spaced(text);
  for (const char* const mark : {"...", "…", ",", "etc.", "etc"}) spaced = replace_all(spaced, mark, " ");
  const auto words = split_words(std::string_view(spaced).substr(0, spaced.find_last_not_of(". ") + 1));
  const std::vector<std::string> numbers(words.begin(), words.end());
  const auto is_number = [](const std::string& word) {
    return LiteralReader().value(word).value_or(Value()).as_double().has_value();
  };
  // After a gap in the middle, no term's place is known.
  const std::size_t gap = std::min(text.find("..."), text.find("…"));
  const bool has_gap = text.find_first_of("0123456789", gap) != std::string_view::npos;
  return !has_gap && std::ranges::all_of(numbers, is_number) ? numbers : std::vector<std::string>();
}

}  // namespace

std::vector<Listing> read_terms(TextLines lines) {
  std::vector<Listing> listings;
  for (const TextLines paragraph : paragraphs_of(lines)) {
    Listing listing{.style = "the terms of a sequence", .is_sequence = true};
    std::size_t widest = 0;
    bool is_one_list = true;
    for (const TextLine& line : paragraph) {
      auto numbers = numbers_on(line.text);
      if (numbers.empty() && !listing.cases.empty()) break;
      // Rows of numbers are a table or a matrix, unless they break off after a comma or fill the page.
      if (!listing.cases.empty() && std::max(widest, numbers.size()) > 1)
        is_one_list =
            is_one_list && ((&line - 1)->text.ends_with(',') || (&line - 1)->text.size() > full_line);
      widest = std::max(widest, numbers.size());
      for (std::string& number : numbers)
        listing.cases.push_back(
            {TextLines(&line, 1), {std::to_string(listing.cases.size() + 1)}, std::move(number)});
    }
    if (listing.cases.size() >= least_terms && is_one_list) listings.push_back(std::move(listing));
  }
  static const PosixRegex terms("sequence|oeis|first [^ ]+ ([^ ]+ ){0,3}(terms|numbers|values|elements)");
  const auto says = [&](const PosixRegex& words) {
    return std::ranges::any_of(lines,
                               [&](const TextLine& line) { return words.is_in(lowercase(line.text)); });
  };
  const bool names_terms = says(terms);
  const bool has_prose = std::ranges::any_of(lines, is_sentence, &TextLine::text);
  const auto longest =
      std::ranges::max_element(listings, {}, [](const Listing& each) { return each.cases.size(); });
  if (longest == listings.end() || (has_prose && !names_terms)) return {};
  longest->is_marked = names_terms;
  static const PosixRegex takes("\\b(given|input|takes?|golf|shortest)\\b");
  static const PosixRegex asks_for_term(
      "\\b[a-z][^a-z]{0,4}th\\b|first "
      "[^a-z]*[nk]\\b|sequence[^a-z]+(rules|i/"
      "?o|challenge)|tag:sequence|indefinitely|infinite|forever|standard[^a-z]+sequence|\\b[a-z]\\(n\\)");
  if (says(takes) && !says(asks_for_term))
    longest->notes.refuse(longest->cases[0].lines, "nothing says that an answer gives the nth of these terms",
                          "--set 'inputs=[integer]'");
  for (const Listing& other : listings) {
    const auto start = std::span(longest->cases).first(other.cases.size());
    if (!std::ranges::equal(other.cases, start, {}, &WrittenCase::output, &WrittenCase::output))
      longest->notes.refuse(other.cases[0].lines, "more than one list could be the terms",
                            "keep only that one");
  }
  return {std::move(*longest)};
}

}  // namespace caddie::question
