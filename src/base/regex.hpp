#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace caddie::inline base {

/// A regular expression as people write them: in Perl's syntax, over characters. A byte that is not UTF-8 is
/// the Latin-1 character. `^` and `$` are the ends of the whole text, and `.` is no newline.
class Regex {
 public:
  /// Throws InputError, without a place, if it is not one.
  explicit Regex(std::string expression);

  const std::string& expression() const { return expression_; }
  /// The first match, as a part of `text`. Throws JudgeError if the search would take too long.
  std::optional<std::string_view> find(std::string_view text) const;

 private:
  struct Compiled;
  std::string expression_;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace caddie::inline base
