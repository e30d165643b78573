#include "sandbox/agent/service.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

namespace caddie::sandbox {
namespace {

using namespace std::chrono_literals;

/// The most requests that await replies. It bounds how far a batch can run past `batch_bytes`.
constexpr std::size_t window = 256;
/// The clock of a call may start this much too late.
constexpr Clock::duration longest_nap = 4ms;

}  // namespace

Service::Service(const Site& site, WarmInterpreter* interpreter, const Command& command, const Limits& limits)
    : limits_(limits),
      enclosure_(site, limits.scratch_bytes),
      cell_(site, interpreter, enclosure_, limits.processes),
      meter_(cell_, enclosure_.scratch()) {
  Ends requests = make_pipe();
  check(::fcntl(requests.writer.get(), F_SETFL, O_NONBLOCK), "unblock a pipe");
  cell_.execute(site.expand(command.argv),
                {enclosure_.scratch().source_of({}).get(), streams_.out.program_end(),
                 streams_.error.program_end(), requests.reader.get(), replies_.program_end()});
  requests_ = std::move(requests.writer);
  for (Capture* capture : {&streams_.out, &streams_.error, &replies_}) capture->hand_over();
}

void Service::watch() {
  if (stopped_by_) return;
  meter_.restart_clock();
  meter_.sample(limits_);
  const std::optional<Ending> limit = meter_.exceeded(limits_);
  if (!limit || limit == Ending::wall_limit) return;
  stop(*limit);
  cell_.clear();
}

std::vector<Outcome> Service::call(const std::vector<std::string>& lines, const Limits& limits, Pace pace) {
  limits_ = limits;
  meter_.restart_clock();
  replies_.drain(limits.output_bytes);
  replies_.bytes().clear();

  Batch batch{lines, pace == Pace::lockstep};
  bool alive = !stopped_by_;
  while (alive) {
    feed(batch);
    if (batch.outcomes.size() == batch.queued) break;
    alive = batch.time > limits.batch ? stop(Ending::cpu_limit) : step(batch);
  }
  if (alive) {
    finish(batch);
  } else {
    if (!batch.lockstep) {
      // Stdout is not wanted, and may be that of many calls.
      cell_.clear();
      while (streams_.out.read() > 0) streams_.out.bytes().clear();
      streams_.out.bytes().clear();
    }
    batch.outcomes.push_back(conclude(cell_, meter_, streams_, limits_, stopped_by_));
  }
  return std::move(batch.outcomes);
}

void Service::feed(Batch& batch) {
  const std::size_t awaited = batch.queued - batch.outcomes.size();
  if (batch.unsent.empty() && batch.held < batch_bytes && awaited <= (batch.lockstep ? 0 : window / 2)) {
    const std::size_t end =
        std::min(batch.lines.size(), batch.outcomes.size() + (batch.lockstep ? 1 : window));
    while (batch.queued < end && batch.unsent.size() < Capture::chunk_bytes) {
      batch.unsent.append(batch.lines[batch.queued++]).push_back('\n');
    }
  }
  if (batch.unsent.empty() || !requests_) return;
  const std::string_view rest = std::string_view(batch.unsent).substr(batch.sent);
  batch.sent += std::max<ssize_t>(::write(requests_.get(), rest.data(), rest.size()), 0);
  if (batch.sent == batch.unsent.size()) {
    batch.unsent.clear();
    batch.sent = 0;
  }
}

/// Being woken for each reply would cost a quick function a good part of its own time. So at the pace so far,
/// this lets a few replies gather, but too few to fill their pipe or to leave the function with no request.
void Service::nap(const Batch& batch) {
  const std::size_t replied = batch.outcomes.size();
  const std::size_t awaited = batch.queued - replied;
  if (replied == 0 || awaited < 4) return;
  const std::size_t bytes_a_call = std::max(batch.held / replied, batch.lines[replied].size());
  const std::size_t calls = std::min(awaited, Capture::chunk_bytes / bytes_a_call) / 2;
  const Clock::duration pace = (Clock::now() - batch.started) / replied;
  if (pace < longest_nap) std::this_thread::sleep_for(std::min<Clock::duration>(calls * pace, longest_nap));
}

bool Service::step(Batch& batch) {
  if (batch.may_nap) nap(batch);
  const int writable = batch.unsent.empty() ? -1 : requests_.get();
  // With no event asked for, the last one fires only when the service has closed its requests.
  [[maybe_unused]] const auto [printed, complained, replied, ended, has_room, stopped_reading] =
      await(meter_.until_sample(), streams_.out.event(), streams_.error.event(), replies_.event(),
            pollfd{cell_.end_signal(), POLLIN}, pollfd{writable, POLLOUT}, pollfd{writable, 0});
  batch.may_nap = !printed && !complained;
  if (stopped_reading) requests_.close();
  if (complained) streams_.read_error();
  if (printed) {
    const std::size_t count = streams_.out.read();
    if (!batch.lockstep) {
      batch.dropped += count;
      streams_.out.bytes().clear();
    }
  }
  if ((printed && streams_.out.trickles()) || (complained && streams_.error.trickles()))
    await(trickle_pause, replies_.event());
  const std::size_t before = batch.outcomes.size();
  // A reply may have slipped in just before the end.
  const bool heard = (replied || ended) && replies_.read() > 0;
  if (heard && !take_replies(batch)) return false;
  if (batch.outcomes.size() == batch.queued) return true;

  // What is dropped may include a pipeful from calls that have already replied.
  if (streams_.out.bytes().size() > limits_.output_bytes ||
      batch.dropped > limits_.output_bytes + 2 * Capture::chunk_bytes) {
    return stop(Ending::output_limit);
  }
  if (ended && !heard) return false;
  if (meter_.until_sample() > 0s) return true;
  meter_.sample(limits_);
  const std::optional<Ending> limit = meter_.exceeded(limits_);
  // Time is held only against a call that is known to have been under way throughout.
  if (!limit || (limit != Ending::memory_limit && batch.outcomes.size() > before)) return true;
  return stop(*limit);
}

bool Service::take_replies(Batch& batch) {
  std::string& bytes = replies_.bytes();
  // A line is no reply if it comes before its request has been read.
  const bool read_through = batch.unsent.empty() && (!batch.lockstep || unread_bytes(requests_.get()) == 0);
  const std::size_t answerable = batch.queued - (read_through ? 0 : 1);
  const std::size_t first = batch.outcomes.size();
  std::size_t start = 0;
  for (std::size_t end = 0; (end = bytes.find('\n', std::max(start, batch.scanned))) != std::string::npos;
       start = end + 1) {
    if (end - start > limits_.output_bytes) break;
    if (batch.outcomes.size() < answerable) {
      batch.outcomes.push_back({.ending = Ending::replied, .reply = bytes.substr(start, end - start)});
    } else {
      batch.dropped += end - start + 1;
    }
  }
  bytes.erase(0, start);
  batch.scanned = bytes.size();

  if (batch.outcomes.size() > first && !close_calls(batch, first)) return false;
  return bytes.size() <= limits_.output_bytes || stop(Ending::output_limit);
}

/// Fills in the outcomes from `first` on, whose replies came together.
bool Service::close_calls(Batch& batch, std::size_t first) {
  meter_.glance();
  if (batch.lockstep) {
    streams_.out.drain(limits_.output_bytes);
    const bool flooded = streams_.out.bytes().size() > limits_.output_bytes;
    if (const auto limit = flooded ? Ending::output_limit : meter_.exceeded(limits_)) {
      batch.outcomes.pop_back();
      return stop(*limit);
    }
    batch.outcomes.back().out = std::exchange(streams_.out.bytes(), {});
    batch.outcomes.back().error_tail = streams_.take_error_tail();
    replies_.bytes().clear();
    batch.scanned = 0;
  }
  for (std::size_t index = first; index < batch.outcomes.size(); ++index) {
    Outcome& outcome = batch.outcomes[index];
    outcome.cpu = meter_.cpu() / (batch.outcomes.size() - first);
    outcome.idle = meter_.idle() / (batch.outcomes.size() - first);
    outcome.peak_memory_bytes = meter_.peak_memory();
    batch.held += weight(outcome);
    batch.time += outcome.time();
  }
  batch.dropped = 0;
  streams_.out.forget_reads();
  streams_.error.forget_reads();
  meter_.start_lap();
  return true;
}

bool Service::stop(Ending limit) {
  stopped_by_ = limit;
  return false;
}

/// Looks once more, since a whole batch can pass between two samples.
void Service::finish(Batch& batch) {
  if (!batch.lockstep) {
    streams_.out.drain(batch_bytes);
    streams_.out.bytes().clear();
    batch.outcomes.back().error_tail = streams_.take_error_tail();
  }
  meter_.sample(limits_);
  Outcome& last = batch.outcomes.back();
  last.peak_memory_bytes = std::max(last.peak_memory_bytes, meter_.peak_memory());
  for (Outcome& outcome : batch.outcomes) {
    if (outcome.peak_memory_bytes == 0) outcome.peak_memory_bytes = last.peak_memory_bytes;
  }
  if (last.peak_memory_bytes > limits_.memory_bytes) last.ending = Ending::memory_limit;
  last.cpu += meter_.cpu();
  meter_.start_lap();
}

}  // namespace caddie::sandbox
