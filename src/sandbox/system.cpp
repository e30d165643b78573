#include "sandbox/system.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "base/error.hpp"

namespace caddie::sandbox {

void fail(std::string_view action) {
  const std::string reason = std::generic_category().message(errno);
  throw JudgeError("cannot " + std::string(action) + ": " + reason);
}

Ends make_pipe() {
  std::array<int, 2> ends{};
  check(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Ends make_sockets(int type) {
  std::array<int, 2> ends{};
  check(::socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string read_all(int descriptor) {
  std::string bytes;
  std::array<char, 16384> buffer;
  for (ssize_t count = 0; (count = ::read(descriptor, buffer.data(), buffer.size())) > 0;) {
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

std::size_t unread_bytes(int pipe) {
  int count = 0;
  return ::ioctl(pipe, FIONREAD, &count) == 0 ? count : 0;
}

void write_all(int descriptor, std::string_view bytes, std::string_view action) {
  while (!bytes.empty()) bytes.remove_prefix(check(::write(descriptor, bytes.data(), bytes.size()), action));
}

std::string read_proc(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return read_all(file.get());
}

}  // namespace caddie::sandbox
