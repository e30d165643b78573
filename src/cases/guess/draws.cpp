#include "cases/guess/draws.hpp"

#include <algorithm>
#include <array>

#include "cases/typed/exact.hpp"
#include "cases/typed/random_value.hpp"
#include "cases/typed/related.hpp"

namespace caddie::cases::guess {
namespace {

constexpr int tries_to_break = 12;
constexpr std::int64_t items_in_a_small_input = 12;

struct Power {
  int base = 0;
  unsigned exponent = 0;
  int offset = 0;
};

/// Where a count of digits or bits changes, and where a logarithm in floats falls just short.
constexpr std::array<Power, 14> notable_powers{{{10, 1, 0},
                                                {10, 3, 0},
                                                {3, 5, 0},
                                                {10, 2, 0},
                                                {2, 11, -1},
                                                {5, 3, 0},
                                                {2, 8, 0},
                                                {10, 2, -1},
                                                {2, 4, 0},
                                                {2, 8, -1},
                                                {10, 2, 1},
                                                {2, 10, 0},
                                                {10, 3, -1},
                                                {2, 5, -1}}};

void collect_sites(const Site& site, std::vector<const Site*>& sites) {
  for (const Site& inner : site.inner) {
    sites.push_back(&inner);
    if (inner.is_open()) collect_sites(inner, sites);
  }
}

/// An input in the making.
class Draft {
 public:
  Draft(const Guess& guess, Random& random) : guess_(guess), random_(random) {
    collect_sites(guess.root(), sites_);
    for (const Site& site : guess.root().inner) drawn_.push_back({site.name, site.drawn});
  }

  /// Both outcomes of a decision are as likely, and the shorter of two examples is taken.
  void start_from_example() {
    const auto& all = guess_.examples();
    const std::vector<Values>& examples = all[random_.between<std::size_t>(0, all.size() - 1)];
    Values values = random_.pick(examples);
    Values others = random_.pick(examples);
    if (render_inputs(others, drawn_).size() < render_inputs(values, drawn_).size())
      std::swap(values, others);
    inputs_ = std::move(values);
    do {
      if (random_.chance(1, 2)) {
        inputs_ = varied_values(random_, *inputs_.get<Values>(), others, drawn_);
      } else if (const Site* site = random_.pick(sites_); Value* value = any_at(site->path)) {
        vary(*value, *site, random_);
      }
    } while (random_.chance(1, 3));
  }

  /// Starts from an input that is like the examples, and mostly small.
  void start() {
    if (random_.chance(1, 3)) {
      start_from_example();
    } else {
      const Taste taste = random_.chance(2, 3) ? Taste::small : Taste::ordinary;
      inputs_ = random_values(random_, drawn_, taste, items_in_a_small_input);
    }
    if (auto like = finish()) inputs_ = std::move(*like);
  }

  /// Breaks one assumption that has that step, or all of them, since one may not be able to go alone.
  void take(const Step& step) {
    open_.push_back(step);
    std::vector<const Assumption*> assumptions;
    for (const Assumption& assumption : guess_.assumptions()) {
      if (assumption.step == step) assumptions.push_back(&assumption);
    }
    const bool is_everywhere = random_.chance(1, 3);
    if (!is_everywhere) assumptions = {random_.pick(assumptions)};
    // A list comes before its items.
    for (const Assumption* assumption : assumptions) {
      for (Value* value :
           is_everywhere ? values_at(inputs_, assumption->path) : std::vector{any_at(assumption->path)}) {
        for (int tries = 0; value != nullptr && tries < tries_to_break && assumption->holds(*value); ++tries)
          assumption->breach(*value, random_);
      }
    }
  }

  /// Whether there is an integer that may be made that large.
  bool put_power(std::size_t turn) {
    std::vector<const Site*> integers;
    std::ranges::copy_if(sites_, std::back_inserter(integers),
                         [](const Site* site) { return site->reach.is_integer(); });
    if (integers.empty()) return false;
    random_.shuffle(integers);
    const bool is_notable = turn < notable_powers.size();
    if (is_notable || random_.chance(1, 2))
      std::ranges::stable_sort(integers, std::greater(),
                               [](const Site* site) { return exact(site->drawn.max.value()); });
    const Site& site = *integers[0];
    const Power power = is_notable ? notable_powers[turn] : any_power(exact(site.reach));
    Integer number = pow(Integer(power.base), power.exponent) + power.offset;
    if (!is_notable && power.base == 10 && power.offset == 0) number *= random_.between(1, 12);
    if (number > exact(site.reach)) return false;
    if (exact(site.drawn.min.value()) < 0 && random_.chance(1, 4)) number = -number;

    // The ends of a list are where digits meet its brackets.
    const std::vector<Value*> values = values_at(inputs_, site.path);
    if (values.empty()) return false;
    for (Value* value : {values.back(), random_.chance(1, 2) ? values.front() : random_.pick(values)}) {
      if (is_notable || random_.chance(2, 3)) *value = to_value(number);
    }
    if (integers.size() > 1 && (is_notable || random_.chance(2, 3))) {
      if (Value* base = any_at(integers[1]->path)) *base = power.base;
    }
    open_.push_back({larger_number, Leave::likely});
    return true;
  }

  /// Makes a list of integers count up from their least, in any order, until they have another digit.
  void put_run() {
    const Site& site = *random_.pick(sites_);
    const bool has_integers = site.declared.kind == Kind::list && site.inner.size() == 1 &&
                              site.inner[0].reach.is_integer() && site.is_open();
    Value* list = has_integers ? any_at(site.path) : nullptr;
    if (list == nullptr) return;
    Parts items;
    const Integer least = exact(site.inner[0].drawn.min.value());
    for (int step = random_.between(10, 12); step >= 0; --step) items.push_back(to_value(least + step));
    random_.shuffle(items);
    *list = std::move(items);
  }

  void open(const Steps& steps) { open_.insert(open_.end(), steps.begin(), steps.end()); }

  std::optional<Values> finish() { return guess_.repaired(*inputs_.get<Values>(), open_, random_); }

 private:
  Value* any_at(const Path& path) {
    const std::vector<Value*> values = values_at(inputs_, path);
    return values.empty() ? nullptr : random_.pick(values);
  }

  Power any_power(const Integer& reach) {
    Power power{random_.pick(std::array{2, 2, 2, 10, 10, 10, 3, 3, 4, 5, 6, 7, 8, 9})};
    unsigned most = 1;
    while (pow(Integer(power.base), most + 1) <= reach) ++most;
    power.exponent = random_.between(1U, most);
    power.offset = random_.pick(std::array{0, 0, -1, 1});
    return power;
  }

  const Guess& guess_;
  Random& random_;
  std::vector<const Site*> sites_;
  std::vector<Input> drawn_;
  Value inputs_;
  Steps open_;
};

}  // namespace

std::optional<Values> draw_varied(const Guess& guess, Random& random) {
  Draft draft(guess, random);
  draft.start_from_example();
  return draft.finish();
}

std::optional<Values> draw_power(const Guess& guess, Random& random, std::size_t turn) {
  Draft draft(guess, random);
  draft.start();
  return draft.put_power(turn) ? draft.finish() : std::nullopt;
}

std::optional<Values> draw_beyond(const Guess& guess, Random& random, std::size_t turn) {
  const Steps steps = guess.steps(Leave::likely);
  if (steps.empty()) return std::nullopt;
  const Step& step = steps[turn % steps.size()];
  Draft draft(guess, random);
  // An example that grows by itself often keeps its outcome, as 777 does in becoming 7777.
  if (turn / steps.size() % 3 == 2) {
    draft.start_from_example();
    draft.open({step});
    return draft.finish();
  }
  draft.start();
  if (turn / steps.size() % 6 == 1) {
    draft.put_run();
    draft.open(steps);
  }
  draft.take(step);
  if (auto values = draft.finish(); values && !guess.steps_of(*values).empty()) return values;
  // One step may force another, as a longer permutation has a larger number.
  draft.open(steps);
  return draft.finish();
}

std::optional<Values> draw_edge(const Guess& guess, Random& random, std::size_t turn) {
  const Steps steps = guess.steps(Leave::doubtful);
  if (steps.empty()) return std::nullopt;
  const Step& step = steps[turn % steps.size()];
  Draft draft(guess, random);
  draft.start();
  draft.take(step);
  const std::size_t round = turn / steps.size();
  if (const Steps likely = guess.steps(Leave::likely); round % 2 == 1 && !likely.empty()) {
    if (round % 4 == 3 || !draft.put_power(round / 4)) draft.take(random.pick(likely));
  }
  if (auto values = draft.finish(); values && std::ranges::count(guess.steps_of(*values), step) > 0)
    return values;
  // One step may force another, as 0 does where the examples happen to be odd.
  draft.open(steps);
  return draft.finish();
}

}  // namespace caddie::cases::guess
