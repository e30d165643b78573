#include "base/regex.hpp"

#include <boost/regex.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace caddie::inline base {
namespace {

std::wstring widened(const std::vector<std::string_view>& characters) {
  std::wstring wide;
  for (const auto character : characters)
    wide += static_cast<wchar_t>(code_point(character).value_or(static_cast<unsigned char>(character[0])));
  return wide;
}

}  // namespace

struct Regex::Compiled {
  boost::wregex regex;
};

Regex::Regex(std::string expression) : expression_(std::move(expression)) {
  try {
    constexpr auto syntax = boost::wregex::perl | boost::wregex::no_mod_m | boost::wregex::no_mod_s;
    compiled_ =
        std::make_shared<Compiled>(Compiled{boost::wregex(widened(split_characters(expression_)), syntax)});
  } catch (const boost::regex_error& error) {
    throw InputError(quote(expression_) + " is not a regular expression: " + std::string(trim(error.what())));
  }
}

std::optional<std::string_view> Regex::find(std::string_view text) const {
  const auto characters = split_characters(text);
  const std::wstring wide = widened(characters);
  boost::wsmatch match;
  try {
    if (!boost::regex_search(wide, match, compiled_->regex)) return std::nullopt;
  } catch (const std::runtime_error&) {
    throw JudgeError("the regular expression " + quote(expression_) + " takes too long on this text");
  }
  const auto offset = [&](std::wstring::const_iterator place) -> std::size_t {
    return place == wide.end() ? text.size() : characters[place - wide.begin()].data() - text.data();
  };
  return text.substr(offset(match[0].first), offset(match[0].second) - offset(match[0].first));
}

}  // namespace caddie::inline base
