// Each row also gives `copies`: its time as a multiple of copying the same text, timed in the same run.
#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>

#include "convention/compare.hpp"
#include "convention/reader.hpp"
#include "reference/builtins.hpp"

namespace {

using namespace caddie;
using Clock = std::chrono::steady_clock;

void add(const std::string& name, const std::string& text, const std::function<void()>& work) {
  const auto measure = [text, work](benchmark::State& state) {
    constexpr int copies = 100;
    std::string copy = text;
    const auto before_copies = Clock::now();
    for (int i = 0; i < copies; ++i) benchmark::DoNotOptimize(copy.assign(text));
    const auto before_work = Clock::now();
    while (state.KeepRunning()) work();
    const std::chrono::duration<double> each = (Clock::now() - before_work) / state.iterations();
    state.counters["copies"] = each / ((before_work - before_copies) / copies);
  };
  benchmark::RegisterBenchmark(name.c_str(), measure)->Unit(benchmark::kMicrosecond)->MinTime(0.1);
}

void add_comparisons(const std::string& expected, const std::string& symbols) {
  const Observation seen{.out = replace_all(expected, "\n", " \r\n")};
  add("compare/text", expected, [=] { benchmark::DoNotOptimize(outputs_match({}, {}, expected, seen.out)); });
  add("compare/renamed-grid", expected, [=] {
    const Challenge challenge{.output = {.kind = Kind::grid, .grid = {symbols}},
                              .freedoms = {.output_symbols = true}};
    const Checker none;
    const View view(challenge, {});
    const Dialect dialect;
    Reader reader(view, dialect, {Channel::standard_output}, none);
    benchmark::DoNotOptimize(reader.assess({.output = expected}, seen));
  });
}

}  // namespace

int main(int argc, char** argv) {
  for (const auto& builtin : reference::builtins()) {
    for (const auto& strategy : builtin.strategies) {
      Random random(1);
      const Grid grid = strategy.make(random, {1000, 1000});
      add(std::string("solve/").append(builtin.id).append("/").append(strategy.name), grid.cells,
          [&builtin, grid] { benchmark::DoNotOptimize(builtin.solve(grid)); });
    }
  }
  Random random(1);
  const Builtin& first = reference::builtins().front();
  add_comparisons(render_grid(first.strategies.front().make(random, {1000, 1000})), first.rules.symbols);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
