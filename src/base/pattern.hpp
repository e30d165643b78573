#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace caddie::inline base {

/// A POSIX extended regular expression, over bytes.
class Pattern {
 public:
  /// Throws InputError, without a place, if it is not one.
  explicit Pattern(const std::string& expression);

  bool is_in(std::string_view text) const;
  /// The text after a match that starts where it does; all of it if there is none.
  std::string_view after_start(std::string_view text) const;

 private:
  struct Compiled;
  std::shared_ptr<Compiled> compiled_;
};

}  // namespace caddie::inline base
