#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "audit/finding.hpp"
#include "lab/cross_check/findings.hpp"
#include "post/post_header.hpp"

namespace caddie::audit {

/// All that is known of one post. No text here is printable yet.
struct AuditedPost {
  std::int64_t id = 0;
  std::string url;
  bool has_code = false;
  std::optional<post::Claim> claim;
  std::string size_remark;
  bool lacks_code_page = false;    ///< So the claim is checked in characters.
  std::vector<std::string> notes;  ///< On how it was read.
  Result result;
  PostAssessment assessment;
  std::optional<Failure> counterexample;  ///< The failure of a refuted post, where it could be made smaller.

  bool size_is_in_question() const {
    return has_code && !lacks_code_page && !(claim && claim->is_packed) &&
           ((claim && !claim->is_size_of(result.size)) || !size_remark.empty());
  }
};

/// A stored case on which most posts agree on another output.
struct DoubtedCase {
  Case stored;
  std::string majority;
  std::size_t agree = 0;   ///< How many posts give that.
  std::size_t voters = 0;  ///< How many gave the case an output.
};

/// The whole output of one `audit`.
struct ThreadAudit {
  Run run;              ///< Of one challenge. Its results are in `posts`.
  Challenge challenge;  ///< As it was read in the end.
  std::vector<AuditedPost> posts;
  std::vector<std::string> warnings;
  std::string reading;  ///< What the posts showed of how the question is to be read, in sentences; or empty.
  std::vector<DoubtedCase> doubted_cases;
  std::optional<lab::CrossCheck> cross_check;  ///< It knows each post by its place in `posts`.

  std::size_t count(PostFinding finding) const {
    return std::ranges::count(posts, finding,
                              [](const AuditedPost& post) { return post.assessment.finding; });
  }
};

}  // namespace caddie::audit
