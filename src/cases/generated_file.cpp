#include "cases/generated_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <fstream>

#include "base/text.hpp"
#include "cases/case_stream.hpp"
#include "corpus/case_file.hpp"
#include "corpus/yaml.hpp"

namespace caddie::cases {
namespace fs = std::filesystem;

namespace {

constexpr std::string_view generated_mark = "# Generated with --seed ";
constexpr std::string_view seal_mark = "# `gen` knows by this digest whether the file was edited: ";
constexpr std::string_view case_start = "  - name: ";

/// Reads a generated file as its head, each case and its seal, since it may be too large to load. How an
/// editor saved it makes no difference.
class Sections {
 public:
  explicit Sections(const fs::path& file) : stream_(file, std::ios::binary) { read_line(); }

  /// Empty at the end.
  std::string next() {
    start_ = number_;
    std::string text;
    while (has_line_ && (text.empty() || !(line_.starts_with(case_start) || line_.starts_with(seal_mark)))) {
      text.append(line_).push_back('\n');
      read_line();
    }
    while (!has_line_ && text.ends_with("\n\n")) text.pop_back();
    return text;
  }

  /// Where the last section started.
  int line() const { return start_; }

 private:
  void read_line() {
    has_line_ = static_cast<bool>(std::getline(stream_, line_));
    if (line_.ends_with('\r')) line_.pop_back();
    if (++number_ == 1) line_ = std::string(without_bom(line_));
  }

  std::ifstream stream_;
  std::string line_;
  bool has_line_ = false;
  int number_ = 0;
  int start_ = 0;
};

bool has_fitting_seal(const fs::path& file) {
  Sections sections(file);
  GeneratedSeal seal;
  std::string section = sections.next();
  for (; !section.empty() && !section.starts_with(seal_mark); section = sections.next()) seal.add(section);
  return section == seal.line() && sections.next().empty();
}

int equal_lines(std::string_view left, std::string_view right) {
  return static_cast<int>(std::count(left.begin(), std::ranges::mismatch(left, right).in1, '\n'));
}

/// The first line that the order does not give; nothing if it gives them all.
std::optional<int> first_other_line(const fs::path& file, judge::ChallengeTools& tools, const Order& order,
                                    const SeenInputs& passed_over) {
  Sections sections(file);
  const std::string head = sections.next();
  if (head != generated_head(order.seed)) return 1 + equal_lines(head, generated_head(order.seed));
  std::string section = sections.next();
  try {
    CaseStream stream(tools, order);
    for (std::size_t number = 1; section.starts_with(case_start);) {
      const std::optional<Case> made = stream.next();
      const std::string text = made ? render_case(numbered(*made, number)) : "";
      if (text == section) {
        section = sections.next();
        ++number;
      } else if (!made || !passed_over.contains(made->input)) {
        return sections.line() + equal_lines(section, text);
      }
    }
  } catch (const InputError&) {
    // The challenge allows no such order.
    return sections.line();
  }
  if (section.empty()) return std::nullopt;
  // The seal that is left does not fit, so something was put after it, or cases were taken from before it.
  const int seal_line = sections.line();
  return split_lines(section).size() > 1 || !sections.next().empty() ? seal_line + 1 : seal_line;
}

/// The size of the first case's grid, which --size would have given to all.
std::optional<GridSize> first_size(const fs::path& file, const Challenge& challenge) try {
  if (challenge.sole_grid() == nullptr) return std::nullopt;
  Sections sections(file);
  sections.next();
  const YamlNode first = parse_yaml(sections.next(), file);
  if (first.items.empty()) return std::nullopt;
  const Grid grid = parse_grid(first.items[0].at("input").text(), *challenge.sole_grid());
  return GridSize{grid.rows, grid.columns};
} catch (const InputError&) {
  return std::nullopt;
}

/// The file tells only its seed.
std::vector<Order> possible_orders(const fs::path& file, const judge::ChallengeTools& tools,
                                   std::uint64_t seed) {
  std::vector<Order> orders{{seed}};
  for (const InputStrategy& strategy : list_strategies(tools)) orders.push_back({seed, strategy.name});
  if (const auto size = first_size(file, tools.challenge())) {
    for (const Order& order : std::vector(orders)) orders.push_back({seed, order.strategy, size});
  }
  return orders;
}

}  // namespace

std::string generated_head(std::uint64_t seed) {
  return fmt::format("{}{}\n{}", generated_mark, seed, case_file_head);
}

Case numbered(Case made, std::size_t number) {
  made.name += "-" + std::to_string(number);
  return made;
}

void GeneratedSeal::add(std::string_view text) {
  for (const std::string_view line : split_lines(text)) digest_.add(line);
}

std::string GeneratedSeal::line() const {
  return fmt::format("{}{}\n", seal_mark, digest_.hex());
}

void require_replaceable(const fs::path& file, judge::ChallengeTools& tools, const SeenInputs& passed_over) {
  std::error_code absent;
  if (!fs::is_regular_file(file, absent) || fs::file_size(file) == 0) return;
  const auto refusal = [&](int line, std::string_view reason) {
    return InputError({file, line}, fmt::format("{}, so it was left as it is; --force replaces it", reason));
  };
  std::ifstream stream(file, std::ios::binary);
  std::string first_line;
  if (!std::getline(stream, first_line)) throw refusal(0, "this file cannot be read");
  const std::string_view mark = without_bom(first_line);
  std::uint64_t seed = 0;
  if (!mark.starts_with(generated_mark) ||
      std::from_chars(mark.data() + generated_mark.size(), mark.data() + mark.size(), seed).ec != std::errc())
    throw refusal(0, "`gen` did not write this file");
  if (has_fitting_seal(file)) return;
  int furthest = 0;
  for (const Order& order : possible_orders(file, tools, seed)) {
    const std::optional<int> line = first_other_line(file, tools, order, passed_over);
    if (!line) return;
    furthest = std::max(furthest, *line);
  }
  throw refusal(furthest, "this file was changed here after `gen` wrote it, or the challenge was");
}

}  // namespace caddie::cases
