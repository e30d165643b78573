#pragma once

#include <filesystem>

#include "exchange/transfer.hpp"
#include "question/question.hpp"

namespace caddie::exchange {

/// Writes the question as a challenge's folder, with its corrections and a copy of each of its own programs.
Transfer import_question(const question::Question& question, const std::filesystem::path& out);

}  // namespace caddie::exchange
