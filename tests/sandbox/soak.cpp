// sandbox_soak RUNS: mixes good and misbehaving runs on two workers, and fails on a wrong ending or a leak.

#include <fmt/core.h>
#include <sys/prctl.h>

#include <atomic>
#include <thread>

#include "catalogue.hpp"

namespace caddie::sandbox {
namespace {

using namespace std::chrono_literals;

struct Kind {
  std::string source;  ///< Given on stdin to the warm Python or, if it starts with a colon, to a shell.
  std::string ending;
  std::string out;
  Limits limits;
};

std::vector<Kind> quick_kinds() {
  return {
      {":;echo good", "exited 0", "good\n"},
      {":;ls -A; echo good | tee mark", "exited 0", "good\n"},
      {"print('good')", "exited 0", "good\n"},
      {"import os;print(os.listdir());open('mark','w')", "exited 0", "[]\n"},
      {"print('good');exit(3)", "exited 3", "good\n"},
      {"import os;os.abort()", "signalled 6", ""},
      {":;kill -KILL 0", "signalled 9", ""},
      {":;setsid sleep 40 >&- & echo good", "exited 0", "good\n"},
      {":;yes", "output_limit", "y\ny\n", {.output_bytes = 4}},
      {"while 1:0", "cpu_limit", "", {.cpu = 5ms}},
      {":;sleep 40 & sleep 40", "wall_limit", "", {.wall = 10ms}},
  };
}

class Soak {
 public:
  explicit Soak(long runs) : runs_(runs) {}

  void work() {
    const Interpreted python = Interpreted::python("exec(open(0).read())");
    for (int round = 0; started_ < runs_; ++round) {
      Interpreted program = python;
      program.spec.confined = round % 5 != 4;
      Jail jail(program.spec);
      for (long step = 0, run = 0; step < 1000 && (run = started_++) < runs_; ++step) {
        if (run % 100 == 99) {
          misbehave(programs_[run / 100 % programs_.size()], run % 200 == 99);
          continue;
        }
        const Kind& kind = kinds_[run % kinds_.size()];
        const Task task{kind.source};
        const Command command = kind.source[0] == ':' ? Command{{"/bin/sh"}} : program.command(true);
        const Outcome outcome = jail.run(command, {&task, 1}, kind.limits).at(0);
        expect(ending_of(outcome) == kind.ending && outcome.out == kind.out, kind.source, outcome);
      }
    }
  }

  long wrong() const { return wrong_; }

 private:
  void misbehave(const Misbehaver& program, bool warm) {
    const Interpreted guarded = bait_.prepare(program, true);
    const Outcome outcome =
        Jail(guarded.spec).run(guarded.command(warm), {&bait_.task(), 1}, program.limits(true)).at(0);
    expect(program.was_stopped(outcome), program.name, outcome);
  }

  void expect(bool right, const std::string& what, const Outcome& outcome) {
    if (right) return;
    ++wrong_;
    fmt::print("{}: {} {:.80} {:.200}\n", what, ending_of(outcome), outcome.out, outcome.error_tail);
  }

  long runs_;
  std::atomic<long> started_ = 0;
  std::atomic<long> wrong_ = 0;
  std::vector<Kind> kinds_ = quick_kinds();
  std::vector<Misbehaver> programs_ = catalogue();
  Bait bait_;
};

int soak(long runs) {
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  Soak soak(runs);
  const testing::Scratch temporary;
  ::setenv("TMPDIR", temporary.path().c_str(), 1);
  const std::size_t open_before = count_entries("/proc/self/fd");
  {
    const std::jthread other([&] { soak.work(); });
    soak.work();
  }
  const std::size_t processes = count_descendants();
  const std::size_t descriptors = count_entries("/proc/self/fd") - open_before;
  const std::size_t files = count_entries(temporary.path());
  fmt::print("{} runs: {} wrong endings; leaked {} processes, {} descriptors, {} temporary files\n", runs,
             soak.wrong(), processes, descriptors, files);
  return soak.wrong() == 0 && processes + descriptors + files == 0 ? 0 : 1;
}

}  // namespace
}  // namespace caddie::sandbox

int main(int count, char** words) {
  return caddie::sandbox::soak(count > 1 ? std::stol(words[1]) : 50000);
}
