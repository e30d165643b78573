#pragma once

#include <string>
#include <string_view>

#include "sandbox/descriptor.hpp"

/// System calls as both sides of the jail's wall use them. Every descriptor made here closes on exec.
namespace caddie::sandbox {

/// Throws a JudgeError that says "cannot <action>" and gives errno's reason.
[[noreturn]] void fail(std::string_view action);

template <typename Result>
Result check(Result result, std::string_view action) {
  if (result < 0) fail(action);
  return result;
}

struct Ends {
  Descriptor reader;
  Descriptor writer;
};

Ends make_pipe();
/// A connected pair, of which either end can read and write.
Ends make_sockets(int type);

/// Reads until the end, an error, or an empty non-blocking pipe.
std::string read_all(int descriptor);
/// How many wait in a pipe.
std::size_t unread_bytes(int pipe);
void write_all(int descriptor, std::string_view bytes, std::string_view action);

/// A file under /proc; empty if its process has gone.
std::string read_proc(const std::string& path);

}  // namespace caddie::sandbox
