#include "post/posted_answer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "answer/function_name.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "post/code_choice.hpp"
#include "post/posted_flags.hpp"
#include "post/posted_language.hpp"

namespace caddie::post {
namespace {

std::vector<Link> decode_links(const Post& post, const Languages& languages,
                               std::vector<std::string>& notes) {
  std::vector<Link> links;
  for (const auto& url : post.links) {
    try {
      links.push_back(decode_link(url, languages));
    } catch (const InputError& error) {
      if (&url != post.links.data()) continue;
      if (post.blocks.empty()) throw;
      notes.push_back(error.message() + "; the post's code is taken unchecked");
    }
  }
  return links;
}

/// The usual one, unless only UTF-8 or another that the post names gives the size that it claims.
std::string meant_encoding(const Post& post, const std::string& code, const std::string& usual) {
  const auto gives_claim = [&](const std::string& encoding) {
    const auto& claim = post.header.claim;
    return !claim || claim->unit != Scoring::bytes ||
           Claim{claim->size - claim->added}.is_size_of(read_source(code, encoding, true).size);
  };
  if (gives_claim(usual)) return usual;
  const auto named = std::ranges::find_if(post.encodings, gives_claim);
  if (named != post.encodings.end()) return *named;
  // Where the language is given other bytes, UTF-8 would be another program.
  const bool runs_as_text = read_source(code, usual, true).runnable == code;
  return runs_as_text && gives_claim(Size{}.encoding) ? Size{}.encoding : usual;
}

bool needs_verbatim(const std::string& code, const std::string& encoding) {
  try {
    return read_source(code, encoding, false).runnable != read_source(code, encoding, true).runnable;
  } catch (const InputError&) {
    return true;
  }
}

class PostReading {
 public:
  PostReading(const Post& post, const Languages& languages) : post_(post), languages_(languages) {
    language_ = find_posted_language(post, decode_links(post, languages, posted_.notes), languages);
    if (runs()) {
      for (Link& link : language_.links) move_flags_into_place(link, *language_.known);
    }
  }

  PostedAnswer read(bool is_quine) {
    Answer& answer = posted_.answer;
    const Language* known = language_.known;
    answer.language = known;
    answer.language_id = language_.id;
    answer.sidecar.language = answer.language_id;
    posted_.claim = post_.header.claim;
    answer.sidecar.may_be_older = language_.may_be_older;
    if (known != nullptr && known->dialect.changes_often)
      posted_.doubt = "it may have been written for another version of " + known->name;
    posted_.language_name = known != nullptr ? known->name : language_.name;

    const std::string usual = known != nullptr ? known->encoding : Size{}.encoding;
    const Link* first_link = language_.links.empty() ? nullptr : language_.links.data();
    const auto chosen = choose_code({.post = post_,
                                     .links = language_.links,
                                     .dialect = dialect_of(known),
                                     .encoding = usual,
                                     .flags = written_flags(first_link, {}),
                                     .may_count_final_newline = is_quine || post_.mentions_final_newline,
                                     .runs_from_source = runs()});
    if (!chosen) {
      throw InputError(post_.links.empty()
                           ? "the post has no code block, and no TIO or ATO link"
                           : "the post has no code block, and its link runs another language");
    }
    if (chosen->text.size() > max_source_bytes) throw InputError("the code is too large to be an answer");
    posted_.code = chosen->text;
    take_link(*chosen);
    if (const auto other =
            runs() ? other_implementation(post_, posted_.link, *known, languages_) : std::nullopt)
      posted_.doubt =
          fmt::format("it is for {}, which may not be the {} that runs here", *other, known->name);
    const auto flags = written_flags(posted_.link ? &*posted_.link : nullptr, chosen->flags);
    take_flags(flags);

    std::string encoding = meant_encoding(post_, posted_.code, usual);
    posted_.size = read_source(posted_.code, encoding, true).size;
    // A post may be counted in a page that only converts to what the language reads.
    if (runs() && !known->reads(encoding)) encoding = usual;
    if (encoding != usual) answer.sidecar.encoding = encoding;
    answer.sidecar.verbatim = needs_verbatim(posted_.code, encoding);
    answer.source = read_source(posted_.code, encoding, true, false, dialect_of(known));
    check_claim(flags);
    if (chosen->is_guessed) posted_.doubt = "the code was chosen only by its size, which is near the claim";
    name_recursive_function();
    return std::move(posted_);
  }

 private:
  bool runs() const { return language_.known != nullptr && !language_.known->run.empty(); }

  /// The link's are exact. Prose only seems to name flags, so those that the language refuses are no flags.
  std::vector<std::string> written_flags(const Link* link, const std::vector<std::string>& of_command) const {
    if (link != nullptr && !link->flags.empty()) return link->flags;
    if (!of_command.empty()) return as_a_shell_passes(of_command);
    if (!post_.header.flags.empty()) return as_a_shell_passes(post_.header.flags);
    if (!runs() ||
        (link != nullptr && link->code == posted_.code && link->header.empty() && link->footer.empty()))
      return {};
    return sort_flags(as_a_shell_passes(post_.prose_flags), *language_.known).allowed;
  }

  void take_link(const ChosenCode& chosen) {
    const auto& links = language_.links;
    const bool has_other_block = !post_.blocks.empty() && post_.blocks[0] != chosen.text;
    if (has_other_block) {
      posted_.notes.push_back(
          fmt::format("the code is taken from {} ({}), and not the first block as shown ({})", chosen.origin,
                      counted(chosen.text.size(), "byte"), counted(post_.blocks[0].size(), "byte")));
    }
    if (links.empty()) return;
    const std::string_view own_code = std::string_view(chosen.text).substr(chosen.imports);
    const auto same = std::ranges::find(links, own_code, &Link::code);
    const Link& link = posted_.link.emplace(same != links.end() ? *same : links.front());
    if (same == links.end() && !chosen.is_decoded) {
      const std::string own = counted(chosen.text.size(), "byte");
      const std::string sizes = link.code.size() == chosen.text.size()
                                    ? ", though each has " + own
                                    : fmt::format(" ({} against {})", counted(link.code.size(), "byte"), own);
      posted_.notes.push_back("the link's code differs from the post's" + sizes + "; the post's is taken");
    }
    if (link.has_own_runner) posted_.doubt = "its link starts it with a script of its own";
    posted_.answer.sidecar.usage = {link.input, link.arguments, link.header, link.footer};
  }

  void take_flags(const std::vector<std::string>& written) {
    SortedFlags flags = runs() ? sort_flags(written, *language_.known) : SortedFlags{written};
    if (!runs()) std::erase(flags.allowed, "");
    posted_.answer.sidecar.flags = std::move(flags.allowed);
    for (const auto& flag : flags.refused) {
      posted_.notes.push_back(fmt::format("{} does not allow the flag {}, so it is left out",
                                          posted_.language_name, quote(flag)));
      posted_.doubt = "it ran without the flag " + quote(flag);
    }
  }

  std::string explain_by_link(const Claim& claim, const Size& size) const {
    const std::string naming = posted_.link ? naming_in_header(posted_.link->header) : "";
    const std::string name = naming.substr(0, naming.find('=') + 1);
    if (name.empty() || claim.excess_over(size) != static_cast<double>(name.size())) return {};
    return fmt::format("the claim counts the {} of the link's header", quote(name));
  }

  void check_claim(const std::vector<std::string>& flags) {
    if (!post_.header.claim) return;
    const Claim& claim = *post_.header.claim;
    // Flags are free on the site, but it is usual to count those that hold code, such as a macro.
    if (const Size with_flags = blank_result(posted_.answer).size;
        with_flags.bytes != posted_.answer.source.size.bytes && claim.is_size_of(with_flags))
      posted_.size = with_flags;
    const Size& size = posted_.size;
    // With no definition to tell which flags are real, those of the prose serve only to explain a claim.
    posted_.size_remark =
        explain_claim(claim, posted_.code, size, flags.empty() && !runs() ? post_.prose_flags : flags,
                      dialect_of(language_.known));
    if (posted_.size_remark.empty()) posted_.size_remark = explain_by_link(claim, size);
    if (posted_.size_remark.empty()) posted_.size_remark = guess_at_claim(claim, posted_.code, size);
    posted_.lacks_code_page = language_.known == nullptr && size.encoding == Size{}.encoding &&
                              !claim.is_size_of(size) && claim.size == static_cast<double>(size.chars);
    if (posted_.lacks_code_page)
      posted_.size_remark = "the claim holds at one byte a character, as in a code page that Caddie lacks";
    const bool is_linked = posted_.link && posted_.link->code == posted_.code;
    const double slip = std::abs(claim.excess_over(size) - claim.added);
    if (posted_.size_remark.empty() && !is_linked && !claim.is_size_of(size) && slip > 1)
      posted_.doubt = "the code is not of the claimed size, so it may not be what the author ran";
    if (!is_linked && !claim.is_size_of(size) && size.encoding == Size{}.encoding &&
        claim.size == static_cast<double>(size.chars))
      posted_.doubt = "its author may have saved it in a code page, and it ran as UTF-8";
  }

  /// The one part of a link's header that runs: without it, a right answer that is two bytes short would
  /// fail.
  void name_recursive_function() {
    const std::string naming = posted_.link ? naming_in_header(posted_.link->header) : "";
    const std::string name = naming.substr(0, naming.find('='));
    if (naming.empty() || !runs() || !calls_unbound(posted_.code, name)) return;
    posted_.answer.sidecar.header = naming;
    const std::size_t missing = name.size() + 1;
    posted_.size_remark = explain_by_link(post_.header.claim.value_or(Claim{}), posted_.size);
    if (posted_.size_remark.empty()) {
      posted_.size_remark = fmt::format(
          "the size is {} short: the function refers to itself, and its {} is in "
          "the link's header",
          missing, quote(name + '='));
    }
  }

  const Post& post_;
  const Languages& languages_;
  PostedAnswer posted_;
  PostedLanguage language_;
};

}  // namespace

PostedAnswer answer_in(const Post& post, const Languages& languages, bool is_quine) {
  return PostReading(post, languages).read(is_quine);
}

}  // namespace caddie::post
