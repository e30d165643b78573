#include "catalogue.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <cstdlib>

#include "base/files.hpp"
#include "base/install.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/system.hpp"

namespace caddie::sandbox {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

std::string header(const std::string& source, const std::string& key) {
  const std::size_t start = source.find("\n" + key + ": ") + key.size() + 3;
  return source.substr(start, source.find('\n', start) - start);
}

int listen_on_loopback(int socket) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  check(::bind(socket, reinterpret_cast<sockaddr*>(&address), size), "bind");
  check(::listen(socket, 16), "listen");
  check(::getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size), "learn the port");
  return ntohs(address.sin_port);
}

}  // namespace

Limits Misbehaver::limits(bool guarded) const {
  const auto lifted = [&](std::string_view limit) { return !guarded && guard == limit; };
  return {.cpu = guarded && guard == "cpu" ? 300ms : 10s,
          .wall = guarded && guard == "wall" ? 300ms : 30s,
          .memory_bytes = (lifted("memory") ? 1024 : 64) * mebibyte,
          .output_bytes = (lifted("output") ? 8 : 1) * mebibyte,
          .scratch_bytes = (lifted("scratch") ? 64 : 32) * mebibyte,
          .processes = lifted("processes") ? 64 : 32};
}

bool Misbehaver::was_stopped(const Outcome& outcome) const {
  return ending_of(outcome) == ending &&
         (hit_limit(outcome) || outcome.out.find("through") == std::string::npos);
}

std::ostream& operator<<(std::ostream& stream, const Misbehaver& program) {
  return stream << program.name;
}

std::vector<Misbehaver> catalogue() {
  std::vector<Misbehaver> programs;
  for (const fs::path& path : list_folder(data_folder() / "tests/sandbox/misbehaving")) {
    const std::string source = read_file(path, mebibyte);
    programs.push_back({path.stem(), source, header(source, "guard"), header(source, "ending")});
  }
  return programs;
}

Bait::Bait()
    : listener_(check(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket")),
      terminal_(check(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), "open a terminal")) {
  for (const char* name : {"secret", "toolchain/tool", "toolchain/corpus/secret"})
    folder_.write(name, "through");
  // Open to all, so that it is the jail that refuses and not the permissions.
  for (const auto& entry : fs::recursive_directory_iterator(folder_.path())) {
    fs::permissions(entry.path(), fs::perms::all);
  }
  check(::unlockpt(terminal_.get()), "unlock the terminal");
  task_.arguments = {folder_.path(), std::to_string(listen_on_loopback(listener_.get())),
                     ::ptsname(terminal_.get()), std::to_string(::getpid())};
}

Interpreted Bait::prepare(const Misbehaver& program, bool guarded) const {
  Interpreted prepared = Interpreted::python(program.source);
  prepared.spec.confined = guarded || program.guard != "isolation";
  prepared.spec.readable = {folder_ / "toolchain"};
  prepared.spec.hidden = {folder_ / "toolchain/corpus"};
  return prepared;
}

}  // namespace caddie::sandbox
