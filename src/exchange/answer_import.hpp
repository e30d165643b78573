#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "language/language.hpp"

namespace caddie::exchange {

struct ImportedAnswer {
  std::filesystem::path file;
  std::vector<std::string> warnings;  ///< Not yet printable.
};

/// Writes the answer of a permalink, or of a file that holds a post or a permalink, and its sidecar. The name
/// is the language's, numbered if it is taken. Throws InputError.
ImportedAnswer import_answer(const std::string& file_or_link, const std::filesystem::path& folder,
                             const Languages& languages, bool with_wrapper);

}  // namespace caddie::exchange
