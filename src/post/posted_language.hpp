#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/language.hpp"
#include "post/link.hpp"
#include "post/post.hpp"

namespace caddie::post {

struct PostedLanguage {
  const Language* known = nullptr;
  std::string id;    ///< Made from the name, if it is not known.
  std::string name;  ///< As the post gives it.
  bool may_be_older = false;
  std::vector<Link> links;  ///< Those that run this language, rather than an interpreter of it.
};

/// The header decides, and a link to the same language tells its version.
PostedLanguage find_posted_language(const Post& post, std::vector<Link> links, const Languages& languages);

/// What the header or the link names, if that is not known to be the compiler and version that run here. The
/// language must be known.
std::optional<std::string> other_implementation(const Post& post, const std::optional<Link>& link,
                                                const Language& language, const Languages& languages);

}  // namespace caddie::post
