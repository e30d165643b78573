#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "reference/common/cell.hpp"

namespace caddie::reference {

/// A flood fill over the cells that hold one symbol. Each 8×8 tile is one word, so a step moves up to 64
/// cells at once. Every step wins at least one cell, so the time is linear even in a winding corridor.
class Flood {
 public:
  Flood(const Grid& grid, char passable);

  /// Does nothing unless the cell is passable.
  void start_at(Cell cell);

  /// Reaches all that can be reached. `Steps` is an array of Cell, none longer than a tile.
  template <const auto& Steps>
  void spread() {
    while (stacked_ > 0) {
      const int index = stack_[--stacked_];
      Tile& tile = tiles_[index];
      Bits won = std::exchange(tile.waiting, 0);
      Bits open = tile.open;
      for (Bits front = won; front != 0; won |= front) {
        front = landings<Steps, 0, 0>(front) & open;
        open ^= front;
      }
      tile.open = open;
      tile.reached |= won;
      spill<Steps>(index, won, std::integer_sequence<int, 0, 1, 2, 3, 5, 6, 7, 8>());
    }
  }

  bool reached(Cell cell) const { return (tiles_[tile_of(cell)].reached & bit_of(cell)) != 0; }

  /// Writes the symbol on every reached cell of a row, which starts at `cells`.
  void paint_row(int row, char* cells, char symbol) const;

 private:
  using Bits = std::uint64_t;  ///< A byte a row, and the lowest bit is the top left.
  static constexpr int side = 8;
  static constexpr Bits first_column = 0x0101010101010101;

  struct Tile {
    Bits open = 0;     ///< Passable, and not yet won.
    Bits waiting = 0;  ///< Won, and not yet stepped from.
    Bits reached = 0;
  };

  /// Cells that leave the tile are dropped.
  template <int Down, int Right>
  static Bits shifted(Bits bits) {
    if constexpr (Down <= -side || Down >= side || Right <= -side || Right >= side) {
      return 0;
    } else {
      constexpr Bits staying = first_column * (Right >= 0 ? 0xFF >> Right : (0xFF << -Right) & 0xFF);
      constexpr int distance = Down * side + Right;
      if constexpr (distance >= 0) {
        return (bits & staying) << distance;
      } else {
        return (bits & staying) >> -distance;
      }
    }
  }

  /// Where one step from `bits` lands in the tile that lies `Down` and `Right` tiles away.
  template <const auto& Steps, int Down, int Right, std::size_t First = 0>
  [[gnu::always_inline]] static Bits landings(Bits bits) {
    if constexpr (First == Steps.size()) {
      return 0;
    } else {
      return shifted<Steps[First].row - Down * side, Steps[First].column - Right * side>(bits) |
             landings<Steps, Down, Right, First + 1>(bits);
    }
  }

  /// Steps into other tiles. `Place` numbers the 3×3 block around `index`.
  template <const auto& Steps, int... Place>
  void spill(int index, Bits bits, std::integer_sequence<int, Place...>) {
    (win(index + (Place / 3 - 1) * stride_ + Place % 3 - 1,
         landings<Steps, Place / 3 - 1, Place % 3 - 1>(bits)),
     ...);
  }

  /// Has no branch, since in a maze none could be predicted.
  [[gnu::always_inline]] void win(int index, Bits bits) {
    Tile& tile = tiles_[index];
    bits &= tile.open;
    stack_[stacked_] = index;
    stacked_ += static_cast<int>(bits != 0) & static_cast<int>(tile.waiting == 0);
    tile.open ^= bits;
    tile.waiting |= bits;
  }

  int tile_of(Cell cell) const { return (cell.row / side + 1) * stride_ + cell.column / side + 1; }
  static Bits bit_of(Cell cell) { return Bits{1} << (cell.row % side * side + cell.column % side); }

  int columns_;
  int stride_;
  std::vector<Tile> tiles_;  ///< With a ring of empty tiles, so that no step needs a bounds check.
  std::vector<int> stack_;   ///< The first `stacked_` are the tiles that have cells waiting.
  std::size_t stacked_ = 0;
};

}  // namespace caddie::reference
