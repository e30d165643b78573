#pragma once

#include <string>
#include <string_view>

namespace caddie::inline base {

/// Lower-case ASCII letters and digits with single dashes between, safe as a file's name; else `fallback`.
std::string slug(std::string_view text, std::string_view fallback);

}  // namespace caddie::inline base
