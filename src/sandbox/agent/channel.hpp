#pragma once

#include <poll.h>

#include <chrono>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

/// The agent's socket to Caddie, which is its stdin.
namespace caddie::sandbox {

using Clock = std::chrono::steady_clock;

/// Thrown wherever the agent waits, once Caddie has closed the socket or died.
struct HungUp {};

/// Waits for one of the events, for at most `patience`. Gives a bit for each that happened, in order.
unsigned await(std::initializer_list<pollfd> events, Clock::duration patience);

/// Each calls `meanwhile`, if given, many times a second while Caddie keeps it waiting.
std::string receive_frame(const std::function<void()>& meanwhile = {});
void send_frame(std::string_view frame, const std::function<void()>& meanwhile = {});

}  // namespace caddie::sandbox
