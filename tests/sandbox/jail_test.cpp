#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <thread>

#include "base/files.hpp"
#include "sandbox/descriptor.hpp"
#include "sandbox/protocol.hpp"
#include "support.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::sandbox {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using namespace caddie::testing;

template <typename Action>
std::string fault(Action action) {
  try {
    action();
  } catch (const JudgeError& error) {
    return error.what();
  }
  return "(no fault)";
}

class Running : public ::testing::TestWithParam<bool> {
 protected:
  Jail jail_{{.confined = GetParam(),
              .environment = {"LANG=C", "DATA={box}/deep/data"},
              .files = {{"deep/data", "boxed"}, {"garbage", "no program", true}}}};
};

TEST_P(Running, TellsWhetherAnyOfTheInputWasRead) {
  const auto is_unread = [&](const std::string& script, const std::string& input) {
    const Task task{input};
    return jail_.run({{"/bin/bash", "-c", script}}, {&task, 1}, {}).at(0).left_input_unread;
  };
  EXPECT_TRUE(is_unread("exit 1", "ab"));
  EXPECT_FALSE(is_unread("read -rn1", "ab"));
  EXPECT_FALSE(is_unread("cat /dev/stdin", "ab"));
  EXPECT_FALSE(is_unread("cat", ""));
}

TEST_P(Running, GivesEachScriptItsEndingAndOutput) {
  struct Row {
    std::string script, input, ending, out;
  };
  const std::string large(3 * mebibyte, 'x');
  const std::vector<Row> rows{
      {"cat", std::string("\0\xff\r\n", 4), "exited 0", std::string("\0\xff\r\n", 4)},
      {"read -r a; cat /dev/stdin >/dev/stdout", "a\nb\n", "exited 0", "b\n"},
      {"cat /dev/fd/0 <(echo b) $DATA; echo $LANG", "a", "exited 0", "ab\nboxedC\n"},
      {"echo never reads", large, "exited 0", "never reads\n"},
      {"dd bs=9M count=1 status=none | wc -c", large, "exited 0", "3145728\n"},
      {"dd bs=9M count=1 status=none | wc -c", large.substr(0, 1001000), "exited 0", "1001000\n"},
      {"cat", large.substr(0, mebibyte), "exited 0", large.substr(0, mebibyte)},
      {"cat", large.substr(0, mebibyte + 1), "output_limit", large.substr(0, mebibyte)},
      {"tr '\\0' x </dev/zero", "", "output_limit", large.substr(0, mebibyte)},
      {"ls -A; [ $PWD = $HOME ]; touch mark; exit 3", "", "exited 3", ""},
      {"ls -A; ls /proc/self/fd", "", "exited 0", "0\n1\n2\n3\n"},
      {"kill -TERM $$", "", "signalled 15", ""},
      {"kill -ABRT 0", "", "signalled 6", ""},
      {"kill -STOP $$", "", "wall_limit", ""},
      {"echo right; exec >&- 2>&-; sleep 40", "", "wall_limit", "right\n"},
      {"echo a > >(tr a b)", "", "exited 0", "b\n"},
      {"echo right; sleep 40 &", "", "exited 0", "right\n"},
      {"mkdir -p a/b; chmod 0 a/b a .", "", "exited 0", ""},
      {"for _ in {1..40}; do (: &); sleep .001; done; ls -A", "", "exited 0", ""},
  };
  for (const Row& row : rows) {
    const Limits limits{.wall = row.ending == "wall_limit" ? 200ms : 30s};
    const Outcome outcome = jail_.run(shell(), std::array{script(row.script, row.input)}, limits).at(0);
    EXPECT_EQ(ending_of(outcome), row.ending) << row.script << "\n" << outcome.error_tail;
    EXPECT_TRUE(outcome.out == row.out) << row.script << "\n" << outcome.out.substr(0, 200);
  }
}

TEST_P(Running, LeavesOutTheRestOnceABatchHasHadItsTime) {
  const auto outcomes = jail_.run(shell(), std::vector(50, script("sleep .2")), {.batch = 300ms});
  EXPECT_LT(outcomes.size(), 50U);
  EXPECT_GT(outcomes.at(0).idle, 0ms);
  EXPECT_EQ(ending_of(outcomes.back()), "exited 0");
}

TEST_P(Running, KeepsTheTailOfAFloodOnStderr) {
  const Outcome outcome = run_script(jail_, "head -c 20M /dev/zero >&2; echo last >&2; echo right");
  EXPECT_EQ(outcome.out, "right\n");
  EXPECT_LE(outcome.error_tail.size(), 8192U);
  EXPECT_TRUE(outcome.error_tail.ends_with("last\n"));
}

TEST_P(Running, StopsABatchAfterALimitOrManyMebibytes) {
  const std::array tasks{script("exit 1"), script("while :; do :; done"), script("true")};
  const std::vector<Outcome> outcomes = jail_.run(shell(), tasks, {.cpu = 200ms});
  ASSERT_EQ(outcomes.size(), 2U);
  EXPECT_EQ(ending_of(outcomes[1]), "cpu_limit");
  EXPECT_GE(outcomes[1].cpu, 200ms);
  EXPECT_EQ(jail_.run(shell(), std::vector(40, script("head -c 1M /dev/zero")), {}).size(), 16U);
}

TEST_P(Running, KeepsALongBatchInOrder) {
  std::vector<Task> tasks(60);
  for (std::size_t index = 0; index < tasks.size(); ++index) tasks[index].input.assign(index * 997, 'x');
  const std::vector<Outcome> outcomes = jail_.run({{"/bin/cat"}}, tasks, {});
  ASSERT_EQ(outcomes.size(), tasks.size());
  for (std::size_t index = 0; index < tasks.size(); ++index)
    EXPECT_EQ(outcomes[index].out.size(), index * 997);
}

TEST_P(Running, CollectsRegularFilesWithinABound) {
  const auto collect = [&](const std::string& text) {
    const Task task{"", {text}, {{"in/source", "given"}}};
    return jail_.run({shell().argv, false, true}, {&task, 1}, {}).at(0);
  };
  const Outcome made = collect(
      "mkdir out/d; cp in/source out/d/a; chmod +x out/d/a; head -c 50M /dev/zero >out/large;"
      "ln -s $DATA out/link; ln -s ../in out/folder; mkfifo out/pipe");
  ASSERT_EQ(made.files.size(), 2U) << made.error_tail;
  EXPECT_EQ(made.files[0].name + " " + made.files[0].content, "d/a given");
  EXPECT_TRUE(made.files[0].executable);
  EXPECT_EQ(made.files[1].content.size(), 50 * mebibyte);
  EXPECT_TRUE(collect("rmdir out; ln -s in out").files.empty());
  EXPECT_EQ(ending_of(collect("truncate -s 1G out/hole")), "output_limit");
  // What the agent has held is not charged to a later program.
  EXPECT_LT(run_script(jail_, "true").peak_memory_bytes, 16 * mebibyte);
}

TEST_P(Running, TellsTheJudgesFaultsFromAProgramsOwn) {
  EXPECT_EQ(ending_of(jail_.run({{"{box}/garbage"}}, std::array{Task{}}, {}).at(0)), "exited 126");
  EXPECT_EQ(ending_of(run_script(jail_, std::string(mebibyte, ':'))), "exited 126");
  EXPECT_THAT(fault([&] { jail_.run({{"/usr/bin/no-such-tool"}}, std::array{Task{}}, {}); }),
              HasSubstr("cannot run /usr/bin/no-such-tool"));
  EXPECT_THAT(fault([&] { run_script(jail_, "true"); }), HasSubstr("no-such-tool"));
  EXPECT_THAT(fault([] {
                Jail({.confined = GetParam(), .files = {{"../out", ""}}});
              }),
              HasSubstr("leaves its folder"));
}

INSTANTIATE_TEST_SUITE_P(ConfinedOrNot, Running, ::testing::Bool());

TEST(Jail, InheritsNothingFromItsCaller) {
  const Descriptor leaky(::open("/dev/null", O_RDONLY));
  ::setenv("CALLERS_SECRET", "1", 1);
  const auto handler = std::signal(SIGPIPE, SIG_IGN);
  const mode_t mask = ::umask(077);
  Jail jail({.files = {{"a/b", "readable\n"}}});
  ::umask(mask);
  std::signal(SIGPIPE, handler);
  EXPECT_EQ(run_script(jail,
                       "cat /box/a/b; umask; id -u; env | grep -c SECRET; ls /proc/self/fd | wc -l;"
                       "grep -E '^(Sig[BI]|Cap[PEA])' /proc/self/status | grep -cv '0\\{16\\}'")
                .out,
            "readable\n0022\n65534\n0\n4\n0\n");
  rlimit stack{};
  ::getrlimit(RLIMIT_STACK, &stack);
  EXPECT_EQ(std::stoul(run_script(jail, "ulimit -s").out), std::min<rlim_t>(stack.rlim_max >> 10, 262144));
}

TEST(Jail, GivesEachTaskItsOwnSharedMemoryAndProcesses) {
  Jail jail({});
  const Task task = script("cat /dev/shm/mark; echo x >/dev/shm/mark && echo $$");
  for (const Outcome& outcome : jail.run(shell(), std::array{task, task}, {})) EXPECT_EQ(outcome.out, "2\n");
}

TEST(Jail, ShowsATaskNoTraceOfTheOneBefore) {
  const Interpreted program = Interpreted::python("import os,resource,signal,time\nexec(input())");
  CADDIE_REQUIRE(program.available(), "python3");
  const Task look{
      "s=os.stat('.');open('a','w');child=os.fork() or os._exit(0);"
      "print(os.getpid(),child,os.listdir(),os.stat('a').st_size,s.st_mode,s.st_mtime>9,s.st_atime>9,"
      "[n for n in os.listdir('/proc')if n.isdigit()],len([*open('/proc/self/mountinfo')]),"
      "[l.split()[1].split('/')[0]for l in open('/proc/self/status')if l[:4]=='SigQ'],os.getpriority(0,1),"
      "os.sched_getaffinity(0))"};
  Jail jail(program.spec);
  for (const bool warm : {false, true}) {
    const Outcome first = jail.run(program.command(warm), {&look, 1}, {}).at(0);
    ASSERT_THAT(first.out, HasSubstr("2 3 ['a'] 0")) << first.error_tail;
    for (const char* deed :
         {"0", "open('b','w')", "os.chmod('.',0o700)", "os.utime('.',(1,1))",
          "[os.fork()or os._exit(0)for _ in'abc']", "os.fork()or[os.setsid(),os.close(1),time.sleep(40)]",
          "[os.kill(1,n)for n in range(1,65)]", "os.setpriority(0,1,7)"}) {
      const auto outcomes = jail.run(program.command(warm), std::array{Task{deed}, look}, {});
      EXPECT_EQ(outcomes.at(1).out, first.out) << deed;
    }
  }
}

TEST(Jail, RenewsAScratchFolderThatHeldAFile) {
  Jail jail({});
  const Task number = script("touch a; stat -c %i a");
  const auto outcomes = jail.run(shell(), std::array{number, script("touch a b; rm a b"), number}, {});
  EXPECT_EQ(outcomes.at(2).out, outcomes.at(0).out);
}

TEST(Jail, KeepsAProgramFromTheLimitsOfItsInit) {
  Jail jail({});
  EXPECT_EQ(run_script(jail, "for p in 1 $$; do prlimit -p $p --locks=7 && echo $p; done").out, "2\n");
}

TEST(Jail, ShowsAToolchainUnderAPrivateFolder) {
  const Scratch home;
  home.write("build/bin/tool", "#!/bin/sh\necho works\n");
  home.write("build/private", "secret");
  home.write("build/corpus/case", "secret");
  home.write("build/corpus/library/part", "part\n");
  for (const auto& entry : fs::recursive_directory_iterator(home.path())) {
    fs::permissions(entry.path(), fs::perms::all);
  }
  fs::permissions(home.path(), fs::perms::owner_all);
  fs::create_symlink("build", home / "link");
  Jail jail({.readable = {home / "link/", home / "missing", home / "build/corpus/library"},
             .hidden = {home.path(), home / "link/private", home / "build/corpus", "/bin"},
             .environment = {"KIT=" + home / "link"}});
  EXPECT_EQ(run_script(jail, "cd $KIT; bin/tool; cat private corpus/case corpus/library/part").out,
            "works\npart\n");
}

TEST(Jail, AllowsExactlyItsNumberOfProcesses) {
  const Interpreted program = Interpreted::python(
      "import os,time\nn=1\ntry:\n while n<300:\n  if not os.fork():time.sleep(40);os._exit(0)\n  n+=1\n"
      "except OSError:print(n)");
  CADDIE_REQUIRE(program.available(), "python3");
  Jail jail(program.spec);
  for (const bool warm : {false, true}) {
    EXPECT_EQ(jail.run(program.command(warm), std::array{Task{}}, {.processes = 20}).at(0).out, "20\n");
  }
}

TEST(Jail, CountsMemoryThatForksShareOnce) {
  const Interpreted program = Interpreted::python(
      "import os,subprocess,time\nheld=b'x'*(60<<20)\nfor _ in range(3):\n for n in range(6):\n"
      "  if not os.fork():time.sleep(.02*n);os._exit(0)\n for n in range(6):os.wait()\n"
      "for _ in range(60):subprocess.run('true')");
  CADDIE_REQUIRE(program.available(), "python3");
  const Outcome outcome =
      Jail(program.spec)
          .run(program.command(false), std::array{Task{}}, {.memory_bytes = 100 * mebibyte})
          .at(0);
  EXPECT_EQ(ending_of(outcome), "exited 0") << outcome.error_tail;
  EXPECT_GE(outcome.peak_memory_bytes, 60 * mebibyte);
}

TEST(Jail, CountsTheTimeOfAChildThatItKills) {
  const Interpreted program = Interpreted::python(
      "import os,time\nr,w=os.pipe()\nif os.fork():os.read(r,1);os._exit(0)\nos.close(1)\n"
      "while time.process_time()<.2:pass\nos.write(w,b'x');time.sleep(40)");
  CADDIE_REQUIRE(program.available(), "python3");
  EXPECT_GE(Jail(program.spec).run(program.command(true), std::array{Task{}}, {}).at(0).cpu, 200ms);
}

TEST(Jail, DoesNotCountWaitingForACore) {
  const Interpreted program = Interpreted::python("import time\nwhile time.process_time()<.1:pass");
  CADDIE_REQUIRE(program.available(), "python3");
  // Eight jails on one core take at least 800 ms, which is far past the limit.
  std::jthread([&] {
    cpu_set_t core{};
    CPU_SET(::sched_getcpu(), &core);
    ::sched_setaffinity(0, sizeof core, &core);
    std::vector<std::jthread> rivals(8);
    for (std::jthread& rival : rivals) {
      rival = std::jthread([&] {
        const auto outcomes =
            Jail(program.spec).run(program.command(false), std::array{Task{}}, {.wall = 300ms});
        EXPECT_EQ(ending_of(outcomes.at(0)), "exited 0");
      });
    }
  }).join();
}

TEST(Jail, OutlivesTheThreadThatMadeItAndLeaksNoDescriptor) {
  const std::size_t before = count_entries("/proc/self/fd");
  std::vector<std::unique_ptr<Jail>> jails(6);
  {
    std::vector<std::jthread> makers;
    makers.reserve(jails.size());
    for (auto& jail : jails) makers.emplace_back([&] { jail = std::make_unique<Jail>(JailSpec{}); });
  }
  for (auto& jail : jails) {
    EXPECT_EQ(run_script(*jail, "ls /proc/self/fd").out, "0\n1\n2\n3\n");
    jail.reset();
  }
  EXPECT_EQ(count_entries("/proc/self/fd"), before);
}

TEST(Jail, EndsWhenItIsAskedToStop) {
  std::stop_source source;
  Jail jail({.stop = source.get_token()});
  const std::jthread stopper([&] {
    std::this_thread::sleep_for(50ms);
    source.request_stop();
  });
  EXPECT_EQ(fault([&] { run_script(jail, "sleep 10"); }), "the sandbox was stopped");
  EXPECT_EQ(fault([&] { Jail({.stop = source.get_token()}); }), "the sandbox was stopped");
}

// A copy of a process with threads can wait for ever on a lock that one of them held.
TEST(Jail, StartsWithoutACopyOfItsCaller) {
  static int copies = 0;
  ASSERT_EQ(::pthread_atfork([] { ++copies; }, nullptr, nullptr), 0);
  Jail jail({});
  EXPECT_EQ(run_script(jail, "echo hi").out, "hi\n");
  EXPECT_EQ(copies, 0);
}

TEST(Jail, SaysHowToAllowNamespaces) {
  const Scratch folder;
  const std::string mock = "#!/bin/sh\necho 'bwrap: No permissions to create a new namespace' >&2\nexit 1\n";
  fs::permissions(folder.write("bwrap", mock), fs::perms::owner_all);
  const char* inherited = std::getenv("PATH");
  const std::string path = inherited != nullptr ? inherited : "";
  ::setenv("PATH", folder.path().c_str(), 1);
  EXPECT_THAT(fault([] { Jail({}); }), AllOf(HasSubstr("No permissions"), HasSubstr("AppArmor"),
                                             HasSubstr("Docker"), HasSubstr("--no-sandbox")));
  ::setenv("PATH", path.c_str(), 1);
}

TEST(Protocol, RoundTripsOutcomesAndRefusesDamage) {
  const Outcome outcome{Ending::signalled,          9,   "out", "error", "reply",
                        {{"a/b", "content", true}}, 7us, 6us,   8};
  const std::string frame = encode(std::vector{outcome});
  const std::string body = frame.substr(sizeof(FrameSize));
  EXPECT_EQ(encode(decode_outcomes(body)), frame);
  for (std::size_t size = 0; size < body.size(); ++size) {
    EXPECT_THROW(decode_outcomes(body.substr(0, size)), JudgeError);
  }
  EXPECT_THROW(decode_outcomes(body + "x"), JudgeError);
  EXPECT_THROW(decode_outcomes(std::string(64, '\xff')), JudgeError);
  for (const char* name : {"", "/a", "..", "a/../../b"}) {
    EXPECT_THROW(decode_outcomes(encode(std::vector{Outcome{.files = {{name}}}}).substr(sizeof(FrameSize))),
                 JudgeError);
  }
}

}  // namespace
}  // namespace caddie::sandbox
