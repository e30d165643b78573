#include "reference/hex_winner/hex_winner.hpp"

namespace caddie::hex_winner {

GridRules rules() {
  return {.symbols = {empty, across, down}, .layout = Layout::indented};
}

}  // namespace caddie::hex_winner
