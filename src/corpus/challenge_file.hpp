#pragma once

#include <filesystem>

#include "corpus/case_file.hpp"
#include "corpus/yaml.hpp"
#include "model/challenge.hpp"

namespace caddie::inline corpus {

/// Of a challenge's folder or a task file, as each `path` here is.
std::string challenge_id(const std::filesystem::path& path);

/// The folder's challenge.yaml, or what stands in for it.
YamlNode load_declarations(const std::filesystem::path& path);

/// Reads no cases. With a sink, a faulty key keeps its default; a file that is not YAML still throws.
Challenge load_challenge(const std::filesystem::path& path, const FaultSink& on_fault = {});

/// The same from the declarations. `path` is empty for a pasted question.
Challenge read_challenge(const YamlNode& root, const std::filesystem::path& path,
                         const FaultSink& on_fault = {});

}  // namespace caddie::inline corpus
