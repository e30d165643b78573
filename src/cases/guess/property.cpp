#include "cases/guess/property.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "cases/typed/parts.hpp"
#include "model/json.hpp"

namespace caddie::cases::guess {
namespace {

/// Luck explains what the examples would share this often.
constexpr double least_luck = 0.01;
/// What they would share this often is no sign of a promise.
constexpr double usual_luck = 0.15;

/// How many different values could have lacked a property.
double telling_values(const Site& site) {
  std::set<std::string> values;
  for (const Value& value : site.seen) {
    if (!site.is_sequence() || size_of(value) > 1) values.insert(to_json(value));
  }
  return static_cast<double>(values.size());
}

/// Nothing if the property is not to be assumed.
std::optional<Leave> leave_to_break(const Property& property, double values, const Context& context) {
  const bool is_said = context.wording.says(property.words);
  if (property.sort == Property::if_said && !is_said) return std::nullopt;
  if (context.rarer_share && property.sort != Property::form) {
    // What only the true examples have is the task, and the statement names it for that reason.
    if (*context.rarer_share == 0) return std::nullopt;
    // The task may also bring it about, so it is the examples of the other outcome that tell.
    values *= *context.rarer_share;
    if (!is_said && std::pow(property.luck, values) > usual_luck) return Leave::likely;
  }
  if (is_said || std::pow(property.luck, values) < least_luck) return Leave::none;
  return property.sort == Property::common ? Leave::likely : Leave::doubtful;
}

/// As in 0/0 and 0^0, that is often undefined where any one may be 0, and statements seldom say so plainly.
Assumption not_all_zeros() {
  const auto holds = [](const Value& inputs) {
    return std::ranges::count(*inputs.get<Parts>(), Value(0)) < size_of(inputs);
  };
  return {.step = {"only zeros", Leave::doubtful, Backing::none},
          .holds = holds,
          .repair = [](Value& inputs, Random&) { inputs.get<Parts>()->back() = 1; },
          .breach = [](Value& inputs, Random&) { std::ranges::fill(*inputs.get<Parts>(), Value(0)); },
          .phrase = "the inputs are not all 0"};
}

/// Whether the site is several integer inputs, for which the examples or the statement allow 0.
bool may_be_all_zeros(const Site& site, const Context& context) {
  const auto may_be_zero = [&](const Site& input) {
    return input.declared.kind == Kind::integer &&
           (std::ranges::count(input.seen, Value(0)) > 0 || context.wording.numbers().floor_under(1) == 0);
  };
  return site.path.empty() && site.inner.size() > 1 && std::ranges::all_of(site.inner, may_be_zero);
}

}  // namespace

void assume_properties(const Site& site, const Context& context, std::vector<Assumption>& assumptions) {
  const double values = telling_values(site);
  const auto assume = [&](const std::string& subject, std::vector<Property> properties) {
    for (Property& property : properties) {
      if (!std::ranges::all_of(site.seen, property.holds)) continue;
      const std::optional<Leave> leave = leave_to_break(property, values, context);
      if (!leave) continue;
      if (!property.breach)
        property.breach = [&site](Value& value, Random& random) { vary(value, site, random); };
      const bool is_blind = leave == Leave::doubtful && !context.wording.has_prose();
      assumptions.push_back({site.path,
                             {std::move(property.step), *leave, is_blind ? Backing::none : Backing::open},
                             std::move(property.holds),
                             std::move(property.repair),
                             std::move(property.breach),
                             property.phrase.empty() ? "" : subject + property.phrase});
    }
  };
  const std::string subject = site.name + " ";
  if (site.declared.kind == Kind::integer) assume(subject, integer_properties(site));
  if (site.is_sequence()) assume(subject, sequence_properties(site));
  if (site.declared.kind == Kind::string) assume(subject, text_properties(site, context.wording));
  if (!site.has_places()) return;
  if (Assumption some = not_all_zeros();
      may_be_all_zeros(site, context) && std::ranges::all_of(site.seen, some.holds))
    assumptions.push_back(std::move(some));
  for (const Site& first : site.inner) {
    for (const Site& second : site.inner) {
      if (&first != &second) assume("", pair_properties(first, second));
    }
  }
}

}  // namespace caddie::cases::guess
