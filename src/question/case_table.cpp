#include "question/case_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>
#include <unordered_map>

#include "base/regex.hpp"
#include "base/slug.hpp"
#include "model/challenge.hpp"
#include "model/json.hpp"
#include "model/names.hpp"
#include "question/column.hpp"
#include "question/input_fields.hpp"
#include "question/literal.hpp"
#include "question/share.hpp"

namespace caddie::question {
namespace {

using Texts = std::vector<std::string>;

/// The kinds of a declaration that may be partial, with `any` for what it does not say.
Type shape_of(const YamlNode* node) {
  const YamlNode* name = node != nullptr && node->is_map() ? node->find("type") : node;
  if (node != nullptr && node->find("of") != nullptr)
    return {.kind = Kind::list, .item = {shape_of(node->find("of"))}};
  Type type{.kind = name != nullptr ? parse_name<Kind>(name->text(), "type", name->where()) : Kind::any};
  type.multiline = true;
  if (type.kind == Kind::list) type.item = {{.kind = Kind::any}};
  return type;
}

/// Of each input, and then of the output.
std::vector<Type> stated_shapes(const Texts& names, const Corrections& corrections) {
  std::vector<Type> shapes(names.size() + 1, {.kind = Kind::any});
  if (!corrections.touches("inputs") && !corrections.touches("output")) return shapes;
  Value::List inputs;
  for (const std::string& name : names) inputs.emplace_back(Value::Object{{"name", name}});
  YamlNode root;
  try {
    root = corrections.applied_to(yaml_node_of(Value::Object{{"inputs", inputs}}, ""));
  } catch (const InputError&) {
    return shapes;  // It may suit another reading. If this one is chosen, the fault is met again.
  }
  const YamlNode* declared = root.find("inputs");
  for (std::size_t at = 0; declared != nullptr && at < std::min(names.size(), declared->list().size()); ++at)
    shapes[at] = shape_of(&declared->items[at]);
  shapes.back() = shape_of(root.find("output"));
  return shapes;
}

/// Of more columns than there are stated inputs, those with the inputs' names, or else the first.
void keep_stated_columns(InputFields& fields, std::span<const YamlNode> stated) {
  std::vector<std::size_t> kept;
  for (const YamlNode& input : stated) {
    const auto named = std::ranges::find(fields.names, lowercase(text_or(input, "name", "?")), lowercase);
    kept.push_back(named != fields.names.end() ? named - fields.names.begin() : kept.size());
  }
  const auto keep = [&](Texts& row) {
    const Texts whole = std::exchange(row, {});
    for (const std::size_t at : kept) {
      if (whole.size() == fields.count) row.push_back(whole[at]);
    }
  };
  std::ranges::for_each(fields.rows, keep);
  keep(fields.names);
  fields.count = kept.size();
}

/// The names that a header or the cases give, else those of the prose, else `input1` and so on.
Texts input_names(Texts names, std::size_t count, const TaskWords& words) {
  static const PosixRegex word("^[A-Za-z][A-Za-z0-9_]*$");
  for (std::string& name : names) name = word.is_in(name) ? name : slug(name, "");
  for (const Texts& offered : {names, words.names}) {
    std::set<std::string> taken{"", std::string(output_name)};
    for (const std::string& name : offered) taken.insert(lowercase(name));
    if (offered.size() == count && taken.size() == count + 2) return offered;
  }
  names.clear();
  while (names.size() < count)
    names.push_back(count == 1 ? "input" : fmt::format("input{}", names.size() + 1));
  return names;
}

class Tabulator {
 public:
  Tabulator(const Listing& listing, const Corrections& corrections, const TaskWords& words)
      : listing_(listing), corrections_(corrections), words_(words), cases_(listing.cases) {}

  CaseTable run() {
    if (corrections_.value_of("inputs") == nullptr) table_.notes = listing_.notes;
    InputFields fields = part_inputs();
    names_ = input_names(fields.names, fields.count, words_);
    for (std::size_t at = 0; at < cases_.size(); ++at) cases_[at].inputs = std::move(fields.rows[at]);
    read_columns();
    for (std::size_t at = 0; at < cases_.size(); ++at) add_case(at);
    for (const std::string& name : names_)
      table_.inputs.push_back({name, columns_[table_.inputs.size()].type});
    table_.output = columns_.back().type;
    if (!cases_.empty() && !names_.empty() && words_.has_prose) doubt_bare_text();
    if (!table_.cases.empty() && !corrections_.touches("inputs")) hold_against_prose();
    return std::move(table_);
  }

 private:
  /// Where the task is about such signs, they are no remarks.
  void remove_remarks(Texts& texts, const std::string& key) {
    const auto is_value = [](std::string_view text) { return is_literals(without_comment(text)); };
    const bool are_own = words_.is_about_brackets && !holds_for_most(texts, is_value);
    Texts bare = texts;
    const auto guessed = remove_worded_remarks(bare);
    if (!are_own) texts = std::move(bare);
    // Under Truthy and Falsy, a remark has nowhere else to stand.
    if (!guessed || listing_.needs_outcomes) return;
    table_.notes.doubt(
        cases_[*guessed].lines,
        fmt::format("the words at its end are taken for {}", are_own ? "part of the string" : "a remark"),
        are_own ? "put the string in quotes" : "--set " + key + "=string");
  }

  InputFields part_inputs() {
    const YamlNode* stated = corrections_.value_of("inputs");
    const std::size_t count = stated != nullptr ? stated->list().size() : 0;
    InputFields fields{.names = listing_.input_names};
    fields.count = commonest(cases_, [](const WrittenCase& each) { return each.inputs.size(); });
    for (const WrittenCase& written : cases_) fields.rows.push_back(written.inputs);
    if (fields.count != 1) {
      if (count > 0 && count < fields.count) keep_stated_columns(fields, stated->list());
      return fields;
    }
    Texts texts;
    for (const Texts& row : fields.rows) texts.push_back(join(row, "\n"));
    if (stated_shapes({"input"}, corrections_)[0].kind != Kind::string || count > 1)
      remove_remarks(texts, "inputs.0.type");
    fields = split_inputs(texts, fields.names.empty() ? "" : fields.names[0], count, words_.input_count);
    if (stated == nullptr && fields.may_be_one)
      table_.notes.doubt(cases_[0].lines, "the inputs could also be one string", "--set 'inputs=[string]'");
    if (stated == nullptr && fields.names.size() > 1 && fields.names.size() != fields.count)
      table_.notes.refuse(cases_[0].lines, fmt::format("the header names {} inputs, but the cases show {}",
                                                       fields.names.size(), fields.count));
    return fields;
  }

  /// Leaves out each row for which a reason is given, and says whether there were any.
  bool leave_out(const std::function<LineNote(std::size_t)>& reason) {
    std::vector<WrittenCase> kept;
    for (std::size_t row = 0; row < cases_.size(); ++row) {
      const LineNote note = reason(row);
      if (note.text.empty()) {
        kept.push_back(std::move(cases_[row]));
      } else {
        table_.notes.left_out.push_back(note_on(cases_[row].lines, note.text, note.remedy));
      }
    }
    std::swap(cases_, kept);
    return cases_.size() < kept.size();
  }

  Texts texts_of(std::size_t column) const {
    Texts texts;
    for (const WrittenCase& each : cases_)
      texts.push_back(column < names_.size() ? each.inputs[column] : each.output);
    return texts;
  }

  void read_columns() {
    leave_out([&](std::size_t row) -> LineNote {
      const auto& [lines, inputs, output] = cases_[row];
      if (inputs.size() != names_.size())
        return {0, 0, "it does not have " + counted(names_.size(), "input"), stating_inputs};
      return {0, 0,
              is_waiver(output.substr(without_remark(output).size())) ? "an answer need not handle it" : ""};
    });
    std::vector<Type> shapes = stated_shapes(names_, corrections_);
    if (names_.empty() && shapes.back().kind == Kind::any) shapes.back().kind = Kind::string;
    Texts outputs = texts_of(names_.size());
    if (shapes.back().kind != Kind::string) remove_remarks(outputs, "output");
    for (std::size_t row = 0; row < cases_.size(); ++row) cases_[row].output = std::move(outputs[row]);

    const auto read = [&](std::size_t at) {
      return read_column(texts_of(at), at == names_.size(), shapes[at]);
    };
    const auto unread_cell = [&](std::size_t row) -> LineNote {
      for (std::size_t at = 0; at < columns_.size(); ++at) {
        if (columns_[at].cells[row].values.empty())
          return {0, 0, columns_[at].cells[row].note, option_for(at)};
      }
      return {};
    };
    // A row that one column leaves out has no say in how the others are read.
    do {
      columns_.clear();
      while (columns_.size() <= names_.size()) columns_.push_back(read(columns_.size()));
    } while (leave_out(unread_cell));

    // If every output is the input's value, as in `1234 -> 1,234`, then its spelling is the task.
    if (names_.size() != 1 || texts_of(0) == texts_of(1) || columns_[0].type.kind == Kind::string ||
        !std::ranges::equal(columns_[0].cells, columns_[1].cells, {}, &PastedCell::values,
                            &PastedCell::values))
      return;
    const auto is_plain = [](const PastedCell& cell) {
      return replace_all(cell.written, ", ", ",") == to_json(cell.values[0]);
    };
    const std::size_t spelled = std::ranges::all_of(columns_[0].cells, is_plain) ? 1 : 0;
    if (shapes[spelled].kind == Kind::any) shapes[spelled].kind = Kind::string;
    columns_[spelled] = read(spelled);
  }

  /// Any cell can be read as text with no quotes, so that reading needs other evidence: several cases that
  /// are marked as such, and prose that speaks of text.
  void doubt_bare_text() {
    const bool are_marked = listing_.is_marked && cases_.size() > 2;
    const bool has_text_input =
        std::ranges::any_of(table_.inputs, [](const Input& each) { return each.type.kind == Kind::string; });
    for (std::size_t at = 0; at < columns_.size(); ++at) {
      const auto& [cells, type, row] = columns_[at];
      const bool is_output = at == names_.size();
      const bool is_said = (is_output && words_.asks_for_text) || (has_text_input && words_.gives_text);
      if (!row || (are_marked && is_said && type.kind == Kind::string)) continue;
      std::string key = is_output ? "output" : fmt::format("inputs.{}", at);
      for (const Type* outer = &type; outer->kind == Kind::list; outer = outer->item.data()) key += ".of";
      table_.notes.doubt(
          cases_[*row].lines, quote(cells[*row].written) + " has no quotes, so it may not be meant as text",
          fmt::format("--set {}{}=string if it is, or another type", key, is_output ? "" : ".type"));
    }
  }

  /// The inputs must be those that the question says are given.
  void hold_against_prose() {
    constexpr std::size_t long_list = 10;
    const auto& [lines, inputs, outputs, written] = table_.cases[0];
    const Kind sole = names_.size() == 1 ? table_.inputs[0].type.kind : Kind::any;
    if ((sole == Kind::integer || sole == Kind::string) && words_.input_count > 1)
      table_.notes.refuse(lines, "the question speaks of several inputs, but this case has one");
    if (sole == Kind::integer && table_.output.kind == Kind::list && words_.gives_list)
      table_.notes.refuse(
          lines, "the question gives a list, so the output could be on the left",
          "put the header `output | input` above the rows, or keep them with --set 'inputs=[integer]'");
    const auto* const list = sole == Kind::list ? inputs[0].get<Value::List>() : nullptr;
    if (list != nullptr && list->size() >= long_list && table_.cases.size() < 3 && words_.has_prose &&
        !words_.gives_list)
      table_.notes.refuse(lines, "this list could be one input, or the inputs of many cases",
                          "--set 'inputs=[list]'");
  }

  std::string option_for(std::size_t column) const {
    if (column == names_.size()) return "--set output=TYPE";
    return names_.size() == 1 ? stating_inputs : fmt::format("--set inputs.{}.type=TYPE", names_[column]);
  }

  void add_case(std::size_t row) {
    const TextLines lines = cases_[row].lines;
    Values inputs;
    for (std::size_t at = 0; at < columns_.size(); ++at) {
      const PastedCell& cell = columns_[at].cells[row];
      auto& notes = cell.is_ambiguous ? table_.notes.ambiguities : table_.notes.doubts;
      if (!cell.note.empty()) notes.push_back(note_on(lines, cell.note, option_for(at)));
      if (cell.values.empty()) return;
      if (at < names_.size()) inputs.push_back(cell.values[0]);
    }
    const PastedCell& cell = columns_.back().cells[row];
    const auto [entry, is_new] = rows_by_input_.emplace(to_json(inputs), table_.cases.size());
    if (is_new) table_.cases.push_back({lines, inputs, {}, cell.written});
    TypedCase& first = table_.cases[entry->second];
    for (const Value& output : cell.values) {
      if (!outputs_.emplace(entry->second, to_json(output)).second) continue;
      first.outputs.push_back(output);
      if (is_new) continue;
      // One such pair may be a choice, but many show that an input is missing.
      constexpr std::size_t rows_for_one_choice = 4;
      const std::string clash =
          fmt::format("line {} has the same input and another output", first.lines[0].number);
      table_.notes.doubt(lines, clash + "; both are taken for right", "write a choice as `1 or 2`");
      if (++clashes_ > std::max<std::size_t>(cases_.size() / rows_for_one_choice, 1))
        table_.notes.refuse(lines, clash, "write a choice as `1 or 2`");
    }
  }

  const Listing& listing_;
  const Corrections& corrections_;
  const TaskWords& words_;
  std::vector<WrittenCase> cases_;  ///< Those that are not left out.
  Texts names_;
  std::vector<PastedColumn> columns_;  ///< For each input, and then for the output.
  CaseTable table_;
  std::unordered_map<std::string, std::size_t> rows_by_input_;
  std::set<std::pair<std::size_t, std::string>> outputs_;
  std::size_t clashes_ = 0;
};

/// Questions often give their cases twice, for two formats of input or output.
bool is_other_format(const CaseTable& first, const CaseTable& second, const CaseTable& both) {
  constexpr std::size_t least_cases = 3;
  const auto is_like_first = [&](const TypedCase& typed) { return typed.outputs == first.cases[0].outputs; };
  if (std::min(first.cases.size(), second.cases.size()) < least_cases ||
      std::ranges::all_of(first.cases, is_like_first))
    return false;
  const bool has_same_inputs =
      std::ranges::equal(first.inputs, second.inputs, has_same_kinds, &Input::type, &Input::type);
  const auto has_choice = [](const TypedCase& typed) { return typed.outputs.size() > 1; };
  const auto choices = [&](const CaseTable& table) { return std::ranges::count_if(table.cases, has_choice); };
  if (choices(both) >
      choices(first) + choices(second) + (has_same_kinds(first.output, second.output) ? 1 : 0))
    return true;
  return first.inputs.size() != second.inputs.size() ||
         (first.cases.size() == second.cases.size() && first.output.kind != Kind::boolean &&
          !(has_same_inputs && has_same_kinds(first.output, second.output)));
}

}  // namespace

CaseTable tabulate(const Listing& listing, const Corrections& corrections, const TaskWords& words) {
  const auto table_of = [&](const Listing& part) { return Tabulator(part, corrections, words).run(); };
  CaseTable both = table_of(listing);
  // Where the cases start again after some words.
  const auto last =
      std::ranges::adjacent_find(listing.cases, [](const WrittenCase& above, const WrittenCase& below) {
        const TextLine* const after = &above.lines.back() + 1;
        return after < below.lines.data() && !without_blank_ends({after, below.lines.data()}).empty();
      });
  if (last == listing.cases.end()) return both;
  Listing head = listing;
  Listing tail = listing;
  head.cases.assign(listing.cases.begin(), last + 1);
  tail.cases.assign(last + 1, listing.cases.end());
  CaseTable first = table_of(head);
  if (!is_other_format(first, table_of(tail), both)) return both;
  first.notes.left_out.push_back(note_on(lines_from(tail.cases[0].lines, tail.cases.back().lines),
                                         "these are in another format than the first cases"));
  return first;
}

}  // namespace caddie::question
