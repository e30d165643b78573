#include "question/column.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/text.hpp"
#include "corpus/declaration.hpp"
#include "model/json.hpp"
#include "model/lexer.hpp"
#include "model/printed.hpp"
#include "question/labels.hpp"
#include "question/literal.hpp"
#include "question/share.hpp"

namespace caddie::question {
namespace {

/// If this share of a column is values, the rest is taken for slips.
constexpr double share_of_values = 0.6;

/// Words that stand where a value would: `(empty)`, or `undefined`, where no one output is right.
enum class Placeholder { none, empty, open };

/// `nothing` or `error` is a placeholder among values, but among words it may be the very text.
Placeholder placeholder_in(std::string_view text, bool is_output, bool is_among_words = false) {
  constexpr std::size_t longest = 60;
  static const PosixRegex empty(
      "^$|^[<([{*_]+(an? |the )?(empty|nothing|blank|none|no (output|input))( [a-z]+)?[])>}*_]+$|"
      "^(an? |the )?empty (string|list|array|input|output|line)$|^(\"\"|'') +\\(.*\\)$");
  static const PosixRegex perhaps_empty("^(nothing|empty|blank|no output)$");
  static const PosixRegex open(
      "^[<([{*]*(undefined|unspecified|anything|any ([a-z]+ )?(value|output)|whatever|don't care|"
      "doesn't matter|implementation.defined|n/a)\\b|^[<(][a-z ]*(error|exception|invalid)[a-z ]*[>)]$");
  static const PosixRegex perhaps_open(
      "^[<([]?(indeterminate|\\w*error|exception|invalid|impossible|no solution|infinite loop|"
      "false?y value)|^([-+]?(inf|infinity|∞)|nan|\\?+|\\.\\.\\.|…)$");
  if (text.size() > longest) return Placeholder::none;
  const std::string words = lowercase(trim(text));
  if (empty.is_in(words) || (!is_among_words && perhaps_empty.is_in(words))) return Placeholder::empty;
  const bool is_open = open.is_in(words) || (!is_among_words && perhaps_open.is_in(words));
  return is_output && is_open ? Placeholder::open : Placeholder::none;
}

/// The words of `the or tre or tee`, or of a single word; none for any other text.
Values words_offered(std::string_view text) {
  const auto words = split_words(text);
  Values offered;
  for (std::size_t at = 0; at < words.size() && words.size() % 2 == 1; at += 2) {
    if (at > 0 && words[at - 1] != "or") return {};
    offered.emplace_back(words[at]);
  }
  return !contains(text, "\n") ? offered : Values();
}

/// Dots in the middle of a text or on a line of their own, or at the end of a long word.
bool is_cut_short(std::string_view text) {
  static const PosixRegex dots("(^|[\n, ]) *(\\.\\.\\.+|…|⋮)([] ,\n]|$)|[^ \n]{40}(\\.\\.\\.|…)$");
  return dots.is_in(text);
}

/// Says whatever else a string with no quotes could mean.
PastedCell guess_at(std::string_view text, bool is_output, bool is_among_values, bool is_among_single_words) {
  static const PosixRegex word("^[-A-Za-z0-9 ]+$");
  static const PosixRegex named_value(
      "(^|\n)[A-Za-z]\\w* ?= ?(-?[0-9.]+|[[(].*[])])(\n|$)|^https?://.*\\.(png|jpe?g|gif)$");
  static const PosixRegex working("^[^\n]*[-+*/^][^\n]* = -?[0-9.]+$");
  if (is_output && is_among_single_words && words_offered(text).size() > 1)
    return {words_offered(text), "this is taken for a choice of outputs"};
  if (is_among_values && !is_literals(text) && !word.is_in(text))
    return {{text}, quote(text) + " is no value like the others, so they could all be text", true};
  if (named_value.is_in(text) || (is_output && working.is_in(text)))
    return {{text}, quote(text) + " could be text, or stand for a value", true};
  const bool may_be_choice = is_output && (contains(text, " or ") || contains(text, " | ")) &&
                             !contains(text, "\n") && !is_sentence(text);
  const bool may_be_more =
      may_be_choice || contains(text, "\\n") || placeholder_in(text, is_output) != Placeholder::none;
  return {{text}, may_be_more ? quote(text) + " is taken for the very text" : ""};
}

std::vector<PastedCell> read_bare_texts(std::span<const std::string> texts, bool is_output, bool is_stated) {
  const auto is_list = [](std::string_view text) { return contains(text, ",") && is_literals(text); };
  const bool are_values = holds_for_most(texts, is_literals) || share_of(texts, is_list) >= 0.25;
  const bool are_single_words =
      holds_for_most(texts, [](std::string_view text) { return !words_offered(text).empty(); });
  // Where most texts have dots, or a picture has single ones, they are the task's own, unless they end lists.
  const auto draws_dots = [](std::string_view text) {
    return contains(text, "\n") && contains(replace_all(text, "...", ""), ".");
  };
  const auto has_dots = [](std::string_view text) { return !contains(text, "\n") && is_cut_short(text); };
  const bool are_own = share_of(texts, has_dots) > 0.5 || std::ranges::any_of(texts, draws_dots);
  const bool may_be_cut = !is_stated && (!are_own || holds_for_most(texts, is_bracketed));
  const auto read = [&](const std::string& text) -> PastedCell {
    const Placeholder placeholder = placeholder_in(text, is_output, true);
    if (placeholder == Placeholder::open) return {{}, "it has no one right output"};
    if (placeholder == Placeholder::empty) return {{""}};
    // Quotes on one string among many show its spaces, or that it is empty.
    const std::string_view content = quoted_start(text).content;
    if (is_quoted(text) && (content.empty() || content != trim(content) || text.starts_with('`')))
      return {{content}};
    if (may_be_cut && is_cut_short(text)) return {{}, "it is cut short"};
    return is_stated ? PastedCell{{text}} : guess_at(text, is_output, are_values, are_single_words);
  };
  std::vector<PastedCell> cells;
  for (const std::string& text : texts) cells.emplace_back(read(text)).written = text;
  return cells;
}

/// Rows of values on lines of their own, unless their spacing draws something.
std::optional<Value> read_matrix(LiteralReader& reader, std::string_view text) {
  Value::List rows;
  bool is_spaced = false;
  for (std::string_view line : split_lines(text)) {
    is_spaced = is_spaced || line.starts_with(' ') || contains(line, "  ");
    if (line.ends_with(',') || line.ends_with(';')) line.remove_suffix(1);
    auto row = is_bracketed(trim(line)) ? reader.value(line) : reader.bare_list(line);
    if (!row || row->get<Value::List>() == nullptr) return std::nullopt;
    rows.push_back(std::move(*row));
  }
  const auto is_as_long = [&](const Value& row) {
    return row.get<Value::List>()->size() == rows[0].get<Value::List>()->size();
  };
  return !is_spaced || std::ranges::all_of(rows, is_as_long) ? std::optional<Value>(rows) : std::nullopt;
}

enum class Spelling { literal, bare_list, matrix, grouped_number, stated, text };

class ColumnReader {
 public:
  ColumnReader(std::span<const std::string> texts, bool is_output, Type stated)
      : texts_(texts), is_output_(is_output), stated_(std::move(stated)) {
    for (const std::string& text : texts) {
      if (placeholder_in(text, is_output) == Placeholder::none)
        std::ranges::move(choices_in(text), std::back_inserter(values_));
    }
    has_maps_ = std::ranges::any_of(values_, [](std::string_view text) {
      return text.starts_with('{') && contains(mask_strings(text), ":");
    });
    spelling_ = stated_.kind == Kind::any ? likeliest_spelling() : stated_spelling();
    reader_ = LiteralReader(reader_.saw_bare_word() || innermost(stated_).kind == Kind::string);
  }

  bool has_bare_text() const { return spelling_ == Spelling::text || reader_.saw_bare_word(); }

  std::vector<PastedCell> read() {
    if (spelling_ == Spelling::text) return read_bare_texts(texts_, is_output_, stated_.kind != Kind::any);
    std::vector<PastedCell> cells;
    for (const std::string& text : texts_) cells.push_back(read_cell(text));
    // `(empty)` is the empty value of the column's sort.
    const auto filled =
        std::ranges::find_if(cells, [](const PastedCell& cell) { return !cell.values.empty(); });
    PastedCell empty{{}, "nothing stands where the other cases have a value"};
    for (const Value& nothing : {Value(""), Value(Value::List())}) {
      if (filled != cells.end() && is_same_sort(filled->values[0], nothing)) empty = {Values(1, nothing)};
    }
    std::ranges::replace_if(
        cells, [](const PastedCell& cell) { return cell.values.empty() && cell.note.empty(); }, empty);
    // `5,040` is no list, so it shows that `40,320` is none.
    if (spelling_ == Spelling::grouped_number && std::ranges::all_of(values_, is_literals)) {
      PastedCell& cell = *std::ranges::find_if(cells, is_grouped_number, &PastedCell::written);
      cell = {cell.values, quote(cell.written) + " could be one number, several, or text", true};
    }
    return cells;
  }

 private:
  /// The texts of the values that a cell offers, without any remark.
  std::vector<std::string_view> choices_in(std::string_view text) const {
    if (!is_output_) return {text};
    for (const std::string_view separator : {" or ", " OR ", " | "}) {
      std::vector<std::string_view> choices = split_outside_values(without_comment(text), separator);
      if (choices.size() < 2) continue;
      choices.back() = without_remark(choices.back());
      if (choices[0].ends_with(',')) choices[0].remove_suffix(1);
      if (auto listed = split_outside_values(choices[0], ",");
          choices.size() == 2 && is_literal(choices[1])) {
        listed.push_back(choices[1]);
        choices = std::move(listed);
      }
      if (std::ranges::all_of(choices, is_literals)) return choices;
    }
    return {without_remark(text)};
  }

  std::optional<Value> read_as(Spelling spelling, std::string_view text) {
    if (spelling == Spelling::stated) return read_as_stated(text);
    if (spelling == Spelling::grouped_number)
      return Value::parse_integer(replace_all(replace_all(replace_all(text, ",", ""), " ", ""), "_", ""));
    if (spelling == Spelling::matrix) return read_matrix(reader_, text);
    if (spelling == Spelling::bare_list) return reader_.bare_list(replace_all(text, "\n", ","));
    return has_maps_ && text == "{}" ? Value::Object() : reader_.value(text);
  }

  /// By the first spelling that gives a value of the stated type.
  std::optional<Value> read_as_stated(std::string_view text) {
    const std::string_view bare = is_quoted(text) ? quoted_start(text).content : text;
    const auto truth = truth_of_word(bare);
    const auto words =
        split_outside_values(bare, contains(bare, "\n") ? "\n" : (contains(bare, ",") ? "," : " "));
    for (const std::optional<Value>& value :
         {read_as(Spelling::literal, text), read_as(Spelling::bare_list, bare),
          read_as(Spelling::matrix, bare),
          read_as(Spelling::grouped_number, is_grouped_number(bare) ? bare : ""),
          std::optional<Value>(Value::List(words.begin(), words.end())),
          std::optional(read_printed(bare, stated_)), std::optional<Value>(truth),
          truth ? std::optional<Value>(*truth ? 1 : 0) : std::nullopt}) {
      try {
        if (value) return conform(*value, stated_);
      } catch (const InputError&) {
        continue;
      }
    }
    return std::nullopt;
  }

  Spelling stated_spelling() const {
    if (stated_.kind != Kind::string && stated_.kind != Kind::grid) return Spelling::stated;
    const bool are_rows = stated_.kind == Kind::grid && std::ranges::all_of(values_, is_bracketed);
    return are_rows || std::ranges::all_of(values_, is_quoted) ? Spelling::literal : Spelling::text;
  }

  Spelling likeliest_spelling() {
    const auto share_read_as = [&](Spelling spelling) {
      return share_of(values_, [&](std::string_view text) { return read_as(spelling, text).has_value(); });
    };
    const auto count = [&](const PosixRegex& form) {
      return std::ranges::count_if(values_, [&](std::string_view text) { return form.is_in(text); });
    };
    static const PosixRegex brackets("^[][(){}<> ]*$");
    static const PosixRegex no_list("[(){}<>]");
    static const PosixRegex tall("\n");
    // `(())` is a string of brackets, not a tuple.
    const bool are_brackets = count(brackets) == std::ssize(values_);
    if (values_.empty() || (are_brackets && count(no_list) > 0)) return Spelling::text;
    const auto is_whole = [](std::string_view text) {
      return is_grouped_number(text) || (text.size() < 4 && is_literal(text) && Value::parse_integer(text));
    };
    if (std::ranges::any_of(values_, is_grouped_number) && std::ranges::all_of(values_, is_whole))
      return Spelling::grouped_number;
    const auto is_matrix = [](std::string_view text) {
      return contains(text, "\n") && contains_any(text, " ,\t");
    };
    const double literals = share_read_as(Spelling::literal);
    if (literals == 1 || are_brackets) return literals == 1 ? Spelling::literal : Spelling::text;
    if (std::ranges::any_of(values_, is_matrix) && share_read_as(Spelling::matrix) == 1)
      return Spelling::matrix;
    if (count(tall) > 0) return literals >= share_of_values ? Spelling::literal : Spelling::text;
    const auto is_marked = [](std::string_view text) {
      return is_literal(text) && (is_bracketed(text) || (is_quoted(text) && text[0] != '`'));
    };
    if (share_of(values_, is_marked) >= share_of_values) return Spelling::literal;
    // Among numbers a phrase is a slip, but `Fizz` or `007` shows that they are all strings.
    const auto is_word = [](std::string_view text) {
      return !is_literals(text) && split_words(text).size() < 2;
    };
    const auto is_odd_number = [](std::string_view text) {
      return !is_literals(text) && !is_sentence(text) && contains_any(text, "0123456789");
    };
    const double lists = share_read_as(Spelling::bare_list);
    if (lists < (std::ranges::count_if(values_, is_odd_number) < 2 ? 0.75 : 0.9) ||
        std::ranges::any_of(values_, is_word))
      return Spelling::text;
    return lists > literals ? Spelling::bare_list : Spelling::literal;
  }

  PastedCell read_cell(std::string_view text) {
    const Placeholder placeholder = placeholder_in(text, is_output_);
    if (placeholder == Placeholder::open) return {{}, "it has no one right output"};
    if (placeholder == Placeholder::empty) return {};
    const auto choices = choices_in(text);
    PastedCell cell{.written = std::string(choices[0])};
    for (const std::string_view choice : choices) {
      auto value = read_as(spelling_, choice);
      const std::string fault = stated_.kind == Kind::any ? " is not a value like those of the other cases"
                                                          : " is no " + describe(stated_);
      if (!value) return {.note = quote(choice) + fault, .written = cell.written};
      cell.values.push_back(std::move(*value));
    }
    // `2 - 3` may be the very output.
    const std::string_view rest = trim(without_comment(text).substr(without_remark(text).size()));
    static const PosixRegex arithmetic("^[^(A-Za-z][^A-Za-z]+$");
    if (is_output_ && choices.size() == 1 && stated_.kind == Kind::any && arithmetic.is_in(rest))
      cell.note = quote(rest) + " is taken for a remark";
    return cell;
  }

  std::span<const std::string> texts_;
  bool is_output_;
  Type stated_;
  std::vector<std::string_view> values_;  ///< The texts that are meant as values.
  LiteralReader reader_;
  Spelling spelling_ = Spelling::text;
  bool has_maps_ = false;
};

/// Fractions, or lists of them, if the cells are integers and `a/b` with no quotes, and some have a bar.
std::optional<Type> fraction_type_of(std::span<const PastedCell> cells) {
  const std::string number = "-?(0|[1-9][0-9]*)( ?/ ?[1-9][0-9]*)?";
  static const PosixRegex one("^" + number + "$");
  static const PosixRegex several("^[[( ]*(" + number + "([][(), ]+" + number + ")*)?[]) ]*$");
  const auto are_all = [&](const PosixRegex& form) {
    return std::ranges::all_of(
        cells, [&](const PastedCell& cell) { return cell.written.empty() || form.is_in(cell.written); });
  };
  const auto barred =
      std::ranges::find_if(cells, [](const PastedCell& cell) { return contains(cell.written, "/"); });
  if (barred == cells.end() || !are_all(several)) return std::nullopt;
  Type type{.kind = Kind::fraction};
  if (are_all(one)) return type;
  for (std::size_t depth = std::max<std::size_t>(barred->written.find_first_not_of("[("), 1); depth > 0;
       --depth)
    type = {.kind = Kind::list, .item = {type}};
  return type;
}

/// `-1` or `false` among lists stands for "there is none", which each answer may say in its own way.
void leave_out_stand_ins(std::vector<PastedCell>& cells) {
  Value sample;
  for (const PastedCell& cell : cells) {
    const Value value = cell.values.empty() ? Value() : cell.values[0];
    if (value.is_null() || value == Value(false) || value == Value(-1) || value == Value(0)) continue;
    if (!sample.is_null() && !is_same_sort(value, sample)) return;
    sample = value;
  }
  for (PastedCell& cell : cells) {
    if (!sample.is_null() && !cell.values.empty() && !is_same_sort(cell.values[0], sample))
      cell = {{}, to_json(cell.values[0]) + " stands for no result, which an answer may show in its own way"};
  }
}

}  // namespace

PastedColumn read_column(std::span<const std::string> texts, bool is_output, const Type& stated) {
  ColumnReader reader(texts, is_output, stated);
  PastedColumn column{reader.read()};
  if (stated.kind == Kind::any) {
    if (const auto fractions = fraction_type_of(column.cells))
      return read_column(texts, is_output, *fractions);
    if (is_output) leave_out_stand_ins(column.cells);
    static const PosixRegex word("^([Nn]ot )?[[:alnum:]]*$");
    const auto bare = std::ranges::find_if(column.cells, [](const PastedCell& cell) {
      return !word.is_in(cell.written) && !cell.values.empty() &&
             (!is_quoted(cell.written) || cell.values[0] == Value(cell.written));
    });
    if (reader.has_bare_text() && bare != column.cells.end()) column.bare_text = bare - column.cells.begin();
  }
  Values seen;
  for (const PastedCell& cell : column.cells) std::ranges::copy(cell.values, std::back_inserter(seen));
  column.type = innermost(stated).kind == Kind::fraction ? stated : common_type(seen);
  return column;
}

}  // namespace caddie::question
