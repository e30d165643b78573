#include "reference/fire_escape/fire_escape.hpp"

namespace caddie::reference::fire_escape {

GridRules rules() {
  return {.symbols = {wheat, fire, player}, .counts = {{player, {1, 1}}}};
}

}  // namespace caddie::reference::fire_escape
