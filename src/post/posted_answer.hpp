#pragma once

#include <optional>
#include <string>
#include <vector>

#include "answer/answer.hpp"
#include "post/link.hpp"
#include "post/post.hpp"

namespace caddie::post {

/// The answer that a post gives, and how it was arrived at. No text here is printable yet.
struct PostedAnswer {
  Answer answer;              ///< With no file or author.
  std::string code;           ///< Exactly as it is counted.
  std::string language_name;  ///< Caddie's, or else the post's.
  Size size;                  ///< As the site counts it, which may be less than a contest would.
  std::optional<Claim> claim;
  std::optional<Link> link;  ///< The one that runs it.
  std::vector<std::string> notes;
  std::string size_remark;  ///< Why the claim is not the size, or not all of it, if that can be told.
  std::string doubt;        ///< Why a failure may be the reader's fault, and not the post's.
  /// The claim in bytes is the number of characters, in a language whose code page Caddie would not know.
  bool lacks_code_page = false;
};

/// A quine's claim may count a final newline, which no page shows. Throws InputError if there is no code.
PostedAnswer answer_in(const Post& post, const Languages& languages, bool is_quine = false);

}  // namespace caddie::post
