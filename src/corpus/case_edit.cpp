#include "corpus/case_edit.hpp"

#include <map>

#include "base/files.hpp"
#include "base/text.hpp"
#include "corpus/case_file.hpp"
#include "corpus/yaml_text.hpp"
#include "model/json.hpp"

namespace caddie::inline corpus {
namespace {

/// Where `render_case` puts its dash and its keys.
constexpr int rendered_dash_column = 2;
constexpr int rendered_key_column = 4;

YamlNode parse_rendered(const std::string& rendered) {
  return parse_yaml(rendered, {}).list().at(0);
}

/// Moves every line from one column to another.
std::string moved(std::string_view lines, int from, int to) {
  std::string text;
  for (const std::string_view line : split_lines(lines)) {
    if (!line.empty()) text.append(to, ' ').append(line.substr(from));
    text += '\n';
  }
  return text;
}

/// A case file, its edits, and the tree that they should lead to.
class CaseFileEdit {
 public:
  CaseFileEdit(const std::filesystem::path& file, std::string text)
      : file_(file), text_(std::move(text)), root_(parse_yaml(text_.text(), file_)) {
    cases_ = &root_.at("cases") - root_.items.data();
    list().list();
  }

  YamlNode& list() { return root_.items[cases_]; }

  void append(std::span<const Case> cases) {
    std::string block;
    std::vector<std::string> flow;
    const bool is_flow = list().is_list() && text_.is_flow(list());
    const int column = list().is_list() ? list().column : rendered_dash_column;
    const int last = list().items.empty() ? list().line : list().items.back().line;
    for (const Case& added : cases) {
      const std::string rendered = render_case(added);
      block += moved(rendered, rendered_dash_column, column);
      list().items.push_back(parse_rendered(rendered));
      flow.push_back(to_json(list().items.back().value()));
    }
    if (is_flow) {
      text_.add_to_flow(list(), join(flow, ", "));
    } else {
      text_.insert(text_.end_of_block(column, last, line_after_list()), block);
    }
    list().form = YamlNode::Form::list;
  }

  /// Sets a key, absent or empty until now, of the case at that place. `member` is as `render_case` has it.
  void set(std::size_t place, const std::string& member) {
    YamlNode& item = list().items[place];
    const YamlNode parsed = parse_yaml(member, {});
    const YamlNode& key = parsed.keys.at(0);
    const bool is_flow = text_.is_flow(item);
    const int column = item.keys.at(0).column;
    const std::string flow =
        (item.keys[0].plain ? key.scalar : to_json(key.scalar)) + ": " + to_json(parsed.items[0].value());
    const std::string block = moved(member, rendered_key_column, column);

    if (const YamlNode* empty = item.find(key.scalar)) {
      const std::size_t index = empty - item.items.data();
      replace_empty(item.keys[index], is_flow ? flow + '\n' : block.substr(column));
      item.items[index] = parsed.items[0];
      item.keys[index].scalar = key.scalar;
      return;
    }
    if (is_flow) {
      text_.add_to_flow(item, flow);
    } else {
      const int next = place + 1 < list().items.size() ? list().items[place + 1].line : line_after_list();
      // A block scalar that keeps its blank lines owns those that follow it.
      const bool keeps_blanks = item.items.back().scalar.ends_with("\n\n");
      text_.insert(
          keeps_blanks ? text_.line_start(next) : text_.end_of_block(column, item.keys.back().line, next),
          block);
    }
    item.keys.push_back(key);
    item.items.push_back(parsed.items[0]);
  }

  void save() const {
    const std::string edited = text_.edited();
    if (!parses_as_meant(edited)) {
      throw InputError({file_},
                       "cannot be edited safely in place, and was left as it is; write its cases in "
                       "plain block style, without anchors");
    }
    write_file(file_, edited);
  }

 private:
  int line_after_list() const {
    return cases_ + 1 < root_.keys.size() ? root_.keys[cases_ + 1].line : text_.line_count() + 1;
  }

  /// The first of the lines takes the place of the key and its empty value, ahead of any comment.
  void replace_empty(const YamlNode& key, std::string_view lines) {
    const std::string& text = text_.text();
    const std::size_t start = text_.offset_of(key);
    const std::size_t stop = text.find_first_of("#,}\r\n", start);
    const std::size_t first_end = lines.find('\n');
    text_.replace(start, trim_end(std::string_view(text).substr(start, stop - start)).size(),
                  lines.substr(0, first_end));
    text_.insert(text_.line_start(key.line + 1), lines.substr(first_end + 1));
  }

  bool parses_as_meant(const std::string& edited) const {
    try {
      return parse_yaml(edited, file_).value() == root_.value();
    } catch (const InputError&) {
      return false;
    }
  }

  std::string file_;
  YamlText text_;
  YamlNode root_;
  std::size_t cases_ = 0;  ///< The place of the list among the root's members.
};

/// The lines that hold a solved case's output or digest.
std::string last_member(const Case& solved) {
  if (solved.recipe)
    return std::string(rendered_key_column, ' ') + "digest: " + to_json(solved.recipe->digest) + '\n';
  return render_case({.output = solved.output}).replace(rendered_dash_column, 1, " ");
}

}  // namespace

void append_cases(const std::filesystem::path& file, std::span<const Case> cases) {
  if (cases.empty()) return;
  CaseFileEdit edit(
      file, std::filesystem::exists(file) ? read_file(file, max_yaml_bytes) : std::string(case_file_head));
  edit.append(cases);
  edit.save();
}

std::size_t fill_in_cases(const std::filesystem::path& file, std::span<const Case> solved) {
  const FolderLock lock(file.parent_path());
  CaseFileEdit edit(file, read_file(file, max_yaml_bytes));
  // Where cases share a line and one of them was left out as faulty, the rest cannot be told apart.
  std::map<int, int> left_out;
  for (const YamlNode& item : edit.list().items) ++left_out[item.line];
  for (const Case& match : solved) --left_out[match.line];

  std::size_t filled = 0;
  auto next = solved.begin();
  for (std::size_t place = 0; place < edit.list().items.size() && next != solved.end(); ++place) {
    const YamlNode& item = edit.list().items[place];
    while (next + 1 != solved.end() && next->line < item.line) ++next;
    if (item.line != next->line || left_out[item.line] != 0) continue;
    const Case& match = *next++;
    const YamlNode* stored = item.find(match.recipe ? "digest" : "output");
    const bool is_missing =
        stored == nullptr || (match.recipe ? stored->scalar.empty() : stored->value().is_null());
    if (!is_missing || !match.output || item.find("outputs") != nullptr) continue;
    edit.set(place, last_member(match));
    ++filled;
  }
  if (filled > 0) edit.save();
  return filled;
}

}  // namespace caddie::inline corpus
