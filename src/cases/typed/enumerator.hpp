#pragma once

#include <string>
#include <vector>

#include "cases/typed/confine.hpp"
#include "cases/typed/space.hpp"

namespace caddie::cases {

/// A set of inputs that was tried in full.
struct Coverage {
  std::string description;  ///< "every field up to 4×4"; empty for none.
  std::size_t inputs = 0;
  bool whole = false;  ///< The challenge has no other input.
};

/// Every input that a challenge's declarations allow, in stages from the smallest up. For one grid a stage is
/// a size. Otherwise it is all inputs within some radius of the simplest, and repeats the stage before.
class Enumerator {
 public:
  /// Gives nothing if the inputs are not declared. The challenge must outlive it.
  explicit Enumerator(const Challenge& challenge);

  bool finished() const { return stage_ == stages_.size(); }

  /// Up to `count` further inputs, all of one stage.
  std::vector<std::string> take(std::size_t count);

  /// Records that those last taken have been tried, and how many of them were valid.
  void settle(std::size_t valid);

  Coverage coverage() const;

 private:
  struct Stage {
    GridSize size;
    std::int64_t radius = 0;
    std::size_t valid = 0;
  };

  void plan_sizes(const GridRules& rules);
  void open_stage();
  Coverage grid_coverage(const GridRules& rules) const;

  const Challenge& challenge_;
  Confined bounded_;
  std::vector<Stage> stages_;
  std::size_t stage_ = 0;
  Space space_;
  Count next_ = 0;
};

}  // namespace caddie::cases
