#include "cli/judging/watch.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "answer/sidecar.hpp"

namespace caddie::cli {
namespace fs = std::filesystem;

SaveWatcher::SaveWatcher(const std::vector<fs::path>& answers) : descriptor_(inotify_init1(IN_CLOEXEC)) {
  for (std::size_t i = 0; i < answers.size(); ++i) {
    for (const auto& named : {answers[i], sidecar_path(answers[i])}) {
      const fs::path file = fs::weakly_canonical(fs::absolute(named));
      const int watch = inotify_add_watch(descriptor_, file.parent_path().c_str(),
                                          IN_CLOSE_WRITE | IN_MOVED_TO | IN_DELETE);
      if (watch < 0)
        throw JudgeError("cannot watch " + file.parent_path().native() + ": " + std::strerror(errno));
      answers_.emplace(std::pair(watch, file.filename()), i);
    }
  }
}

SaveWatcher::~SaveWatcher() {
  close(descriptor_);
}

void SaveWatcher::read_events(std::set<std::size_t>& saved) {
  alignas(inotify_event) std::array<char, 1 << 14> buffer{};
  const ssize_t length = read(descriptor_, buffer.data(), buffer.size());
  if (length < 0 && errno != EINTR) throw JudgeError(std::string("cannot watch: ") + std::strerror(errno));
  for (ssize_t at = 0; at < length;) {
    const auto* event = reinterpret_cast<const inotify_event*>(buffer.data() + at);
    const char* name = event->len > 0 ? buffer.data() + at + sizeof *event : "";
    const auto [first, last] = answers_.equal_range({event->wd, name});
    for (auto match = first; match != last; ++match) saved.insert(match->second);
    at += static_cast<ssize_t>(sizeof *event + event->len);
  }
}

std::set<std::size_t> SaveWatcher::wait() {
  // One save can be several events.
  constexpr int settle_milliseconds = 60;
  std::set<std::size_t> saved;
  pollfd readable{descriptor_, POLLIN, 0};
  while (saved.empty() || poll(&readable, 1, settle_milliseconds) > 0) read_events(saved);
  return saved;
}

}  // namespace caddie::cli
