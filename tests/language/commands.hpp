#pragma once

#include "base/text.hpp"
#include "run/build.hpp"
#include "support/scratch.hpp"

/// Runs a language's commands with no jail, in a scratch folder that stands for the box.
namespace caddie::testing {

/// Its own files, and those that it prepares.
inline void write_own_files(Language language, const Scratch& scratch) {
  language.compile.clear();
  run::Build build(language, "", {}, 1024, {});
  build.compile();
  for (const auto& file : std::span(build.spec().files).subspan(1)) {
    const auto written = scratch.write(file.name, file.content);
    permissions(std::filesystem::path(written), std::filesystem::perms::owner_all);
  }
}

inline std::vector<std::string> command_in(const Scratch& scratch, const Language& language,
                                           const CommandTemplate& own_words,
                                           const std::string& redirections = "") {
  const run::Build build(language, "", {}, 1024, {});
  const std::string start = R"(cat | env -i LANG=C.UTF-8 PATH=/usr/bin:/bin HOME="$PWD" TMPDIR="$PWD" "$@" )";
  std::vector<std::string> words{"sh", "-c", start + redirections, "sh"};
  for (const auto& part : {language.environment, own_words}) {
    for (const auto& word : build.expand(part))
      words.push_back(replace_all(word, sandbox::box_placeholder, scratch.path().native()));
  }
  return words;
}

}  // namespace caddie::testing
