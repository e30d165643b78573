#include "reference/hex_winner/hex_winner.hpp"

namespace caddie::reference::hex_winner {

GridRules rules() {
  return {.symbols = {empty, across, down}, .layout = Layout::indented};
}

}  // namespace caddie::reference::hex_winner
