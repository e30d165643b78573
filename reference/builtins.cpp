#include "reference/builtins.hpp"

#include "reference/fire_escape/fire_escape.hpp"
#include "reference/hex_winner/hex_winner.hpp"
#include "reference/knight_fill/knight_fill.hpp"

namespace caddie::reference {

const std::vector<Builtin>& builtins() {
  static const std::vector<Builtin> all{
      {"fire-escape", fire_escape::rules(), fire_escape::solve, fire_escape::oracle,
       fire_escape::strategies()},
      {"hex-winner", hex_winner::rules(), hex_winner::solve, hex_winner::oracle, hex_winner::strategies()},
      {"knight-fill", knight_fill::rules(), knight_fill::solve, knight_fill::oracle,
       knight_fill::strategies()},
  };
  return all;
}

const Builtin* find_builtin(std::string_view id) {
  for (const Builtin& builtin : builtins()) {
    if (builtin.id == id) return &builtin;
  }
  return nullptr;
}

}  // namespace caddie::reference
