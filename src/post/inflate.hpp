#pragma once

#include <string>
#include <string_view>

namespace caddie::post {

enum class Packing { raw, gzip };

struct Inflated {
  std::string bytes;
  std::string fault;  ///< Why they are not all there, as "it is cut short".
};

/// Stops just past `max_bytes`, so a caller that finds more than that refuses the rest unread.
Inflated inflated(std::string_view packed, Packing packing, std::size_t max_bytes);

}  // namespace caddie::post
