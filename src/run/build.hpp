#pragma once

#include <string>
#include <vector>

#include "language/language.hpp"
#include "run/settings.hpp"
#include "sandbox/jail.hpp"

namespace caddie::run {

/// What a jail needs to run one source in one language.
class Build {
 public:
  Build(const Language& language, std::string program, const std::vector<std::string>& flags, int memory_mib,
        const Settings& settings);

  /// Makes what all answers in the language share, unless the cache has it. Compiling does so too.
  void prepare();
  /// Compiles, if the language does, or takes the result from the cache. Gives the compiler's complaint.
  std::optional<std::string> compile() { return build(language_.compile, {}); }
  /// Likewise for a bare function and the harness that calls it. `task` is as
  /// docs/reference/adding-a-language.md says.
  std::optional<std::string> compile_harness(const std::string& task) {
    return build(language_.harness, task);
  }

  void replace_source(std::string text) { spec_.files[0].content = std::move(text); }

  /// The older version that it was compiled as, if it needed that.
  const std::string& run_as() const { return run_as_; }
  const sandbox::JailSpec& spec() const { return spec_; }
  std::vector<std::string> expand(const CommandTemplate& words) const;

 private:
  struct Built {
    std::vector<sandbox::File> files;
    std::optional<std::string> complaint;
  };

  Built run_cached(const CommandTemplate& words, const std::string& input,
                   const sandbox::Limits& limits) const;
  void add_files(const std::string& folder, std::vector<sandbox::File> files);
  std::optional<std::string> build(const CommandTemplate& words, const std::string& input);
  std::string expand_word(std::string word, std::string_view out) const;
  std::vector<std::string> expand(const CommandTemplate& words, std::string_view out) const;

  const Language& language_;
  std::vector<std::string> flags_;
  int memory_mib_;
  sandbox::JailSpec spec_;
  std::string run_as_;
  bool is_prepared_ = false;
};

/// The command, such that it and its children say so if SIGSEGV comes from a full stack.
std::vector<std::string> with_stack_watched(std::vector<std::string> command);

}  // namespace caddie::run
