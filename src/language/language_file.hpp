#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "language/language.hpp"

namespace caddie::inline language {

/// What a definition is called when its language has a folder to itself.
inline constexpr std::string_view language_file_name = "language.yaml";

/// Reads `<id>.yaml` or `<id>/language.yaml`, and looks for its tool. Throws InputError with the file and
/// line. Names and an encoding that it leaves out come from the language in `known` that it replaces.
Language load_language(const std::filesystem::path& file, const std::vector<Language>& known);

}  // namespace caddie::inline language
