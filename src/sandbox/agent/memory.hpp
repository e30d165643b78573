#pragma once

#include <cstddef>
#include <vector>

#include "sandbox/agent/census.hpp"

namespace caddie::sandbox {

/// Resident memory from the kernel's counters, which are cheap to read. Shared memory is left out: it is
/// counted where it is kept.
struct Resident {
  std::size_t sum = 0;         ///< Counts a page once for each process that has it.
  std::size_t largest = 0;     ///< Of one process, now.
  std::size_t high_water = 0;  ///< Of one process, ever.
};

Resident resident_memory(const std::vector<Member>& members);

/// Counts a page once, however many forks share it. Takes time in proportion to the memory.
std::size_t proportional_memory(const std::vector<Member>& members);

/// The most that the kernel may hold for the processes in pipes, sockets and shared anonymous mappings.
std::size_t kernel_memory(const std::vector<Member>& members);

}  // namespace caddie::sandbox
