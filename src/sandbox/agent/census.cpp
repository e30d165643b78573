#include "sandbox/agent/census.hpp"

#include <dirent.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <ctime>
#include <memory>
#include <unordered_set>

#include "sandbox/system.hpp"

namespace caddie::sandbox {
namespace {

using std::chrono::microseconds;

std::string thread_path(pid_t process, pid_t thread, std::string_view name) {
  return "/proc/" + std::to_string(process) + "/task/" + std::to_string(thread) + "/" + std::string(name);
}

/// The fields of a stat file that follow the name, which may itself hold anything.
std::string_view after_name(std::string_view stat) {
  const std::size_t end = stat.rfind(") ");
  return end == std::string_view::npos ? std::string_view() : stat.substr(end + 2);
}

microseconds reaped_cpu(std::string_view fields) {
  // cutime and cstime are fields 16 and 17 in proc(5), where the state is field 3.
  for (int field = 3; field < 16; ++field) fields.remove_prefix(fields.find(' ') + 1);
  static const long ticks_a_second = ::sysconf(_SC_CLK_TCK);
  return microseconds((number_after(fields, "") + number_after(fields, " ")) * 1'000'000 / ticks_a_second);
}

void inspect(Member& member, const std::vector<int>& threads) {
  for (const pid_t thread : threads) {
    const std::string stat = read_proc(thread_path(member.id, thread, "stat"));
    const std::string_view fields = after_name(stat);
    if (fields.empty()) continue;
    member.reaped_cpu = reaped_cpu(fields);
    if (member.thread == 0 && fields[0] != 'Z' && fields[0] != 'X') member.thread = thread;
    member.busy = fields[0] == 'R' || fields[0] == 'D';
    if (member.busy) break;
  }
  member.own_cpu = cpu_time_of(member.id);
}

}  // namespace

std::string Member::path(std::string_view name) const {
  return thread_path(id, thread, name);
}

// A parent is read before its children, so a child that is reaped meanwhile is missed, never counted twice.
std::vector<Member> take_census(pid_t init, pid_t interpreter) {
  const pid_t agent = ::getpid();
  std::vector<Member> queue{{.id = agent}};
  std::unordered_set<pid_t> seen;
  std::vector<Member> members;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    Member member = queue[next];
    const bool ours = member.id == agent || member.id == init || member.id == interpreter;
    const std::vector<int> threads =
        ours ? std::vector{member.id} : numbered_entries("/proc/" + std::to_string(member.id) + "/task");
    if (!ours) {
      inspect(member, threads);
      members.push_back(member);
    }
    for (const pid_t thread : threads) {
      const std::string children = read_proc(thread_path(member.id, thread, "children"));
      char* rest = const_cast<char*>(children.c_str());
      while (const auto child = static_cast<pid_t>(std::strtol(rest, &rest, 10))) {
        if (seen.insert(child).second) queue.push_back({.id = child, .parent = member.id});
      }
    }
  }
  return members;
}

microseconds cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &time) != 0) return {};
  return microseconds(time.tv_sec * 1'000'000 + time.tv_nsec / 1000);
}

std::vector<int> numbered_entries(const std::string& folder) {
  std::vector<int> numbers;
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
  while (const dirent* entry = listing ? ::readdir(listing.get()) : nullptr) {
    if (entry->d_name[0] != '.') numbers.push_back(static_cast<int>(number_after(entry->d_name, "")));
  }
  return numbers;
}

std::size_t number_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) return 0;
  const std::size_t digits = std::min(text.find_first_not_of(" \t", at + label.size()), text.size());
  std::size_t number = 0;
  std::from_chars(text.data() + digits, text.data() + text.size(), number);
  return number;
}

}  // namespace caddie::sandbox
