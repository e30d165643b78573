#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "language/code_page.hpp"

namespace caddie::inline language {

/// Stands in a table for a byte that has no character.
inline constexpr std::string_view unused_byte = "\uFFFD";

/// The file of each page, by its bare name.
using CodePageFiles = std::map<std::string, std::filesystem::path>;

/// Reads `<name>.yaml`, which may refer to the others. Throws InputError with the file and line.
CodePage load_code_page(const std::filesystem::path& file, const CodePageFiles& others);

}  // namespace caddie::inline language
