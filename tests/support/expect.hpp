#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <string>

#include "base/error.hpp"

/// For a test that needs something this machine may lack: skips aloud, and in CI fails.
#define CADDIE_REQUIRE(condition, what_is_missing)                                   \
  if (!(condition)) {                                                                \
    if (std::getenv("CI") != nullptr) FAIL() << "cannot run: " << (what_is_missing); \
    GTEST_SKIP() << "cannot run: " << (what_is_missing);                             \
  }

namespace caddie::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// What the InputError thrown by `action` says.
template <typename Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(not refused)";
}

}  // namespace caddie::testing
