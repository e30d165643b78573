#pragma once

#include <string>

#include "post/link.hpp"

namespace caddie::post {

/// The permalink that `decode_link` reads back, for TIO or else ATO. All of its texts must be UTF-8.
/// `flags_field` is TIO's name for where the language takes its flags.
std::string encode_link(const Link& link, const std::string& flags_field);

}  // namespace caddie::post
