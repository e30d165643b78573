#pragma once

#include <filesystem>
#include <string_view>

#include "answer/language.hpp"

namespace caddie {

/// What a definition is called when its language has a folder to itself.
inline constexpr std::string_view language_file_name = "language.yaml";

/// Reads `<id>.yaml` or `<id>/language.yaml`, and looks for its tool. Throws InputError with the file and line.
Language load_language(const std::filesystem::path& file);

}  // namespace caddie
