#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/dialect.hpp"

namespace caddie::inline language {

/// A command line with placeholders. In any word: {tool}; {source}, the answer's file; {folder}, which holds
/// the language's own files; {out}, where a compiler writes and a program finds what it wrote; {prepared},
/// what `prepare` wrote; {memory}, the limit in MiB; and {interpreter}, the user's copy of one. As a whole
/// word: {flags}. A program's arguments follow the last word.
using CommandTemplate = std::vector<std::string>;

struct Language {
  /// A flag whose last letter says that the code comes next, as in `perl -nE`.
  struct CodeFlag {
    std::string pattern;
    std::vector<std::string> adds;  ///< What else that letter means.
  };

  /// An interpreter that has no package, and runs from the user's own copy of its source.
  struct Interpreter {
    std::string project;
    std::string commit;  ///< The commit or release that the definition was tested with.
    std::filesystem::path folder;
  };

  /// Where a site of the language's own keeps an answer in a link.
  struct OwnLink {
    enum class Layout {
      fields,  ///< Base64 of the JSON array `[flags, header, code, footer, input]`.
      code,    ///< Base64 of the code in Latin-1, with `\uXXXX` for other characters.
    };

    std::vector<std::string> sites;  ///< Each a host and its first folder, if any.
    Dialect::Expression data;        ///< Finds it in what follows the host.
    Layout layout = Layout::code;
    std::string ignored_flags;  ///< The letters that only run the site's tests.
  };

  std::string id;
  std::string name;
  std::vector<std::string> aliases;     ///< Its names in posts and links.
  std::vector<std::string> extensions;  ///< Without the dot.
  std::string encoding = "utf-8";       ///< To count in.
  bool keeps_final_newline = false;     ///< Whether that is code, and no editor's habit.
  std::vector<OwnLink> links;
  std::string install;  ///< How to get it, as a command or a sentence.

  std::filesystem::path definition;              ///< Its YAML file.
  std::vector<std::filesystem::path> own_files;  ///< What {folder} holds.
  std::optional<std::filesystem::path> tool;     ///< Nothing if it is not installed.
  std::optional<Interpreter> interpreter;
  std::vector<std::filesystem::path> readable;  ///< What the toolchain needs outside /usr.
  std::vector<std::string> environment;         ///< NAME=value, with placeholders.
  std::string source_name;                      ///< The answer's file name in the jail.

  CommandTemplate version;
  CommandTemplate prepare;  ///< Runs once for all answers, and writes what {prepared} holds.
  CommandTemplate compile;  ///< Empty if it is interpreted.
  CommandTemplate check;    ///< Parses an interpreted source, runs none of it, and fails if it cannot.
  CommandTemplate run;
  CommandTemplate warm;     ///< Empty if it cannot be forked warm.
  CommandTemplate driver;   ///< Empty if it has no function driver.
  CommandTemplate harness;  ///< Compiles a bare function for the driver, in place of `compile`.

  std::string program_sign;  ///< A regular expression for a source that is likelier a program than not.
  std::vector<std::string> function_hints;  ///< Code with none of these words is not a function.
  std::vector<std::string> out_of_memory;   ///< What it writes to stderr when an allocation fails.
  std::string flag_pattern;                 ///< The closed set of flags that are free.
  std::string counted_flag_pattern;         ///< The flags that may carry code, and are allowed at their size.
  std::vector<CodeFlag> code_flags;
  std::map<std::string, std::string> unconfined_flags;  ///< Those that no jail can run, and why.
  Dialect dialect;

  /// Whether an answer may have the flag, free or at its size.
  bool allows_flag(const std::string& flag) const;
  /// Whether the flag is free when it stands alone.
  bool is_free_flag(const std::string& flag) const;
  /// Those of an answer's flags that are allowed at their size.
  std::vector<std::string> counted_flags(const std::vector<std::string>& flags) const;
  /// The words that {flags} stands for, given an answer's flags.
  std::vector<std::string> flag_words(const std::vector<std::string>& flags) const;
  /// Whether it can be given a file of the size that this encoding counts. Throws InputError for an unknown
  /// one.
  bool reads(std::string_view other_encoding) const;
};

/// The usual one, for an unknown language.
const Dialect& dialect_of(const Language* language);

/// The shipped languages and the user's. A definition that is wrong throws InputError.
class Languages {
 public:
  /// Later folders win: the shipped one, the user's configuration, then `extra_folders`.
  explicit Languages(const std::vector<std::filesystem::path>& extra_folders = {});

  const std::vector<Language>& all() const { return all_; }
  /// By id, name or alias in any letter case, or null. A language stands in for its `older` version, under
  /// the aliases that they share, where that is not installed.
  const Language* find(std::string_view name) const;
  /// By the file's extension, or null.
  const Language* for_file(const std::filesystem::path& file) const;

 private:
  std::vector<Language> all_;
};

}  // namespace caddie::inline language
