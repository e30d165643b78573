#pragma once

#include <string>
#include <string_view>

namespace caddie::exchange::kattis {

/// A statement as the legacy format wants it, from Markdown that has no title. What is between dollar signs
/// stays mathematics, and all other text stays text.
std::string latex_statement(std::string_view title, std::string_view markdown);

}  // namespace caddie::exchange::kattis
