#include <cstdint>
#include <cstdlib>

#include "reference/builtins.hpp"

/// Text is refused, or is a valid grid that survives being written and on which solver and oracle agree.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace caddie;
  for (const auto& builtin : reference::builtins()) {
    Grid grid;
    try {
      grid = parse_grid({reinterpret_cast<const char*>(data), size}, builtin.rules);
    } catch (const InputError&) {
      continue;
    }
    if (grid_fault(grid, builtin.rules)) std::abort();
    if (parse_grid(render_grid(grid, builtin.rules.layout), builtin.rules) != grid) std::abort();
    if (builtin.solve(grid) != builtin.oracle(grid)) std::abort();
  }
  return 0;
}
