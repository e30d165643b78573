#include "reference/common/flood.hpp"

#include <bit>
#include <cstring>

namespace caddie::reference {
namespace {

static_assert(std::endian::native == std::endian::little, "eight cells are read as one word");

constexpr std::uint64_t low_bits = 0x0101010101010101;
constexpr std::uint64_t seven_bits = 0x7F * low_bits;

std::uint64_t repeated(char symbol) {
  return low_bits * static_cast<unsigned char>(symbol);
}

/// 1 in each byte that is not 0.
std::uint64_t nonzero_bytes(std::uint64_t word) {
  return ((((word & seven_bits) + seven_bits) | word) >> 7) & low_bits;
}

/// Bit i says whether cell i of eight holds the symbol.
std::uint64_t matches(const char* cells, char symbol) {
  std::uint64_t word = 0;
  std::memcpy(&word, cells, sizeof word);
  return ((nonzero_bytes(word ^ repeated(symbol)) ^ low_bits) * 0x0102040810204080) >> 56;
}

/// Writes the symbol on cell i of eight if bit i is set.
void paint(char* cells, std::uint8_t bits, char symbol) {
  const std::uint64_t mask = nonzero_bytes((bits * low_bits) & 0x8040201008040201) * 0xFF;
  std::uint64_t word = 0;
  std::memcpy(&word, cells, sizeof word);
  word = (word & ~mask) | (repeated(symbol) & mask);
  std::memcpy(cells, &word, sizeof word);
}

}  // namespace

Flood::Flood(const Grid& grid, char passable)
    : columns_(grid.columns),
      stride_(grid.columns / side + 3),
      tiles_(static_cast<std::size_t>(grid.rows / side + 3) * stride_),
      stack_(tiles_.size()) {
  const int whole = columns_ / side;
  for (int row = 0; row < grid.rows; ++row) {
    const char* cells = grid.row(row).data();
    Tile* tiles = &tiles_[tile_of({row, 0})];
    for (int i = 0; i < whole; ++i)
      tiles[i].open |= matches(cells + i * side, passable) << (row % side * side);
    for (int column = whole * side; column < columns_; ++column) {
      if (cells[column] == passable) tiles[whole].open |= bit_of({row, column});
    }
  }
}

void Flood::start_at(Cell cell) {
  win(tile_of(cell), bit_of(cell));
}

void Flood::paint_row(int row, char* cells, char symbol) const {
  const int whole = columns_ / side;
  const Tile* tiles = &tiles_[tile_of({row, 0})];
  for (int i = 0; i < whole; ++i) {
    paint(cells + i * side, static_cast<std::uint8_t>(tiles[i].reached >> (row % side * side)), symbol);
  }
  for (int column = whole * side; column < columns_; ++column) {
    if (reached({row, column})) cells[column] = symbol;
  }
}

}  // namespace caddie::reference
