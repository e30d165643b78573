#include "run/outcome.hpp"

#include <fmt/core.h>

#include <cstring>

#include "base/files.hpp"
#include "base/text.hpp"

namespace caddie::run {
namespace {

using sandbox::Ending;

std::string seconds(std::chrono::milliseconds time) {
  return fmt::format("{:g} s", static_cast<double>(time.count()) / 1000);
}

}  // namespace

Observation observation_of(sandbox::Outcome& outcome, const sandbox::Limits& limits) {
  Observation seen{.left_stdin_unread = outcome.left_input_unread,
                   .out = std::move(outcome.out),
                   .error_tail = std::move(outcome.error_tail),
                   .cpu = outcome.cpu,
                   .idle = outcome.idle,
                   .peak_memory_bytes = outcome.peak_memory_bytes};
  switch (outcome.ending) {
    case Ending::replied:
    case Ending::held_up:
      break;
    case Ending::exited:
      seen.exit_code = outcome.code;
      seen.note = fmt::format("it exited with status {}", outcome.code);
      break;
    case Ending::signalled:
      seen.exit_code = 128 + outcome.code;
      seen.note = fmt::format("it was ended by signal {} ({})", outcome.code, strsignal(outcome.code));
      break;
    case Ending::cpu_limit:
      seen.limit = Verdict::time_limit;
      seen.note = fmt::format("it used more than {} of CPU time", seconds(limits.cpu));
      break;
    case Ending::wall_limit:
      seen.limit = Verdict::time_limit;
      seen.note = fmt::format("it was still waiting after {}", seconds(limits.wall));
      break;
    case Ending::memory_limit:
      seen.limit = Verdict::memory_limit;
      seen.note = fmt::format("it used more than {} MiB", limits.memory_bytes / mebibyte);
      break;
    case Ending::output_limit:
      seen.limit = Verdict::output_limit;
      seen.note = fmt::format("it wrote more than {}", counted(limits.output_bytes, "byte"));
      break;
  }
  seen.crashed = seen.exit_code != 0;
  // Inference holds on to many. A quarter of a MiB is enough to show, and for the terms of an endless answer.
  if (seen.limit) seen.out = seen.out.substr(0, mebibyte / 4);
  return seen;
}

std::string with_numbers_unwrapped(std::string_view out) {
  constexpr std::size_t shortest_wrapped = 69;
  const auto is_of_number = [](char letter) {
    return std::string_view("0123456789ABCDEF.").find(letter) != std::string_view::npos;
  };
  std::string text;
  for (std::size_t end = 0; (end = out.find('\n')) != std::string_view::npos; out.remove_prefix(end + 1)) {
    const bool is_wrapped = end >= shortest_wrapped && out[end - 1] == '\\' && end + 1 < out.size() &&
                            (is_of_number(out[end - 2]) || is_of_number(out[end + 1]));
    text += out.substr(0, is_wrapped ? end - 1 : end + 1);
  }
  return text.append(out);
}

std::string without_box(std::string_view message) {
  // With no sandbox, the box is in a temporary folder.
  constexpr std::string_view box = "/box/";
  std::string text;
  for (std::size_t at = 0; (at = message.find(box)) != std::string_view::npos;
       message.remove_prefix(at + box.size())) {
    const std::string_view before = message.substr(0, at);
    const std::size_t word = before.find_last_of(" \t\n\"'(:") + 1;
    text += before.substr(0, before.find('/', word));
  }
  return text.append(message);
}

}  // namespace caddie::run
