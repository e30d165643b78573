#pragma once

#include <string_view>

/// Facts about a jail that both Caddie and its agent rely on.
namespace caddie::sandbox {

/// The user and group that a confined program runs as.
inline constexpr unsigned nobody = 65534;
/// Readable paths under /tmp are mounted below this folder, since the scratch folder covers /tmp.
inline constexpr std::string_view displaced_root = "/outer";
inline constexpr std::string_view warm_library_name = "caddie-warm.so";

/// A program's descriptors are numbered below this, which leaves room under the common hard limit of 1024.
inline constexpr int max_descriptors = 1000;
/// So the filter can allow a call on this one to the agent alone.
inline constexpr int agent_only_descriptor = max_descriptors;

}  // namespace caddie::sandbox
