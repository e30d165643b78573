#include "corpus/task_parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "model/json_events.hpp"
#include "model/type.hpp"

namespace caddie::inline corpus {
namespace {

/// Each key with the name of its tier.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> tier_keys{
    {{"train", examples_tier}, {"test", "test"}, {"arc-gen", "arc-gen"}}};

/// Writes each grid's canonical text as it is read.
class TaskListener {
 public:
  TaskListener(std::string_view text, const std::string& file)
      : text_(text), file_(file), reached_(text.data()), counted_(text.data()) {
    for (const auto& [key, name] : tier_keys) tiers_.push_back({std::string(name), file});
  }

  void begin_object() {
    if (skipped_ > 0 || skips_next_) return skip_deeper();
    if (level_ != outside && level_ != in_tier) refuse("an object");
    if (++level_ != in_case) return;
    tier_->cases.push_back({.name = fmt::format("{}/{}", tier_->name, tier_->cases.size() + 1)});
  }

  void key(std::string_view name) {
    if (std::less_equal()(text_.data(), name.data()) && std::less()(name.data(), text_.data() + text_.size()))
      reached_ = name.data() + name.size();
    if (skipped_ > 0) return;
    skips_next_ = !(level_ == in_task ? choose_tier(name) : choose_grid(name));
  }

  void end_object() {
    if (skipped_ > 0) return skip_shallower();
    if (level_ == in_case) {
      Case& stored = tier_->cases.back();
      if (stored.input.empty()) fail("it has no `input`");
      if (stored.output == "") stored.output.reset();
      if (!stored.output && tier_->name != "test") fail("it has no `output`");
      stored.input += '\n';
    }
    --level_;
  }

  void begin_list() {
    if (skipped_ > 0 || skips_next_) return skip_deeper();
    if (level_ != in_task && level_ != in_case && level_ != in_grid) refuse("a list");
    if (++level_ != in_tier) grid_.push_back('[');
  }

  void end_list() {
    if (skipped_ > 0) return skip_shallower();
    if (level_-- == in_tier) return;
    if (grid_[grid_.size() - 1] == ',') grid_.resize(grid_.size() - 1);
    grid_.push_back(']');
    if (level_ == in_grid) return grid_.push_back(',');
    destination_->reserve(grid_.size() + 1);
    destination_->assign(grid_.data(), grid_.size());
    grid_.clear();
  }

  void integer(std::int64_t number, std::string_view text) {
    reached_ = text.data();
    if (level_ != in_row) return other(number);
    add_cell(number == 0 ? std::string_view("0") : text);
  }

  void string(std::string_view text) { other(text); }

  void other(const Value& value) {
    if (skipped_ > 0 || std::exchange(skips_next_, false)) return;
    // An output that is withheld may be null.
    if (level_ == in_case && value.is_null()) return;
    // These values come without their place.
    if (!value.is_integer()) {
      const auto start = text_.find_first_not_of(" \t\r\n,:[]{}\"-0123456789", reached_ - text_.data());
      reached_ = text_.data() + std::min(start, text_.size());
    }
    if (level_ != in_row) refuse(printable(to_json(value).substr(0, 40)));
    try {
      add_cell(to_json(conform(value, {.kind = Kind::integer})));
    } catch (const InputError& fault) {
      fail("the cell " + fault.message());
    }
  }

  std::vector<Tier> take() {
    std::erase_if(tiers_, [](const Tier& tier) { return tier.cases.empty(); });
    return std::move(tiers_);
  }

 private:
  enum Level { outside, in_task, in_tier, in_case, in_grid, in_row };

  bool choose_tier(std::string_view key) {
    const auto name = tier_of_task_key(key);
    if (!name) return false;
    tier_ = &*std::ranges::find(tiers_, *name, &Tier::name);
    if (!tier_->cases.empty()) fail(quote(key) + " is there twice");
    return true;
  }

  bool choose_grid(std::string_view key) {
    Case& stored = tier_->cases.back();
    if (stored.line == 0) stored.line = line();
    const std::string name = lowercase(key);
    if (name != "input" && name != "output") return false;
    if (name == "input" ? !stored.input.empty() : stored.output.has_value())
      fail(quote(key) + " is there twice");
    destination_ = name == "input" ? &stored.input : &stored.output.emplace();
    return true;
  }

  void add_cell(std::string_view digits) {
    for (const char digit : digits) grid_.push_back(digit);
    grid_.push_back(',');
  }

  void skip_deeper() {
    skips_next_ = false;
    ++skipped_;
  }
  void skip_shallower() { --skipped_; }

  /// Of the last key or cell.
  int line() {
    const std::string_view passed(counted_, std::max(counted_, reached_));
    for (auto at = passed.find('\n'); at != std::string_view::npos; at = passed.find('\n', at + 1)) ++line_;
    counted_ += passed.size();
    return line_;
  }

  [[noreturn]] void fail(const std::string& message) {
    throw InputError({file_, line()}, level_ < in_case ? message : tier_->cases.back().name + ": " + message);
  }

  [[noreturn]] void refuse(const std::string& found) {
    constexpr std::array expected{"an object with `train` and `test`",
                                  "a list of cases",
                                  "a case, an object with `input` and `output`",
                                  "a grid, a list of rows",
                                  "a row, a list of integers",
                                  "an integer"};
    fail(fmt::format("expected {}; found {}", expected.at(level_), found));
  }

  std::string_view text_;
  const std::string& file_;
  const char* reached_;
  const char* counted_;  ///< How far `line_` is.
  int line_ = 1;

  int level_ = outside;
  bool skips_next_ = false;  ///< After the key of a member that is of no use.
  int skipped_ = 0;          ///< How deep within such a member.

  std::vector<Tier> tiers_;
  Tier* tier_ = nullptr;
  fmt::memory_buffer grid_;  ///< Quicker than a string to add a character to.
  std::string* destination_ = nullptr;
};

}  // namespace

std::optional<std::string> tier_of_task_key(std::string_view key) {
  const std::string plain = replace_all(lowercase(key), "_", "-");
  for (const auto& [known, name] : tier_keys) {
    if (plain == known) return std::string(name);
  }
  return std::nullopt;
}

std::vector<Tier> parse_task(std::string_view text, const std::string& file) {
  TaskListener listener(text, file);
  if (const auto fault = read_json_events(text, listener)) throw fault->in(text, {file});
  std::vector<Tier> tiers = listener.take();
  if (tiers.empty())
    throw InputError({file, 1}, "not a task: it has no case under `train`, `test` or `arc-gen`");
  return tiers;
}

}  // namespace caddie::inline corpus
