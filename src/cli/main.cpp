#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include "base/install.hpp"
#include "base/text.hpp"
#include "cli/command_line.hpp"
#include "cli/help.hpp"
#include "cli/workspace.hpp"

namespace caddie::cli {
namespace {

/// The text for words that ask about Caddie itself.
std::optional<std::string> about(const std::vector<std::string>& words) {
  const auto asks_help = [](const std::string& word) {
    return word == "--help" || word == "-h" || word == "help";
  };
  if (words.size() == 2 && asks_help(words[1])) {
    const auto has_kinds = [&](const Command& command) { return command.name.starts_with(words[0] + ' '); };
    if (std::any_of(commands().begin(), commands().end(), has_kinds)) return overview(words[0]);
  }
  if (words.size() != 1) return std::nullopt;
  if (asks_help(words[0])) return overview();
  if (words[0] == "--version") return fmt::format("caddie {}\n", version());
  if (words[0] == "--manual-page") return manual_page();
  if (words[0] == "--bash-completion") return bash_completion();
  return std::nullopt;
}

Status dispatch(std::vector<std::string> words, bool& wants_json) {
  if (words.empty()) {
    fmt::print(stderr, "{}", overview());
    return Status::bad_input;
  }
  if (words.size() > 1 && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  if (const auto text = about(words)) {
    fmt::print("{}", *text);
    return Status::ok;
  }
  std::vector<std::string> rest = words;
  const Command& command = take_command(rest);
  const Arguments arguments = parse_arguments(command, rest);
  if (arguments.has("help")) {
    fmt::print("{}", command_help(command));
    return Status::ok;
  }
  wants_json = arguments.format() == "json";
  return command.run(arguments);
}

Status run(std::vector<std::string> words) {
  bool wants_json = false;
  const auto refuse = [&](Status status, const std::string& message) {
    std::fflush(stdout);
    std::fputs(("caddie: " + printable(message, true) + '\n').c_str(), stderr);
    if (wants_json && std::ferror(stdout) == 0) print_json({{"error", message}});
    return status;
  };
  try {
    const Status status = dispatch(std::move(words), wants_json);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw JudgeError("cannot write to stdout");
    return status;
  } catch (const InputError& error) {
    return refuse(Status::bad_input, error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    return refuse(Status::bad_input, Location{error.path1()}.prefix() + error.code().message());
  } catch (const std::bad_alloc&) {
    return refuse(Status::cannot_judge, "out of memory");
  } catch (const std::exception& error) {
    return refuse(Status::cannot_judge, error.what());
  }
}

}  // namespace
}  // namespace caddie::cli

int main(int argc, char** argv) {
  // Otherwise the buffers of each batch of cases go back to the kernel, and fault in again for the next.
  ::mallopt(M_MMAP_THRESHOLD, 1 << 20);
  ::mallopt(M_TOP_PAD, 4 << 20);
  return static_cast<int>(caddie::cli::run({argv + std::min(argc, 1), argv + argc}));
}
