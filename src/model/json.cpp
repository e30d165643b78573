#include "model/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "model/json_events.hpp"

namespace caddie::inline model {
namespace {

/// Values wait on one stack until their list or object ends, which is then made at its final size.
class Builder {
 public:
  void begin_list() { starts_.push_back(waiting_.size()); }
  void end_list() {
    const auto first = first_waiting();
    replace_from(first, Value::List(std::move_iterator(first), std::move_iterator(waiting_.end())));
  }
  void begin_object() { begin_list(); }
  void key(std::string_view name) { string(name); }
  void end_object() {
    const auto first = first_waiting();
    Value::Object members;
    for (auto member = first; member != waiting_.end(); member += 2)
      members.emplace_back(std::move(*member[0].get<std::string>()), std::move(member[1]));
    replace_from(first, std::move(members));
  }
  void string(std::string_view text) { waiting_.emplace_back(text); }
  void integer(std::int64_t number, std::string_view /*text*/) { waiting_.emplace_back(number); }
  void other(Value value) { waiting_.push_back(std::move(value)); }

  Value take() { return std::move(waiting_.back()); }

 private:
  Value::List::iterator first_waiting() {
    return waiting_.begin() + static_cast<std::ptrdiff_t>(starts_.back());
  }
  void replace_from(Value::List::iterator first, Value whole) {
    waiting_.erase(first, waiting_.end());
    waiting_.push_back(std::move(whole));
    starts_.pop_back();
  }

  Value::List waiting_;
  std::vector<std::size_t> starts_;
};

std::string reason_of(const JsonFault& fault, std::string_view text) {
  using boost::json::error;
  if (text.find('\0') != std::string_view::npos) return "it holds a NUL byte; save it as UTF-8";
  if (fault.code == error::too_deep) return fmt::format("nested more than {} deep", max_json_depth);
  if (fault.code == error::incomplete) return trim(text).empty() ? "it is empty" : "it ends too soon";
  const std::string_view rest = text.substr(fault.offset, 100);
  return fmt::format("{} at {}", fault.code.message(), quote(rest.substr(0, rest.find_first_of("\r\n")), 20));
}

void append_string(std::string& out, std::string_view text) {
  const auto is_simple = [](char c) { return (c >= ' ' && c <= '~' && c != '"' && c != '\\') || c == '\n'; };
  if (!std::all_of(text.begin(), text.end(), is_simple)) {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return;
  }
  // Grids take this way, which spares a copy into the library's tree for every row or cell.
  out += '"';
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    out.append(text.substr(0, end)).append("\\n");
    text.remove_prefix(end + 1);
  }
  out.append(text).push_back('"');
}

void append_integer(std::string& out, std::int64_t number) {
  if (number >= 0 && number <= 9) return out.push_back(static_cast<char>('0' + number));
  const fmt::format_int digits(number);
  out.append(digits.data(), digits.size());
}

void close(std::string& out, char bracket) {
  if (out.back() == ',') out.pop_back();
  out += bracket;
}

}  // namespace

InputError JsonFault::in(std::string_view text, const Location& where) const {
  const std::string_view before = text.substr(0, std::min(offset, trim_end(text).size()));
  const auto line = std::max(where.line, 1) + std::ranges::count(before, '\n');
  return {{where.file, static_cast<int>(line)}, "not valid JSON: " + reason_of(*this, text)};
}

std::optional<Value> parse_json_number(std::string_view text) {
  if (auto integer = Value::parse_integer(text)) return integer;
  const double real = std::strtod(std::string(text).c_str(), nullptr);
  return std::isfinite(real) ? std::optional<Value>(real) : std::nullopt;
}

Value parse_json(std::string_view text, const Location& where) {
  Builder builder;
  if (const auto fault = read_json_events(text, builder)) throw fault->in(text, where);
  return builder.take();
}

std::optional<Value> try_parse_json(std::string_view text) {
  Builder builder;
  return read_json_events(text, builder) ? std::nullopt : std::optional(builder.take());
}

void append_json(std::string& out, const Value& value) {
  if (const auto* text = value.get<std::string>()) {
    append_string(out, *text);
  } else if (const auto* small = value.get<std::int64_t>()) {
    append_integer(out, *small);
  } else if (const auto* big = value.get<BigInteger>()) {
    out += big->digits;
  } else if (const auto* real = value.get<double>()) {
    out += nlohmann::json(*real).dump();
  } else if (const auto* truth = value.get<bool>()) {
    out += *truth ? "true" : "false";
  } else if (const auto* items = value.get<Value::List>()) {
    out += '[';
    for (const auto& item : *items) {
      append_json(out, item);
      out += ',';
    }
    close(out, ']');
  } else if (const auto* members = value.get<Value::Object>()) {
    out += '{';
    for (const auto& [name, member] : *members) {
      append_string(out, name);
      out += ':';
      append_json(out, member);
      out += ',';
    }
    close(out, '}');
  } else if (const auto* grid = value.get<Grid>()) {
    out += '[';
    for (int row = 0; row < grid->rows; ++row) {
      append_string(out, grid->row(row));
      out += ',';
    }
    close(out, ']');
  } else {
    out += "null";
  }
}

std::string to_json(const Value& value) {
  std::string out;
  append_json(out, value);
  return out;
}

}  // namespace caddie::inline model
