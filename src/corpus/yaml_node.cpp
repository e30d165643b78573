#include <fmt/core.h>
#include <strings.h>

#include <algorithm>

#include "base/text.hpp"
#include "corpus/yaml.hpp"
#include "model/printed.hpp"

namespace caddie::inline corpus {
namespace {

bool same_key(std::string_view left, std::string_view right) {
  return left.size() == right.size() && strncasecmp(left.data(), right.data(), left.size()) == 0;
}

[[noreturn]] void refuse_form(const YamlNode& node, std::string_view wanted) {
  const std::string found = node.is_map()                       ? "a map"
                            : node.is_list()                    ? "a list"
                            : node.form == YamlNode::Form::null ? "nothing (quote text such as null, ~ or #)"
                                                                : quote(node.scalar);
  node.fail(fmt::format("expected {}, found {}", wanted, found));
}

}  // namespace

void YamlNode::fail(const std::string& message) const {
  throw InputError(where(), message);
}

void YamlNode::allow_keys(const std::vector<std::string>& known) const {
  if (const auto faults = key_faults(known); !faults.empty()) throw InputError(faults.front());
}

std::vector<InputError> YamlNode::key_faults(const std::vector<std::string>& known) const {
  constexpr std::size_t most_faults = 100;
  if (!is_map() && form != Form::null) refuse_form(*this, "a map of keys to values");
  std::vector<InputError> faults;
  for (std::size_t i = 0; i < keys.size() && faults.size() < most_faults; ++i) {
    const std::string& key = keys[i].scalar;
    if (std::none_of(known.begin(), known.end(), [&](const auto& name) { return same_key(key, name); })) {
      faults.emplace_back(keys[i].where(),
                          fmt::format("unknown key {}{}", quote(key), suggestion(key, known)));
    } else if (find(key) != &items[i]) {
      faults.emplace_back(keys[i].where(), fmt::format("the key {} appears twice", quote(key)));
    }
  }
  return faults;
}

const YamlNode* YamlNode::find(std::string_view key) const {
  for (std::size_t i = 0; i < std::min(keys.size(), items.size()); ++i) {
    if (same_key(keys[i].scalar, key)) return &items[i];
  }
  return nullptr;
}

const YamlNode& YamlNode::at(std::string_view key) const {
  const YamlNode* found = find(key);
  if (found == nullptr) fail(fmt::format("the key {} is missing", quote(key)));
  return *found;
}

const std::vector<YamlNode>& YamlNode::list() const {
  if (!is_list() && form != Form::null) refuse_form(*this, "a list");
  return items;
}

const std::string& YamlNode::text() const {
  if (form != Form::scalar) refuse_form(*this, "text");
  return scalar;
}

std::vector<std::string> YamlNode::texts() const {
  if (form == Form::scalar) return {scalar};
  std::vector<std::string> result;
  for (const auto& item : list()) result.push_back(item.text());
  return result;
}

bool YamlNode::boolean() const {
  const std::string word = lowercase(scalar);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  refuse_form(*this, "true or false");
}

std::int64_t YamlNode::integer(Range allowed) const {
  const auto small = parse_int64(scalar);
  if (!small || !allowed.contains(*small)) {
    refuse_form(*this, fmt::format("a whole number from {} to {}", allowed.min, allowed.max));
  }
  return *small;
}

double YamlNode::number() const {
  const auto real = read_number(scalar).value_or(Value()).as_double();
  if (!real) refuse_form(*this, "a number");
  return *real;
}

Value YamlNode::value() const {
  if (form == Form::null) return {};
  if (form == Form::scalar) {
    if (!plain) return scalar;
    if (scalar.size() == 1 && scalar[0] >= '0' && scalar[0] <= '9') return scalar[0] - '0';
    if (same_key(scalar, "true") || same_key(scalar, "false")) return boolean();
    return read_number(scalar).value_or(scalar);
  }
  Value::List values;
  Value::Object members;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (is_list()) {
      values.push_back(items[i].value());
    } else {
      members.emplace_back(keys[i].scalar, items[i].value());
    }
  }
  return is_list() ? Value(std::move(values)) : Value(std::move(members));
}

void check_format(const YamlNode& root) {
  const YamlNode* format = root.find("format");
  if (format != nullptr && format->integer({1, 1'000'000}) != 1) {
    format->fail(fmt::format("format {} needs a newer Caddie; this one reads format 1", format->scalar));
  }
}

}  // namespace caddie::inline corpus
