#include "lab/harden/journal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/files.hpp"
#include "base/text.hpp"

namespace caddie::lab {
namespace {

constexpr std::array<std::string_view, 5> fate_names{"untried", "not-viable", "caught", "caught-by-time",
                                                     "survived"};
constexpr std::string_view well_hunted_word = "well-hunted";

}  // namespace

MutantJournal::MutantJournal(std::filesystem::path folder) : folder_(std::move(folder)) {
  if (std::filesystem::exists(folder_) && !std::filesystem::is_directory(folder_))
    throw InputError({folder_}, "--resume takes a folder");
}

std::optional<JournalEntry> MutantJournal::find(const std::string& key) const try {
  if (folder_.empty()) return std::nullopt;
  const std::string text = read_file(folder_ / (key + ".mutant"), mebibyte);
  const std::vector<std::string_view> lines = split_lines(text);
  if (lines.size() != 4) return std::nullopt;
  const auto* name = std::ranges::find(fate_names, lines[0]);
  if (name == fate_names.end()) return std::nullopt;
  return JournalEntry{static_cast<Fate>(name - fate_names.begin()), std::string(lines[1]),
                      std::string(lines[2]), lines[3] == well_hunted_word};
} catch (const InputError&) {
  // Absent or damaged: either way the mutant is run.
  return std::nullopt;
}

void MutantJournal::keep(const std::string& key, const JournalEntry& entry) const {
  if (folder_.empty() || entry.fate == Fate::untried) return;
  write_file(folder_ / (key + ".mutant"),
             fmt::format("{}\n{}\n{}\n{}\n", fate_names.at(static_cast<std::size_t>(entry.fate)), entry.cases,
                         entry.covered, entry.well_hunted ? well_hunted_word : "-"));
}

}  // namespace caddie::lab
