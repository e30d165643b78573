#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace caddie::post {

/// The bytes that a block may show as `xxd`, `hexdump`, plain hex or an assembler's listing does. Its columns
/// can be read in more than one way, so there may be several; for other text there are none.
std::vector<std::string> hex_dump_readings(std::string_view block);

}  // namespace caddie::post
