#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"
#include "post/link.hpp"
#include "post/post.hpp"

/// Which of a post's blocks, lines and links is the code that its header means. The claimed size chooses.
namespace caddie::post {

struct ChosenCode {
  std::string text;
  std::string origin;              ///< Where it is from, unless it is the first block as it stands.
  std::vector<std::string> flags;  ///< Of the command line or `#!` line that it was cut from.
  bool is_decoded = false;  ///< The post shows it in a notation, so its size must be exactly the claim.
  std::size_t imports = 0;  ///< The bytes at its start that the post shows apart from the rest.
  bool is_guessed = false;  ///< Only its size, which is near the claim, says that it is the code.
};

struct CodeSources {
  const Post& post;
  const std::vector<Link>& links;  ///< Those that run the post's own language.
  const Dialect& dialect;
  std::string encoding;
  std::vector<std::string> flags;  ///< Which an old claim may count.
  bool may_count_final_newline = false;
  bool runs_from_source = false;  ///< So its first block is the code, and no listing of a binary.
};

/// Nothing if there is no block and no link.
std::optional<ChosenCode> choose_code(const CodeSources& sources);

/// Why a size that is not the claim may still be what the author meant; empty if nothing explains it.
std::string explain_claim(const Claim& claim, std::string_view code, const Size& size,
                          const std::vector<std::string>& flags, const Dialect& dialect);

/// How line breaks may have led to the claim; empty if that is not it. Too weak a sign to choose code by.
std::string guess_at_claim(const Claim& claim, std::string_view code, const Size& size);

/// Whether they differ only in what a page loses: spacing and control characters.
bool look_alike(std::string_view left, std::string_view right);

}  // namespace caddie::post
