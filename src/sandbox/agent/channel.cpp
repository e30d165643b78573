#include "sandbox/agent/channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

#include "sandbox/protocol.hpp"

namespace caddie::sandbox {
namespace {

using namespace std::chrono_literals;

constexpr int channel = STDIN_FILENO;

void await_channel(short event, const std::function<void()>& meanwhile) {
  while (!await(meanwhile ? 50ms : 1h, pollfd{channel, event})[0]) {
    if (meanwhile) meanwhile();
  }
}

void receive(char* bytes, std::size_t size, const std::function<void()>& meanwhile) {
  for (std::size_t filled = 0; filled < size;) {
    await_channel(POLLIN, meanwhile);
    filled += std::max<ssize_t>(::recv(channel, bytes + filled, size - filled, MSG_DONTWAIT), 0);
  }
}

}  // namespace

void poll_with_channel(std::span<pollfd> events, Clock::duration patience) {
  events[0] = {channel, POLLRDHUP};
  const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(std::max(patience, {})).count();
  ::poll(events.data(), events.size(), static_cast<int>(milliseconds));
  if (events[0].revents != 0) throw HungUp();
}

std::string receive_frame(const std::function<void()>& meanwhile) {
  FrameSize size = 0;
  receive(reinterpret_cast<char*>(&size), sizeof size, meanwhile);
  std::string body(size, '\0');
  receive(body.data(), body.size(), meanwhile);
  return body;
}

void send_frame(std::string_view frame, const std::function<void()>& meanwhile) {
  while (!frame.empty()) {
    await_channel(POLLOUT, meanwhile);
    frame.remove_prefix(std::max<ssize_t>(::send(channel, frame.data(), frame.size(), MSG_DONTWAIT), 0));
  }
}

}  // namespace caddie::sandbox
