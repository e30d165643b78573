#include "model/outcomes.hpp"

namespace caddie::inline model {

std::vector<std::string> outcomes_of(const Challenge& challenge) {
  const Type& type = challenge.output;
  const bool plain_boolean = type.kind == Kind::boolean && type.values.empty();
  std::vector<std::string> outcomes;
  for (const Value& value : plain_boolean ? Value::List{false, true} : type.values) {
    outcomes.push_back(render_output(value, type));
  }
  return outcomes;
}

}  // namespace caddie::inline model
