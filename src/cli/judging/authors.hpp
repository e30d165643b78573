#pragma once

#include "cli/judging/entries.hpp"

namespace caddie::cli {

/// A file that is named after its challenge, as task001.py, has its folder's name for an author.
void name_players(Entries& entries, const std::filesystem::path& submissions);

/// Makes its folder's name the author of each answer whose sidecar names none. An answer that lies directly
/// among its challenge's submissions keeps its stem.
void name_authors_by_folder(Entries& entries);

/// Says on stderr where files of one name in several folders would be ranked as one author.
void warn_of_merged_authors(const Entries& entries, const Languages& languages);

}  // namespace caddie::cli
