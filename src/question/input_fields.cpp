#include "question/input_fields.hpp"

#include <algorithm>
#include <set>

#include "base/regex.hpp"
#include "model/lexer.hpp"
#include "question/literal.hpp"
#include "question/share.hpp"

namespace caddie::question {
namespace {

using FieldRow = std::vector<std::string>;

/// More values than this, all alike, are a list.
constexpr std::size_t most_alike_inputs = 4;
constexpr std::size_t most_inputs = 8;

std::optional<InputFields> split_by_names(std::span<const std::string> texts) {
  InputFields fields;
  std::vector<FieldRow> names;
  for (const std::string& text : texts) {
    names.emplace_back();
    fields.rows.emplace_back();
    for (const auto& [name, value] : named_fields(text)) {
      names.back().push_back(name);
      fields.rows.back().emplace_back(value);
    }
  }
  fields.names = commonest(names, [](const FieldRow& row) { return row; });
  fields.count = fields.names.size();
  if (fields.count == 0) return std::nullopt;
  for (std::size_t at = 0; at < texts.size(); ++at) {
    if (lowercase(join(names[at], " ")) != lowercase(join(fields.names, " "))) fields.rows[at].clear();
  }
  const auto is_read = [](const FieldRow& row) {
    return row.size() > 1 || (!row.empty() && is_literals(row[0]));
  };
  return holds_for_most(fields.rows, is_read) ? std::optional(fields) : std::nullopt;
}

/// A column with a bare word is of words, and else one with a bare list is of numbers.
enum class FieldSort { number, string, list, mixed, numbers, word };

FieldSort sort_of_column(const InputFields& fields, std::size_t column) {
  std::set<FieldSort> seen;
  for (const FieldRow& row : fields.rows) {
    if (row.size() != fields.count) continue;
    const std::string& text = row[column];
    if (!is_literal(text)) {
      seen.insert(is_literals(text) ? FieldSort::numbers : FieldSort::word);
    } else {
      seen.insert(is_quoted(text) ? FieldSort::string
                                  : (is_bracketed(text) ? FieldSort::list : FieldSort::number));
    }
  }
  return seen.size() > 1 ? std::max(*seen.rbegin(), FieldSort::mixed) : *seen.begin();
}

/// Parts each text at the separator, if that gives the same few inputs each time. `named` is how many are
/// expected. In brackets, `(3, 4)` is two inputs, and so is `[[1, 2], 3]`, whose items differ in sort. `[3,
/// 4]` is a list.
std::optional<InputFields> split_at(std::span<const std::string> texts, std::string_view separator,
                                    std::size_t named, bool in_brackets = false) {
  InputFields fields;
  for (const std::string_view text : texts) {
    const auto pieces = split_outside_values(
        in_brackets && is_bracketed(text) ? text.substr(1, text.size() - 2) : text, separator);
    fields.rows.emplace_back(pieces.begin(), pieces.end());
  }
  fields.count = commonest(fields.rows, [](const FieldRow& row) { return row.size(); });
  const double fitting =
      share_of(fields.rows, [&](const FieldRow& row) { return row.size() == fields.count; });
  if (fields.count < 2 || fields.count > most_inputs || fitting < (in_brackets ? 1 : 0.75) ||
      (separator == " " && !fields.rows[0].empty() && fields.rows[0][0].ends_with(',')))
    return std::nullopt;
  std::set<FieldSort> sorts;
  for (std::size_t column = 0; column < fields.count; ++column) sorts.insert(sort_of_column(fields, column));
  if (in_brackets && !texts[0].starts_with('(') && named < 2 &&
      (sorts.size() == 1 || sorts.contains(FieldSort::mixed)))
    return std::nullopt;
  if (named == fields.count) return fields;
  const bool has_words = sorts.contains(FieldSort::word);
  fields.may_be_one = has_words && (separator == " " || sorts.size() == 1);
  if (sorts.size() > 1)
    return has_words && fields.count > (separator == "\n" ? 2 : most_alike_inputs) ? std::nullopt
                                                                                   : std::optional(fields);
  // Rows of numbers are a matrix, and rows of words a text.
  const bool is_block =
      separator == "\n" && *sorts.begin() >= FieldSort::numbers && (fields.count > 2 || texts.size() < 3);
  if (is_block || fitting < 1 || fields.count > most_alike_inputs || named == 1 ||
      (has_words && separator == " "))
    return std::nullopt;
  return fields;
}

/// None where the header only says "input".
FieldRow names_in_header(std::string_view header) {
  static const PosixRegex lead("^[Ii]nputs?( *: *| +)");
  static const PosixRegex general("^[<[(]?([Ii]nput|INPUT|[Ii]n|[Tt]est ?[Cc]ase)s?[])>:]*$");
  if (const auto arguments = arguments_of_call(header); !arguments.empty()) header = arguments;
  header = lead.after_start(header);
  if (header.starts_with('(') && is_bracketed(header)) header = header.substr(1, header.size() - 2);
  if (header.empty() || general.is_in(header)) return {};
  for (const std::string_view separator : {",", ";", "|", "\t", "  ", " "}) {
    const auto names = split_outside_values(header, separator);
    const auto is_short = [](std::string_view name) {
      return name.size() <= 2 || is_bracketed(name) || name.starts_with('<');
    };
    if (names.size() > 1 && (separator != " " || std::ranges::all_of(names, is_short)))
      return {names.begin(), names.end()};
  }
  return !contains(header, " ") ? FieldRow{std::string(header)} : FieldRow();
}

}  // namespace

InputFields split_inputs(std::span<const std::string> texts, std::string_view header, std::size_t stated,
                         std::size_t spoken) {
  std::vector<std::string> bare(texts.begin(), texts.end());
  const auto callee_of = [](const std::string& text) {
    return arguments_of_call(text).empty() ? "" : text.substr(0, text.find('('));
  };
  const std::string callee = commonest(texts, callee_of);
  if (!callee.empty() &&
      holds_for_most(texts, [&](const std::string& text) { return callee_of(text) == callee; })) {
    for (std::string& text : bare)
      text = std::string(callee_of(text) == callee ? trim(arguments_of_call(text)) : text);
  }
  const FieldRow names = names_in_header(header);
  const std::size_t count = stated > 0 ? stated : names.size();
  const bool is_tall =
      std::ranges::any_of(bare, [](const std::string& text) { return contains(text, "\n"); });
  // Whether `1,234` is one number is for its column to say.
  const auto is_whole = [](const std::string& text) {
    return is_grouped_number(text) || Value::parse_integer(text);
  };
  const bool may_be_grouped = count < 2 && std::ranges::all_of(bare, is_whole);
  std::optional<InputFields> fields;
  const auto offer = [&](const auto& split) {
    if (!fields && !may_be_grouped) fields = split();
    if (fields && stated > 0 && fields->count != stated) fields.reset();
  };
  offer([&] { return split_by_names(bare); });
  if (holds_for_most(bare, is_bracketed)) offer([&] { return split_at(bare, ",", count, true); });
  for (const std::string_view separator :
       {"\n", "\t", ";", " | ", " / ", " and ", " & ", ", ", ",", "  ", " "}) {
    if (is_tall == (separator == "\n")) offer([&] { return split_at(bare, separator, count); });
  }
  // Words between spaces are one string, unless the question speaks of that many inputs.
  if (!is_tall && count == 0 && spoken > 1) offer([&] { return split_at(bare, " ", spoken); });
  if (!fields) {
    fields = {.count = std::max<std::size_t>(stated, 1)};
    for (std::string& text : bare) fields->rows.push_back({std::move(text)});
  }
  if (fields->names.empty()) fields->names = names;
  return *fields;
}

}  // namespace caddie::question
