// The canonical text of typed inputs and outputs.
#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "model/json.hpp"
#include "model/printed.hpp"
#include "model/type.hpp"

namespace caddie::inline model {
namespace {

/// Takes the text of one value, with no final newline.
Value parse_value(std::string_view text, const Type& type, const Location& where) {
  if (type.kind == Kind::grid) return parse_grid(text, type.grid, where);
  std::string clean(without_bom(text));
  if (clean.find('\r') != std::string::npos) {
    clean = without_final_newline(replace_all(clean + '\n', "\r\n", "\n"));
  }
  return conform(read_printed(clean, type), type, where);
}

/// Hands out the lines of several inputs.
class LineReader {
 public:
  LineReader(std::string_view text, Location where) : lines_(split_lines(text)), where_(std::move(where)) {}

  Value read(const Input& input) {
    const Type& type = input.type;
    const bool is_bare = type.kind == Kind::string && !type.multiline;
    if (!is_bare) skip_blank_lines();
    const Location start = here();
    if (next_ == lines_.size()) throw InputError(start, "the input " + quote(input.name) + " is missing");
    std::string text(lines_[next_++]);
    while (type.kind == Kind::grid && next_ < lines_.size()) {
      const std::string_view row = lines_[next_++];
      if (row.empty() || row == "\r") break;
      text.append("\n").append(row);
    }
    try {
      return type.kind == Kind::string && !is_bare ? conform(parse_json(text, start), type, start)
                                                   : parse_value(text, type, start);
    } catch (const InputError& error) {
      throw InputError(error.where(), input.name + ": " + error.message());
    }
  }

  void expect_end() {
    skip_blank_lines();
    if (next_ < lines_.size()) throw InputError(here(), "there is more text than the declared inputs take");
  }

 private:
  void skip_blank_lines() {
    while (next_ < lines_.size() && (lines_[next_].empty() || lines_[next_] == "\r")) ++next_;
  }
  Location here() const { return {where_.file, where_.line > 0 ? where_.line + static_cast<int>(next_) : 0}; }

  std::vector<std::string_view> lines_;
  Location where_;
  std::size_t next_ = 0;
};

bool skip_integer(std::string_view& text, const Type& type) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool has_needless_zero = text.starts_with("-0") || (text.starts_with('0') && end - text.begin() > 1);
  if (error != std::errc() || has_needless_zero) return false;
  text = {end, text.end()};
  return (!type.min && !type.max) || !value_fault(number, type);
}

bool skip_canonical(std::string_view& text, const Type& type) {
  if (!type.values.empty() || type.distinct || type.sorted || type.rectangular) return false;
  if (type.kind == Kind::integer) return skip_integer(text, type);
  const auto skip = [&](char letter) {
    const bool is_next = text.starts_with(letter);
    if (is_next) text.remove_prefix(1);
    return is_next;
  };
  if (type.kind != Kind::list || !skip('[')) return false;
  std::int64_t length = 0;
  for (; !skip(']'); ++length) {
    if ((length > 0 && !skip(',')) || !skip_canonical(text, type.item[0])) return false;
  }
  return !type.length || type.length->contains(length);
}

}  // namespace

bool is_surely_canonical(std::string_view text, const Type& type) {
  return skip_canonical(text, type) && text.empty();
}

std::string render_inputs(const Values& values, std::span<const Input> inputs) {
  std::string text;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Type& type = inputs[i].type;
    if (i > 0 && inputs[i - 1].type.kind == Kind::grid) text += '\n';
    const bool quoted = type.multiline && inputs.size() > 1;
    text += quoted ? to_json(values.at(i)) : render_output(values.at(i), type);
    text += '\n';
  }
  return text;
}

Values parse_inputs(std::string_view text, std::span<const Input> inputs, const Location& where) {
  Values values;
  if (inputs.size() == 1) {
    const Type& type = inputs[0].type;
    text = without_final_newline(text);
    // Blank lines after a string of one line can only be the editor's.
    if (type.kind == Kind::string && !type.multiline)
      text = text.substr(0, text.find_last_not_of("\r\n") + 1);
    values.push_back(parse_value(text, type, where));
    return values;
  }
  LineReader lines(without_bom(text), where);
  for (const auto& input : inputs) values.push_back(lines.read(input));
  lines.expect_end();
  return values;
}

std::string render_output(const Value& value, const Type& type) {
  if (const auto* grid = value.get<Grid>()) {
    std::string text = render_grid(*grid, type.grid.layout);
    if (!text.empty()) text.pop_back();
    return text;
  }
  const auto* text = value.get<std::string>();
  return text != nullptr && type.kind != Kind::any ? *text : to_json(value);
}

Value parse_output(std::string_view text, const Type& type, const Location& where) {
  return parse_value(text, type, where);
}

}  // namespace caddie::inline model
