#include "exchange/answer_import.hpp"

#include <fmt/core.h>

#include "answer/sidecar.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "model/size_number.hpp"
#include "post/posted_answer.hpp"

namespace caddie::exchange {
namespace fs = std::filesystem;

namespace {

using Warnings = std::vector<std::string>;

bool is_url(std::string_view text, const Languages& languages) {
  return split_words(text).size() == 1 &&
         (text.starts_with("http://") || text.starts_with("https://") || post::is_permalink(text, languages));
}

post::PostedAnswer read_posted(const std::string& file_or_link, const Languages& languages) {
  const auto of_link = [&](std::string_view url) {
    return post::answer_in({.links = {std::string(url)}}, languages);
  };
  if (is_url(trim(file_or_link), languages)) return of_link(trim(file_or_link));
  const std::string text = read_file(file_or_link, post::max_post_bytes);
  try {
    if (const auto bare = trim(without_bom(text)); is_url(bare, languages)) return of_link(bare);
    return post::answer_in(post::read_post(text, languages, post::markup_of(file_or_link, text)), languages);
  } catch (const InputError& error) {
    if (!error.where().file.empty()) throw;  // The fault is in a code page's file.
    throw InputError({file_or_link}, error.message());
  }
}

void check_size(const post::PostedAnswer& posted, Warnings& warnings) {
  const Size& size = posted.size;
  std::vector<std::string> parts;
  if (const auto& claim = posted.claim; claim && !claim->is_size_of(size)) {
    parts.push_back(fmt::format("the post claims {} {}, but its code counts {}", claim->size,
                                claim->unit == Scoring::bytes ? "bytes" : "chars",
                                size_number(size.in(claim->unit))));
  }
  if (!posted.size_remark.empty()) parts.push_back(posted.size_remark);
  if (!parts.empty()) warnings.push_back(join(parts, "; "));
}

void take_wrapper(const post::Link& link, bool with_wrapper, Sidecar& sidecar, Warnings& warnings) {
  if (link.header == sidecar.header && link.footer.empty()) return;
  if (!with_wrapper) {
    warnings.emplace_back("the link's header and footer are left out; --with-wrapper keeps them");
    return;
  }
  if (!is_utf8(link.header) || !is_utf8(link.footer))
    throw InputError("the link's header or footer is not text");
  sidecar.header = link.header;
  sidecar.footer = link.footer;
}

fs::path free_name(const fs::path& folder, const std::string& stem, const std::string& extension,
                   Warnings& warnings) {
  const fs::path first = folder / fmt::format("{}.{}", stem, extension);
  const auto is_taken = [](const fs::path& file) {
    return fs::exists(fs::symlink_status(file)) || fs::exists(fs::symlink_status(sidecar_path(file)));
  };
  fs::path file = first;
  for (int number = 2; is_taken(file); ++number)
    file = folder / fmt::format("{}.{}.{}", stem, number, extension);
  if (file != first) warnings.push_back(first.string() + " is taken, and is left as it was");
  return file;
}

}  // namespace

ImportedAnswer import_answer(const std::string& file_or_link, const fs::path& folder,
                             const Languages& languages, bool with_wrapper) {
  const post::PostedAnswer posted = read_posted(file_or_link, languages);
  const Language* language = posted.answer.language;
  Sidecar sidecar = posted.answer.sidecar;
  Warnings warnings = posted.notes;
  if (language == nullptr) {
    warnings.push_back(fmt::format("there is no language {}: the answer can be counted, but not run",
                                   quote(sidecar.language)));
  }
  if (posted.link) take_wrapper(*posted.link, with_wrapper, sidecar, warnings);
  check_size(posted, warnings);

  const bool has_extension = language != nullptr && !language->extensions.empty();
  const fs::path file =
      free_name(folder, sidecar.language, has_extension ? language->extensions[0] : "txt", warnings);
  write_file(sidecar_path(file), render_sidecar(sidecar));
  write_file(file, posted.code);
  return {file, std::move(warnings)};
}

}  // namespace caddie::exchange
