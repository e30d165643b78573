#include "sandbox/jail.hpp"

#include <functional>

#include "base/error.hpp"
#include "base/files.hpp"
#include "sandbox/filter.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/spare_jails.hpp"
#include "sandbox/view.hpp"

namespace caddie::sandbox {
namespace {

Setup setup_for(const JailSpec& spec) {
  Setup setup{spec.confined, spec.confined ? system_call_filter() : "", spec.environment, spec.files,
              spec.warm_argv};
  if (!spec.warm_argv.empty()) {
    setup.files.push_back(
        {std::string(warm_library_name), read_file(helper(warm_library_name), 64 * mebibyte), true});
  }
  return setup;
}

/// The first task, and as many more as fit in a slice.
std::vector<Task> first_slice(std::span<const Task> tasks) {
  std::size_t count = 1;
  for (std::size_t bytes = weight(tasks[0]); count < tasks.size(); ++count) {
    bytes += weight(tasks[count]);
    if (bytes > run_slice_bytes) break;
  }
  return {tasks.begin(), tasks.begin() + count};
}

std::vector<Outcome> checked(std::vector<Outcome> outcomes, std::size_t asked) {
  if (outcomes.empty() || outcomes.size() > asked) {
    throw JudgeError("the sandbox's agent gave the wrong number of outcomes");
  }
  if (outcomes.back().ending == Ending::held_up) throw JudgeError("the machine was too busy to run it");
  return outcomes;
}

}  // namespace

/// An agent that is set up for one JailSpec.
class Jail::Connection {
 public:
  explicit Connection(const JailSpec& spec) : is_warm_(!spec.warm_argv.empty()) {
    if (spec.stop.stop_requested()) throw JudgeError("the sandbox was stopped");
    agent_ = SpareJails::take(spec.confined ? MachineView(view_options(spec)) : std::nullopt);
    on_stop_.emplace(spec.stop, [this] { abort(); });
    exchange(encode(setup_for(spec)));
    // A second answer tells that the warm interpreter is ready.
    if (is_warm_) exchange({});
  }

  ~Connection() {
    on_stop_.reset();
    // A warm interpreter runs outside any cell, so only the jail's end is sure to remove all that it made.
    if (!is_warm_) SpareJails::give_back(std::move(agent_));
  }

  std::vector<Outcome> exchange(std::string_view frame) { return agent_->exchange(frame); }
  void abort() noexcept { agent_->abort(); }

 private:
  bool is_warm_;
  std::unique_ptr<AgentProcess> agent_;
  std::optional<std::stop_callback<std::function<void()>>> on_stop_;
};

Jail::Jail(const JailSpec& spec) : connection_(std::make_unique<Connection>(spec)) {}

Jail::~Jail() = default;

std::vector<Outcome> Jail::run(const Command& command, std::span<const Task> tasks, const Limits& limits) {
  std::vector<Outcome> outcomes;
  std::chrono::microseconds time{0};
  for (std::size_t bytes = 0;
       outcomes.size() < tasks.size() && bytes < batch_bytes && time <= limits.batch;) {
    const Request request{.action = Action::run,
                          .command = command,
                          .limits = limits,
                          .tasks = first_slice(tasks.subspan(outcomes.size()))};
    for (Outcome& outcome : checked(connection_->exchange(encode(request)), request.tasks.size())) {
      bytes += weight(outcome);
      time += outcome.time();
      outcomes.push_back(std::move(outcome));
    }
    if (hit_limit(outcomes.back())) break;
  }
  return outcomes;
}

void Jail::start_service(const Command& command, const Limits& limits) {
  connection_->exchange(
      encode(Request{.action = Action::start_service, .command = command, .limits = limits}));
}

std::vector<Outcome> Jail::call(std::span<const std::string> requests, const Limits& limits, Pace pace) {
  if (requests.empty()) return {};
  for (const std::string& request : requests) {
    if (request.find('\n') != std::string::npos) throw JudgeError("a request to a service must be one line");
  }
  const std::string frame = encode(Request{
      .action = Action::call, .limits = limits, .pace = pace, .lines = {requests.begin(), requests.end()}});
  return checked(connection_->exchange(frame), requests.size());
}

void Jail::abort() noexcept {
  connection_->abort();
}

}  // namespace caddie::sandbox
