// A task file as a challenge: the JSON of the ARC data sets, with `train`, `test` and perhaps `arc-gen`.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "corpus/case_file.hpp"

namespace caddie::inline corpus {

/// By its name alone. Where a challenge is expected, it is read as a task file.
bool is_json_file(const std::filesystem::path& path);
/// By its start. This tells a task file from other JSON in a folder.
bool looks_like_task(const std::filesystem::path& path);
/// Whether an operand is meant as one, however broken: any JSON object but the Stack Exchange API's reply.
bool is_named_as_task(const std::filesystem::path& path);

/// What its challenge.yaml would say.
Value::Object task_declarations();
std::string task_statement(const Challenge& challenge);

// The first of these to be called reads the file, and each throws InputError if it is faulty.

std::vector<std::string> task_tier_names(const Challenge& challenge);
/// A case with no output is left out, unless the challenge has a reference.
Tier load_task_tier(const std::string& name, const Challenge& challenge, const FaultSink& on_fault);
/// The names of those that are left out.
std::vector<std::string> unsolved_task_cases(const Challenge& challenge);

}  // namespace caddie::inline corpus
