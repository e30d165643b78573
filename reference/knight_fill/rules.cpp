#include "reference/knight_fill/knight_fill.hpp"

namespace caddie::reference::knight_fill {

GridRules rules() {
  const Range side{2 * border + 1, 1000};
  return {.symbols = {space, wall, start},
          .counts = {{start, {1, 1}}},
          .rows = side,
          .columns = side,
          .border_symbol = wall,
          .border_thickness = border};
}

}  // namespace caddie::reference::knight_fill
