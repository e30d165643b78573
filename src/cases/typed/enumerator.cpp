#include "cases/typed/enumerator.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "cases/sequence.hpp"

namespace caddie::cases {
namespace {

constexpr std::int64_t max_radius = std::int64_t{1} << 24;
/// Stages end here: the grids of one size beyond it are too many, or too dull.
constexpr int max_extra_side = 64;

GridSize last_size(const GridRules& rules) {
  const GridSize least = smallest_sides(rules);
  return largest_sides(rules, {least.rows + max_extra_side, least.columns + max_extra_side});
}

}  // namespace

Enumerator::Enumerator(const Challenge& challenge) : challenge_(challenge) {
  if (!is_declared(challenge)) return;
  bounded_ = generated_bounds(challenge);
  if (challenge.sole_grid() != nullptr) {
    plan_sizes(bounded_.inputs[0].type.grid);
  } else {
    for (std::int64_t radius = 0; radius < max_radius; radius += 1 + radius / 8)
      stages_.push_back({{}, radius});
  }
  open_stage();
}

/// Sizes go by how many grids they have, weighed towards squares so that "up to n×n" is reached early.
void Enumerator::plan_sizes(const GridRules& rules) {
  const GridSize last = last_size(rules);
  std::vector<std::pair<double, GridSize>> costs;
  for (auto rows = static_cast<int>(rules.rows.min); rows <= last.rows; ++rows) {
    for (auto columns = static_cast<int>(rules.columns.min); columns <= last.columns; ++columns) {
      const std::optional<GridPlan> plan = plan_grid(rules, {rows, columns});
      if (!plan) continue;
      const auto open = [&](int side) { return std::max(1.0, side - 2.0 * rules.border_thickness); };
      const double aspect = open(std::max(rows, columns)) / open(std::min(rows, columns));
      costs.emplace_back(static_cast<double>(space_of(rules, *plan).size) * aspect * aspect, plan->size);
    }
  }
  std::stable_sort(costs.begin(), costs.end(),
                   [](const auto& left, const auto& right) { return left.first < right.first; });
  for (const auto& cost : costs) stages_.push_back({cost.second});
}

void Enumerator::open_stage() {
  next_ = 0;
  if (finished()) return;
  if (const GridRules* rules = challenge_.sole_grid()) {
    const std::optional<GridPlan> plan = plan_grid(*rules, stages_[stage_].size);
    space_ = plan ? space_of(*rules, *plan) : Space{};
    return;
  }
  for (const Count before = space_.size; !finished();) {
    space_ = space_of(narrowed(bounded_, stages_[stage_].radius).inputs);
    if (space_.size > before) return;
    // A radius that adds nothing was covered by the stage before.
    if (stage_ > 0) stages_[stage_ - 1].radius = stages_[stage_].radius;
    stages_.erase(stages_.begin() + static_cast<int>(stage_));
  }
}

std::vector<std::string> Enumerator::take(std::size_t count) {
  const GridRules* rules = challenge_.sole_grid();
  std::vector<std::string> inputs;
  for (; !finished() && inputs.size() < count && next_ < space_.size; ++next_) {
    const Value value = space_.at(next_);
    inputs.push_back(rules != nullptr ? render_grid(*value.get<Grid>(), rules->layout)
                                      : render_inputs(*value.get<Values>(), challenge_.inputs));
  }
  return inputs;
}

void Enumerator::settle(std::size_t valid) {
  if (finished()) return;
  stages_[stage_].valid += valid;
  if (next_ < space_.size) return;
  ++stage_;
  open_stage();
}

Coverage Enumerator::grid_coverage(const GridRules& rules) const {
  const auto longer_side = [](const Stage& stage) { return std::max(stage.size.rows, stage.size.columns); };
  int side = max_grid_side;
  for (std::size_t later = stage_; later < stages_.size(); ++later) {
    side = std::min(side, longer_side(stages_[later]) - 1);
  }
  Coverage covered;
  for (std::size_t done = 0; done < stage_; ++done) {
    if (longer_side(stages_[done]) <= side) covered.inputs += stages_[done].valid;
  }
  if (covered.inputs == 0) return {};
  const GridSize last = last_size(bounded_.inputs[0].type.grid);
  covered.whole = finished() && last.rows == rules.rows.max && last.columns == rules.columns.max;
  covered.description = fmt::format("every {} up to {}×{}", printable(challenge_.inputs[0].name),
                                    std::min(side, last.rows), std::min(side, last.columns));
  return covered;
}

Coverage Enumerator::coverage() const {
  if (stage_ == 0) return {};
  if (const GridRules* rules = challenge_.sole_grid()) return grid_coverage(*rules);
  const Stage& last = stages_[stage_ - 1];
  if (last.valid == 0) return {};
  const Confined covered = narrowed(bounded_, last.radius);
  std::vector<std::string> parts;
  for (const Input& input : covered.inputs)
    parts.push_back(printable(input.name) + ": " + describe(input.type));
  if (parts.size() == 1) return {"every " + describe(covered.inputs[0].type), last.valid, covered.whole};
  return {"every input of (" + join(parts, "; ") + ")", last.valid, covered.whole};
}

}  // namespace caddie::cases
