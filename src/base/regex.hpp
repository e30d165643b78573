#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace caddie::inline base {

/// A regular expression in Perl's syntax, over characters. A byte that is not UTF-8 is the Latin-1 character.
/// `^` and `$` are the ends of the whole text, and `.` is no newline. A search that would take too long
/// throws JudgeError.
class Regex {
 public:
  /// Throws InputError, without a place, if it is not one.
  explicit Regex(std::string expression) : Regex(std::move(expression), Syntax::perl) {}

  const std::string& expression() const { return expression_; }
  /// The first match, as a part of `text`.
  std::optional<std::string_view> find(std::string_view text) const;
  bool is_in(std::string_view text) const;
  /// The text after a match that starts where it does; all of it if there is none.
  std::string_view after_start(std::string_view text) const;

 protected:
  enum class Syntax { perl, posix };
  Regex(std::string expression, Syntax syntax);

 private:
  struct Compiled;
  std::optional<std::string_view> search(std::string_view text, std::uint32_t options) const;

  std::string expression_;
  Syntax syntax_;
  std::shared_ptr<const Compiled> compiled_;
};

/// One in POSIX's extended syntax, over bytes. The longest match wins, and `.` may be a newline.
struct PosixRegex : Regex {
  explicit PosixRegex(std::string expression) : Regex(std::move(expression), Syntax::posix) {}
};

}  // namespace caddie::inline base
