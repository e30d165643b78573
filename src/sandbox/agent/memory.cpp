#include "sandbox/agent/memory.hpp"

#include <linux/kcmp.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <set>

#include "sandbox/system.hpp"

namespace caddie::sandbox {
namespace {

constexpr std::size_t kibibyte = 1024;
// Default capacities. A socket's cannot be raised, because the filter has no setsockopt.
constexpr std::size_t pipe_bytes = 64 * kibibyte;
constexpr std::size_t socket_bytes = 256 * kibibyte;

/// False for a zombie, and for a child between vfork and exec, whose memory is its parent's.
bool has_own_memory(const Member& member) {
  return member.thread != 0 && ::syscall(SYS_kcmp, member.thread, member.parent, KCMP_VM, 0, 0) != 0;
}

std::size_t bytes_at(std::string_view text, std::string_view label) {
  return number_after(text, label) * kibibyte;
}

/// Notes how far each shared anonymous object is mapped. Its pages stay when no process has them resident.
void note_shared_mappings(const Member& member, std::map<std::size_t, std::size_t>& extents) {
  const std::string maps = read_proc(member.path("maps"));
  for (std::size_t start = 0, end = 0; (end = maps.find('\n', start)) != std::string::npos; start = end + 1) {
    const std::string_view line(maps.data() + start, end - start);
    if (!line.ends_with(" /dev/zero (deleted)") && line.find(" [anon_shmem:") == std::string_view::npos)
      continue;
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t offset = 0;
    std::size_t inode = 0;
    if (std::sscanf(std::string(line).c_str(), "%zx-%zx %*s %zx %*s %zu", &from, &to, &offset, &inode) == 4) {
      extents[inode] = std::max(extents[inode], offset + to - from);
    }
  }
}

}  // namespace

// Labels begin with a newline, which a process cannot put in its own name.
Resident resident_memory(const std::vector<Member>& members) {
  Resident resident;
  for (const Member& member : members) {
    if (!has_own_memory(member)) continue;
    const std::string status = read_proc(member.path("status"));
    std::size_t bytes = 0;
    for (const char* label : {"\nRssAnon:", "\nRssFile:", "\nVmSwap:", "\nVmPTE:"})
      bytes += bytes_at(status, label);
    resident.sum += bytes;
    resident.largest = std::max(resident.largest, bytes);
    resident.high_water = std::max(resident.high_water, bytes_at(status, "\nVmHWM:"));
  }
  return resident;
}

std::size_t proportional_memory(const std::vector<Member>& members) {
  std::size_t bytes = 0;
  for (const Member& member : members) {
    if (!has_own_memory(member)) continue;
    const std::string rollup = read_proc(member.path("smaps_rollup"));
    for (const char* label : {"\nPss_Anon:", "\nPss_File:", "\nSwapPss:"}) bytes += bytes_at(rollup, label);
    bytes += bytes_at(read_proc(member.path("status")), "\nVmPTE:");
  }
  return bytes;
}

std::size_t kernel_memory(const std::vector<Member>& members) {
  std::map<std::size_t, std::size_t> extents;
  std::set<ino_t> pipes;
  std::set<ino_t> sockets;
  std::size_t bytes = 0;
  for (const Member& member : members) {
    if (member.thread == 0) continue;
    note_shared_mappings(member, extents);
    const std::string folder = member.path("fd/");
    const std::vector<int> descriptors = numbered_entries(folder);
    // A process that made itself undumpable hides them, so the worst is assumed. One that is exiting hides
    // them too, and has no memory left.
    if (descriptors.empty() && ::access(folder.c_str(), R_OK) != 0) {
      const std::string status = read_proc(member.path("status"));
      if (bytes_at(status, "\nVmRSS:") > 0) bytes += number_after(status, "\nFDSize:") * socket_bytes;
    }
    for (const int descriptor : descriptors) {
      struct stat status {};
      if (::stat((folder + std::to_string(descriptor)).c_str(), &status) != 0) continue;
      if (S_ISFIFO(status.st_mode)) pipes.insert(status.st_ino);
      if (S_ISSOCK(status.st_mode)) sockets.insert(status.st_ino);
    }
  }
  for (const auto& [inode, extent] : extents) bytes += extent;
  return bytes + pipes.size() * pipe_bytes + sockets.size() * socket_bytes;
}

}  // namespace caddie::sandbox
