#include "convention/encoding.hpp"

namespace caddie::inline convention {
namespace {

/// A separator may also follow the last item, and a final newline is never an item's.
Value::List split_items(std::string_view text, const std::string& separator) {
  const bool is_blank = !separator.empty() && trim(separator).empty();
  if (separator.empty()) {
    const auto characters = split_characters(without_final_newline(text));
    return {characters.begin(), characters.end()};
  }
  text = trim_end(text);
  if (const auto last = trim_end(separator); !is_blank && text.ends_with(last))
    text.remove_suffix(last.size());
  Value::List items;
  for (std::size_t start = 0, end = 0; !text.empty() && end != std::string_view::npos;
       start = end + separator.size()) {
    end = text.find(separator, start);
    const std::string_view item = text.substr(start, end == std::string_view::npos ? end : end - start);
    items.emplace_back(separator == "\n" ? trim_end(item) : item);
  }
  return items;
}

}  // namespace

const Encoding& encoding_named(std::string_view key, const Location& where) {
  const std::string lowered = lowercase(key);
  for (const auto& encoding : encodings()) {
    if (encoding.key == lowered) return encoding;
  }
  Spellings known;
  for (const auto& encoding : encodings()) known.push_back(encoding.key);
  throw InputError(where, "unknown encoding " + quote(key) + suggestion(key, known));
}

bool reaches(const Encoding& encoding, const Type& type) {
  const bool enters_lists = encoding.gives == Encoding::Gives::input && type.kind == Kind::list;
  return encoding.fits(type) || (enters_lists && reaches(encoding, type.item[0]));
}

bool is_native_to(const Encoding& encoding, const Dialect& dialect) {
  return std::ranges::count(dialect.native_types, encoding.native_type) > 0;
}

bool is_usual_in(const Encoding& encoding, const Dialect& dialect) {
  return std::ranges::count(dialect.usual_encodings, encoding.key) > 0;
}

Value write_as(const Encoding& encoding, const Encoding::Writing& writing) {
  if (encoding.fits(writing.type)) return encoding.write(writing);
  Value::List written;
  for (const auto& item : *writing.value.get<Value::List>())
    written.push_back(write_as(encoding, {item, writing.type.item[0], writing.argument, writing.dialect}));
  return written;
}

std::optional<Value> read_as(const Encoding& encoding, const Value& given, const Type& type,
                             const std::optional<std::string>& separator, const Dialect& dialect) {
  if (type.kind != Kind::list || (encoding.fits(type) && !separator))
    return encoding.read(given, type, dialect);
  const Type& item_type = type.item[0];
  const Value::List* items = given.get<Value::List>();
  Value::List pieces;
  if (const auto* text = given.get<std::string>(); text != nullptr && separator) {
    pieces = split_items(*text, item_type.kind == Kind::list ? "\n" : *separator);
    items = &pieces;
  }
  if (items == nullptr) return std::nullopt;
  Value::List meant;
  for (const auto& item : *items) {
    auto read = read_as(encoding, item, item_type, separator, dialect);
    if (!read) return std::nullopt;
    meant.push_back(std::move(*read));
  }
  return meant;
}

}  // namespace caddie::inline convention
