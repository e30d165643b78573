#pragma once

#include <filesystem>

#include "corpus/case_file.hpp"
#include "corpus/yaml.hpp"
#include "model/challenge.hpp"

namespace caddie::inline corpus {

/// Reads the folder's challenge.yaml. With a sink, a faulty key keeps its default; a file that is not YAML
/// still throws.
Challenge load_challenge(const std::filesystem::path& folder, const FaultSink& on_fault = {});

/// The same from the file's keys. `folder` is empty for a pasted question.
Challenge read_challenge(const YamlNode& root, const std::filesystem::path& folder,
                         const FaultSink& on_fault = {});

}  // namespace caddie::inline corpus
