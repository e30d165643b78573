#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace caddie::question {

/// What some words are about, by the nearest verb such as "given" or "print" in their sentence.
enum class Topic { unknown, input, output };

/// Some words, as one sentence of a question has them.
struct Mention {
  std::string_view sentence;
  std::string_view before;  ///< The start of the sentence.
  std::string_view words;
  Topic topic = Topic::unknown;
  bool is_denied = false;  ///< "You may not ...", or "... is not allowed".
};

/// The sentences of a question, in lower case.
class Prose {
 public:
  /// `text` must outlive it.
  explicit Prose(std::string_view text);

  /// The first match of a Perl expression in each sentence.
  std::vector<Mention> mentions(const std::string& expression) const;
  /// Those that are not denied, and not about the input.
  std::vector<Mention> offers(const std::string& expression) const;

 private:
  std::vector<std::string_view> sentences_;
};

/// What a question says is given and asked for, to hold its cases against.
struct TaskWords {
  std::vector<std::string> names;  ///< As in "given an integer n".
  std::size_t input_count = 0;     ///< 2 for "given two strings", and 0 unless it says so.
  bool has_prose = false;
  bool gives_list = false;
  bool gives_text = false;
  bool asks_for_text = false;
  bool is_about_brackets = false;  ///< Or comments, so that those in a string are no remarks.
};

TaskWords read_task_words(std::string_view prose);

/// How many things the words name, from two to five, or else 0. "Truthy" implies two.
std::size_t number_in(std::string_view words);

}  // namespace caddie::question
