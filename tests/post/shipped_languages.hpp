#pragma once

#include "language/language.hpp"

namespace caddie::testing {

inline const Languages& shipped_languages() {
  static const Languages languages;
  return languages;
}

}  // namespace caddie::testing
