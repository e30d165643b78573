#include "base/pattern.hpp"

#include <regex.h>

#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"

namespace caddie::inline base {

struct Pattern::Compiled {
  explicit Compiled(const std::string& expression) {
    if (regcomp(&regex, expression.c_str(), REG_EXTENDED) != 0)
      throw InputError(quote(expression) + " is not a POSIX extended regular expression");
  }
  ~Compiled() { regfree(&regex); }
  Compiled(const Compiled&) = delete;
  Compiled& operator=(const Compiled&) = delete;

  std::optional<regmatch_t> find(std::string_view text) const {
    // REG_STARTEND reads past a NUL. The copy ends in one, which sanitizers expect even so.
    const std::string terminated(text);
    regmatch_t match{0, static_cast<regoff_t>(text.size())};
    if (regexec(&regex, terminated.c_str(), 1, &match, REG_STARTEND) != 0) return std::nullopt;
    return match;
  }

  regex_t regex{};
};

Pattern::Pattern(const std::string& expression) : compiled_(std::make_shared<Compiled>(expression)) {}

bool Pattern::is_in(std::string_view text) const {
  return compiled_->find(text).has_value();
}

std::string_view Pattern::after_start(std::string_view text) const {
  const auto match = compiled_->find(text);
  return match && match->rm_so == 0 ? text.substr(match->rm_eo) : text;
}

}  // namespace caddie::inline base
