#include "question/prose.hpp"

#include <algorithm>
#include <array>

#include "base/regex.hpp"
#include "base/text.hpp"

namespace caddie::question {
namespace {

constexpr std::size_t most_in_sentence = 600;

/// In "print the divisors of the input", the input is not what the rest is about.
Topic topic_of(std::string_view sentence, std::size_t end) {
  static const Regex verb(
      R"((?:\b(?:of|in|from|to|as|for|with) (?:the |an? |its |your )?(?:input|given)\w*|\bthe given)(?<!order of input)(?<!order of the input)(*SKIP)(*FAIL)|)"
      R"(\b(?:given|inputs?|tak(?:es?|en|ing)|receiv\w+|accepts?|gets?|reads?|comes?|arrives?|arguments?|supplied|provided|assume)"
      R"(|output\w*|return\w*|print\w*|results?|gives?|produces?|generates?|displays?|yields?|enumerates?|list(?= all| the| every))\b)");
  static const Regex of_output(
      "^(output|return|print|result|gives?$|produce|generate|display|yield|enumerate|list)");
  Topic topic = Topic::unknown;
  for (std::size_t at = 0; const auto found = verb.find(sentence.substr(at));) {
    const auto start = static_cast<std::size_t>(found->data() - sentence.data());
    if (start >= end && topic != Topic::unknown) break;
    topic = of_output.find(*found) ? Topic::output : Topic::input;
    at = start + found->size();
  }
  return topic;
}

}  // namespace

Prose::Prose(std::string_view text) {
  for (std::string_view line : split_lines(text)) {
    while (!line.empty()) {
      const std::string_view start = line.substr(0, most_in_sentence);
      const std::size_t end = std::min({start.find(". "), start.find("; "), start.find("! "), start.size()});
      sentences_.push_back(trim(line.substr(0, end)));
      line.remove_prefix(std::min(end, line.size() - 1) + 1);
    }
  }
}

std::vector<Mention> Prose::mentions(const std::string& expression) const {
  static const Regex denies_next(
      R"((?:\b(?:may|can|must|should|shall|do) ?not|\b(?:can|mustn|shouldn|don)\W{1,3}t|\bnever|\bnot (?:allowed|permitted|free) to)\b[^,:(]{0,50}$)"
      R"(|\b(?:not|no)(?: just| in| an?| any| the| standard| usual)* $)");
  static const Regex denies_last(
      R"(^[^,:(]{0,40}(?:\bnot|n\W{1,3}t) (?:be )?(?:apply|allowed|permitted|accept\w+|ok|okay|valid|enough|fine)\b|^[^,:(]{0,40}\b(?:forbidden|disallowed|banned)\b)");
  const Regex wanted(expression);
  std::vector<Mention> found;
  for (const std::string_view sentence : sentences_) {
    const auto words = wanted.find(sentence);
    if (!words) continue;
    const std::string_view before = sentence.substr(0, words->data() - sentence.data());
    const std::size_t end = before.size() + words->size();
    found.push_back({sentence, before, *words, topic_of(sentence, end),
                     denies_next.find(before) || denies_last.find(sentence.substr(end))});
  }
  return found;
}

std::vector<Mention> Prose::offers(const std::string& expression) const {
  std::vector<Mention> found = mentions(expression);
  std::erase_if(found, [](const Mention& each) { return each.is_denied || each.topic == Topic::input; });
  return found;
}

TaskWords read_task_words(std::string_view prose) {
  constexpr std::size_t searched = 4000;
  static const Regex given(
      R"(\b(?:given|takes?|taking|receives?|accepts?|input is)\b(?:(?!output|return|print|find)[^.\n]){0,200})");
  static const Regex named(
      R"(\b(?:integer|number|list|array|string|matrix|word|count|index|size|base|input),? \K[b-z](?![-\w']))"
      R"(|\b\w+s,? \K[a-z](?=,| and)|\b[a-z](?:,|,? and) \K[b-z](?![-\w']))");
  static const Regex several(
      R"(^\w+ (?:in |as input |is )?\K(?:two|three|four|five|[2-5])(?= (?:[\w-]+ ){0,2}(?:strings|words|integers|numbers|inputs|arguments)\b))");
  static const Regex list(
      R"(^\w+ (?:in |as input |is )?an? (?:(?!integer|number)[\w-]+ ){0,2}(?:list|array|matrix|grid|tree|set)\b)");
  static const PosixRegex brackets("parenthes|bracket|comments?\\b");
  const std::string_view clause = given.find(prose.substr(0, searched)).value_or("");
  TaskWords words{.input_count = number_in(several.find(clause).value_or("")),
                  .has_prose = !prose.empty(),
                  .gives_list = list.find(clause).has_value(),
                  .is_about_brackets = brackets.is_in(prose)};
  // Each search starts at the last name, which the next may follow.
  for (auto name = named.find(clause); name; name = named.find(clause.substr(name->data() - clause.data())))
    words.names.emplace_back(*name);
  for (const Mention& each :
       Prose(prose).mentions(R"(\b(?:strings?|words?|sentences?|text|phrase|picture|ascii.art|draw\w*)\b)")) {
    words.gives_text = words.gives_text || each.topic == Topic::input;
    words.asks_for_text =
        words.asks_for_text || each.topic == Topic::output || each.words.starts_with("draw");
  }
  return words;
}

std::size_t number_in(std::string_view words) {
  static const std::array numbers{Regex("truthy|decision|two|2"), Regex("three|3"), Regex("four|4"),
                                  Regex("five|5")};
  const auto* const found =
      std::ranges::find_if(numbers, [&](const Regex& each) { return each.find(words).has_value(); });
  return found == numbers.end() ? 0 : found - numbers.begin() + 2;
}

}  // namespace caddie::question
