#pragma once

#include <poll.h>

#include <array>
#include <chrono>
#include <concepts>
#include <functional>
#include <span>
#include <string>
#include <string_view>

/// The agent's socket to Caddie, which is its stdin.
namespace caddie::sandbox {

using Clock = std::chrono::steady_clock;

/// Thrown wherever the agent waits, once Caddie has closed the socket or died.
struct HungUp {};

/// Polls all but the first, which it fills in with the channel.
void poll_with_channel(std::span<pollfd> events, Clock::duration patience);

/// Waits for one of the events, for at most `patience`, and tells which of them happened.
template <std::same_as<pollfd>... Events>
std::array<bool, sizeof...(Events)> await(Clock::duration patience, Events... events) {
  std::array watched{pollfd{}, events...};
  poll_with_channel(watched, patience);
  std::array<bool, sizeof...(Events)> happened{};
  for (std::size_t index = 0; index < happened.size(); ++index)
    happened[index] = watched[index + 1].revents != 0;
  return happened;
}

/// Each calls `meanwhile`, if given, many times a second while Caddie keeps it waiting.
std::string receive_frame(const std::function<void()>& meanwhile = {});
void send_frame(std::string_view frame, const std::function<void()>& meanwhile = {});

}  // namespace caddie::sandbox
