#include "cli/help.hpp"

#include <fmt/core.h>

#include <map>

#include "base/install.hpp"
#include "base/text.hpp"

namespace caddie::cli {
namespace {

constexpr std::string_view exit_statuses =
    "0: every answer got its expected verdict, and nothing was found\n"
    "1: an answer did not, or a defect or counterexample was found\n"
    "2: the command line or an input file is wrong\n"
    "3: the judge could not do its job\n";

std::string spelled(const Option& option) {
  return "--" + option.name + (option.value.empty() ? "" : " " + option.value);
}

/// A term, and its description wrapped in a second column.
std::string entry(const std::string& term, std::string_view description) {
  constexpr std::size_t indent = 24;
  constexpr std::size_t width = 100;
  std::string text = fmt::format("  {:<{}} ", term, indent - 3);
  std::size_t column = text.size();
  for (const auto word : split_words(description)) {
    if (column + word.size() >= width) {
      text += '\n' + std::string(indent, ' ');
      column = indent;
    }
    text.append(" ").append(word);
    column += word.size() + 1;
  }
  return text + '\n';
}

std::string roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

}  // namespace

std::string usage(const Command& command) {
  return fmt::format("caddie {}{}{}{}", command.name, command.operands.empty() ? "" : " ", command.operands,
                     command.options.empty() ? "" : " [OPTION...]");
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("Usage: {}\n\n{}\n\nOptions:\n", usage(command), command.summary);
  for (const auto& option : command.options) {
    text += entry(spelled(option), option.help + (option.repeats ? " (repeats)" : ""));
  }
  return text + entry("--help", "Show this help") + fmt::format("\nExample:\n  {}\n", command.example);
}

std::string overview(std::string_view prefix) {
  std::string text = "Caddie judges code-golf answers, hardens their test cases and hosts contests.\n\n";
  text += "Usage: caddie COMMAND [OPTION...]\n\nCommands:\n";
  std::string example = "caddie judge CHALLENGE answer.js";
  for (const auto& command : commands()) {
    if (!command.name.starts_with(prefix)) continue;
    text += entry(command.name, command.summary);
    if (!prefix.empty()) example = command.example;
  }
  text += "\nExit status:\n";
  for (const auto line : split_lines(exit_statuses)) text += fmt::format("  {}\n", line);
  return text +
         fmt::format("\nExample:\n  {}\n\n`caddie COMMAND --help` lists a command's options.\n", example);
}

std::string manual_page() {
  std::string text = fmt::format(
      ".TH CADDIE 1 \"\" \"Caddie {}\"\n.SH NAME\ncaddie \\- judge code-golf answers and harden their test "
      "cases\n"
      ".SH SYNOPSIS\n.B caddie\n.I COMMAND\n[\\fIOPTION\\fR...]\n.SH DESCRIPTION\n"
      "Caddie runs each answer in a sandbox on a challenge's cases, and reports its verdict and size.\n"
      "CHALLENGE is an id in the corpus, a challenge's folder, a task file or a pasted question.\n.SH "
      "COMMANDS\n",
      version());
  for (const auto& command : commands()) {
    text += fmt::format(".SS {}\n{}\n", roff(usage(command)), roff(command.summary));
    for (const auto& option : command.options) {
      text += fmt::format(".TP\n.B {}\n{}\n", roff(spelled(option)), roff(option.help));
    }
    text += fmt::format(".PP\nExample:\n.B {}\n", roff(command.example));
  }
  text += ".SH EXIT STATUS\n";
  for (const auto line : split_lines(exit_statuses))
    text += fmt::format(".TP\n.B {}\n{}\n", line[0], line.substr(3));
  return text +
         ".SH FILES\n.TP\n.I ~/.config/caddie/languages\nYour own language definitions.\n"
         ".TP\n.I ~/.cache/caddie\nCompiled answers. It is safe to delete.\n";
}

std::string bash_completion() {
  std::map<std::string, std::string> next_words;
  std::string branches;
  for (const auto& command : commands()) {
    const auto words = split(command.name, ' ');
    next_words[std::string(words[0])] += words.size() > 1 ? fmt::format(" {}", words[1]) : "";
    std::string options = "--help";
    for (const auto& option : command.options) options += " --" + option.name;
    branches += fmt::format("    '{} '*) options='{}' formats='{}' operands='{}' ;;\n", command.name, options,
                            join(command.formats, " "), command.operands);
  }
  std::string first_words;
  for (const auto& [first, seconds] : next_words) {
    first_words += " " + first;
    if (!seconds.empty()) branches += fmt::format("    '{} ') words='{}' ;;\n", first, trim(seconds));
  }
  return fmt::format(R"(# shellcheck shell=bash
_caddie() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}}
  local options='--help --version' formats='' operands='' words=''
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
    ' ') words='{}' ;;
{}  esac
  if [[ $word == -* ]]; then
    words=$options
  elif [[ $before == --format ]]; then
    words=$formats
  elif [[ $operands == *CHALLENGE* && $word != */* && ($COMP_CWORD == 2 || $before == @(kattis|cases)) ]]; then
    words=$("${{COMP_WORDS[0]}}" list 2>/dev/null | cut -d' ' -f1 | grep -x '[[:alnum:]_.-]*')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _caddie caddie
)",
                     trim(first_words), branches);
}

}  // namespace caddie::cli
