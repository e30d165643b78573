#include "model/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace caddie::inline model {
namespace {

/// Builds a Value from nlohmann's events, since its own tree rounds big integers.
struct Builder {
  Value root;
  std::vector<Value*> open;
  std::string fault;
  std::size_t fault_offset = 0;

  Value* place(Value value) {
    if (open.empty()) return &(root = std::move(value));
    if (auto* items = open.back()->get<Value::List>()) return &items->emplace_back(std::move(value));
    return &(open.back()->get<Value::Object>()->back().second = std::move(value));
  }
  bool add(Value value) { return place(std::move(value)) != nullptr; }
  bool enter(Value container) {
    open.push_back(place(std::move(container)));
    if (open.size() > max_json_depth) fault = fmt::format("nested more than {} deep", max_json_depth);
    return fault.empty();
  }
  bool leave() {
    open.pop_back();
    return true;
  }

  bool null() { return add({}); }
  bool boolean(bool truth) { return add(truth); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) {
    return add(number <= INT64_MAX ? Value(number) : Value(BigInteger{std::to_string(number)}));
  }
  bool number_float(double number, const std::string& text) {
    return add(Value::parse_integer(text).value_or(number));
  }
  bool string(std::string& text) { return add(std::move(text)); }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return enter(Value::Object{}); }
  bool key(std::string& name) {
    open.back()->get<Value::Object>()->emplace_back(std::move(name), Value());
    return true;
  }
  bool end_object() { return leave(); }
  bool start_array(std::size_t /*size*/) { return enter(Value::List{}); }
  bool end_array() { return leave(); }
  bool parse_error(std::size_t offset, const std::string& /*token*/, const nlohmann::json::exception& error) {
    const std::string_view what = error.what();
    const std::string_view reason = what.substr(what.find(": ") + 1);
    fault = printable(trim(reason.substr(0, std::min<std::size_t>(reason.find("; last read"), 160))));
    fault_offset = offset;
    return false;
  }
};

/// nlohmann refuses an integer beyond a double's range before the builder sees it, so those are wrapped as
/// {"$integer": "digits"} first and unwrapped afterwards.
constexpr std::size_t longest_plain_integer = 308;
constexpr std::string_view wrapped_integer_key = "$integer";

std::string wrap_huge_integers(std::string_view text) {
  std::string result;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    end = at + 1;
    if (text[at] == '"') {
      while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
      ++end;
    } else {
      end = std::max(end, std::min(text.find_first_not_of("+-.0123456789eE", at), text.size()));
    }
    const std::string_view token = text.substr(at, end - at);
    const bool huge = token.size() > longest_plain_integer && Value::parse_integer(token);
    result += huge ? fmt::format(R"({{"{}":"{}"}})", wrapped_integer_key, token) : token;
  }
  return result;
}

void unwrap_huge_integers(Value& value) {
  if (const Value* digits = value.find(wrapped_integer_key);
      digits != nullptr && digits->get<std::string>()) {
    value = Value::parse_integer(*digits->get<std::string>()).value_or(value);
  } else if (auto* items = value.get<Value::List>()) {
    for (auto& item : *items) unwrap_huge_integers(item);
  } else if (auto* members = value.get<Value::Object>()) {
    for (auto& member : *members) unwrap_huge_integers(member.second);
  }
}

bool read(std::string_view text, Builder& builder) {
  // nlohmann takes a NUL for the end of the text.
  if (const auto nul = text.find('\0'); nul != std::string_view::npos) {
    builder = {.fault = "it holds a NUL byte; save it as UTF-8", .fault_offset = nul};
    return false;
  }
  const auto parse = [&](std::string_view json) {
    builder = {};
    return nlohmann::json::sax_parse(json.data(), json.data() + json.size(), &builder);
  };
  if (parse(text)) return true;
  if (builder.fault.find("number overflow") == std::string::npos || !parse(wrap_huge_integers(text)))
    return false;
  unwrap_huge_integers(builder.root);
  return true;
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

void close(std::string& out, char bracket) {
  if (out.back() == ',') out.pop_back();
  out += bracket;
}

}  // namespace

Value parse_json(std::string_view text, const Location& where) {
  Builder builder;
  if (read(text, builder)) return std::move(builder.root);
  const std::string_view before = text.substr(0, builder.fault_offset);
  const auto line = std::max(where.line, 1) + std::count(before.begin(), before.end(), '\n');
  throw InputError({where.file, static_cast<int>(line)}, "not valid JSON: " + builder.fault);
}

std::optional<Value> try_parse_json(std::string_view text) {
  Builder builder;
  return read(text, builder) ? std::optional(std::move(builder.root)) : std::nullopt;
}

void append_json(std::string& out, const Value& value) {
  if (const auto* text = value.get<std::string>()) {
    append_string(out, *text);
  } else if (const auto* small = value.get<std::int64_t>()) {
    out += std::to_string(*small);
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
