#include "lab/validate/junk.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"

namespace caddie::lab {
namespace {

/// Fits 32 bits, and is no likely bound or answer.
constexpr std::int64_t far_number = 987'654'319;

/// Every number of the value, and every word of its texts.
Value with_each_atom(Value value, const Value& atom) {
  if (auto* items = value.get<Value::List>()) {
    for (Value& item : *items) item = with_each_atom(std::move(item), atom);
    return value;
  }
  if (const auto* text = value.get<std::string>()) {
    const std::string word = render_output(atom, {});
    return join(std::vector(std::max<std::size_t>(1, split_words(*text).size()), word), " ");
  }
  return value.as_double() && atom.as_double() ? atom : value;
}

/// A list with its items, a text with its words or else its characters, or a grid with its rows, changed.
Value with_parts(Value value, const std::function<void(Value::List&)>& change) {
  if (auto* items = value.get<Value::List>()) {
    if (!items->empty()) change(*items);
    return value;
  }
  const auto* grid = value.get<Grid>();
  if (grid == nullptr && value.get<std::string>() == nullptr) return value;
  const std::string text = grid != nullptr ? render_grid(*grid) : *value.get<std::string>();
  const std::string_view separator = text.find('\n') != std::string::npos  ? "\n"
                                     : text.find(' ') != std::string::npos ? " "
                                                                           : "";
  const auto pieces =
      separator.empty() ? split_characters(text) : split(without_final_newline(text), separator[0]);
  Value::List parts(pieces.begin(), pieces.end());
  if (!parts.empty()) change(parts);
  std::vector<std::string> changed;
  for (const Value& part : parts) changed.push_back(*part.get<std::string>());
  return join(changed, separator);
}

}  // namespace

std::vector<Junk> junk_for(const Case& solved, const std::string& other, const Type& type) {
  const Value right = parse_output(solved.output.value(), type);
  std::vector<Junk> junk;
  const std::vector<std::string> rights = solved.right_outputs();
  const auto offer = [&](const char* kind, const Value& value) {
    std::string text = render_output(value, value.get<std::string>() != nullptr ? Type() : type);
    if (std::ranges::count(rights, text) == 0) junk.push_back({kind, std::move(text)});
  };
  offer("an empty output", type.kind == Kind::list ? Value(Value::List()) : Value(""));
  offer("nonsense", with_each_atom(right, "?junk"));
  offer("zeros", with_each_atom(right, 0));
  offer("far too large a number", with_each_atom(right, far_number));
  offer("far too small a number", with_each_atom(right, -far_number));
  offer("an output that is cut short", with_parts(right, [](Value::List& parts) { parts.pop_back(); }));
  offer("an output that goes on too long",
        with_parts(right, [](Value::List& parts) { parts.push_back(parts[0]); }));
  offer("another case's output", other);
  offer("the input", without_final_newline(solved.input));
  return junk;
}

}  // namespace caddie::lab
