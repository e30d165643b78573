#include "sandbox/agent/task.hpp"

#include <algorithm>
#include <climits>

#include "sandbox/agent/core_pin.hpp"
#include "sandbox/agent/ending.hpp"
#include "sandbox/agent/folder.hpp"
#include "sandbox/system.hpp"

namespace caddie::sandbox {
namespace {

using namespace std::chrono_literals;

/// How long children that still hold stdout may outlive the program, as a shell's process substitution does.
constexpr Clock::duration grace = 100ms;
/// Past the kernel's limit on one argument, a task runs cold, so that the kernel decides.
constexpr std::size_t max_warm_argument_bytes = 131072;

std::string packed(const std::vector<std::string>& arguments) {
  std::string bytes;
  for (const std::string& argument : arguments) bytes.append(argument.c_str()).push_back('\0');
  return bytes;
}

/// Room for what the judge puts in the scratch folder, where each file takes whole pages.
std::size_t room_for(const Task& task) {
  static const std::size_t page = ::sysconf(_SC_PAGESIZE);
  const std::size_t bytes = weight(task);
  return task.files.empty() && bytes < page ? 0 : bytes + (task.files.size() + 2) * page;
}

/// Gives the limit that stopped the program, if one did.
std::optional<Ending> supervise(Cell& cell, Meter& meter, Streams& streams, const Limits& limits) {
  Clock::duration ended_at{};
  while (cell.program() != 0 || (streams.out.open() && meter.wall() < ended_at + grace)) {
    const auto [printed, complained, ended] = await(meter.until_sample(), streams.out.event(),
                                                    streams.error.event(), pollfd{cell.end_signal(), POLLIN});
    if (printed) streams.out.read();
    if (complained) streams.read_error();
    if (streams.out.bytes().size() > limits.output_bytes) return Ending::output_limit;
    if ((printed && streams.out.trickles()) || (complained && streams.error.trickles()))
      await(trickle_pause, pollfd{cell.end_signal(), POLLIN});
    if (ended) {
      cell.reap_program();
      meter.settle();
      ended_at = meter.wall();
    } else if (meter.until_sample() <= 0s) {
      meter.sample(limits);
      if (const std::optional<Ending> limit = meter.exceeded(limits)) return limit;
    }
  }
  return std::nullopt;
}

Outcome run_task(const Site& site, WarmInterpreter* interpreter, Enclosure& enclosure, const Command& command,
                 Task task, const Limits& limits) {
  const Scratch& scratch = enclosure.scratch();
  if (command.collect_files) std::filesystem::create_directory(scratch.path() / "out");
  if (!task.files.empty()) put_files(scratch.path(), task.files);
  const Descriptor input = scratch.source_of(task.input);
  const std::size_t input_bytes = task.input.size();
  Streams streams;
  streams.out.widen(input_bytes * 4);
  // Freed now, or they would count in the program's peak memory.
  task.files.clear();
  std::string().swap(task.input);

  const std::string arguments = packed(task.arguments);
  const bool warm = command.warm && interpreter != nullptr && arguments.size() <= max_warm_argument_bytes;
  const Descriptor argument_source = warm ? scratch.source_of(arguments) : Descriptor();

  Cell cell(site, interpreter, enclosure, limits.processes);
  Meter meter(cell, scratch);
  if (warm) {
    cell.fork_warm(
        {input.get(), streams.out.program_end(), streams.error.program_end(), argument_source.get()});
  } else {
    std::vector<std::string> argv = site.expand(command.argv);
    argv.insert(argv.end(), task.arguments.begin(), task.arguments.end());
    cell.execute(argv, {input.get(), streams.out.program_end(), streams.error.program_end()});
  }
  streams.out.hand_over();
  streams.error.hand_over();
  meter.restart_clock();

  Outcome outcome = conclude(cell, meter, streams, limits, supervise(cell, meter, streams, limits));
  // A longer input may be a file, which can be read without a trace.
  outcome.left_input_unread =
      input_bytes > 0 && input_bytes <= PIPE_BUF && unread_bytes(input.get()) == input_bytes;
  if (command.collect_files && !hit_limit(outcome) &&
      !gather_files(scratch.path() / "out", limits.scratch_bytes, outcome.files)) {
    outcome.ending = Ending::output_limit;
  }
  return outcome;
}

}  // namespace

std::vector<Outcome> run_tasks(const Site& site, WarmInterpreter* interpreter, Request request) {
  std::optional<CorePin> pin;
  if (request.tasks.size() > 1) pin.emplace(interpreter != nullptr ? interpreter->id() : 0);
  std::optional<Enclosure> enclosure;
  std::vector<Outcome> outcomes;
  std::size_t bytes = 0;
  std::chrono::microseconds time{0};
  for (Task& task : request.tasks) {
    const std::size_t capacity = request.limits.scratch_bytes + room_for(task);
    if (!enclosure || !enclosure->is_as_new(capacity)) enclosure.emplace(site, capacity);
    outcomes.push_back(
        run_task(site, interpreter, *enclosure, request.command, std::move(task), request.limits));
    bytes += weight(outcomes.back());
    time += outcomes.back().time();
    if (hit_limit(outcomes.back()) || bytes > run_slice_bytes || time > request.limits.batch) break;
  }
  return outcomes;
}

}  // namespace caddie::sandbox
