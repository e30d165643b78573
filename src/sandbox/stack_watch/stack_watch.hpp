#pragma once

#include <string_view>

/// The library that tells a full stack from any other SIGSEGV, in any process that preloads it.
namespace caddie::sandbox::stack_watch {

inline constexpr std::string_view library_name = "caddie-stack.so";
/// What it writes to stderr before the signal ends the process.
inline constexpr std::string_view report = "\ncaddie: the stack is full\n";

}  // namespace caddie::sandbox::stack_watch
