#include "post/posted_language.hpp"

#include <algorithm>

#include "answer/function_name.hpp"
#include "base/slug.hpp"
#include "base/text.hpp"
#include "post/code_choice.hpp"

namespace caddie::post {
namespace {

bool has_version(std::string_view name) {
  return name.find_first_of("0123456789") != std::string_view::npos;
}

const Language* language_named(std::string_view name, const Languages& languages) {
  for (const auto& each : looser_names(name)) {
    if (const Language* language = languages.find(each)) return language;
  }
  return nullptr;
}

bool are_versions(const Language* one, const Language* other) {
  if (one == nullptr || other == nullptr) return false;
  return one == other || one->dialect.older == other->id || other->dialect.older == one->id;
}

/// The languages of one site are versions, which its links tell apart.
bool share_site(const Language* one, const Language* other) {
  return one != nullptr && other != nullptr && !one->links.empty() &&
         std::ranges::equal(one->links, other->links, {}, &Language::OwnLink::sites,
                            &Language::OwnLink::sites);
}

/// As "GNU Lang 4" does. What is in brackets is a flavour or a host, as in "Regex (Lang)".
bool has_word_for(std::string_view name, const Language* language, const Languages& languages) {
  std::string words(name.substr(0, name.find('(')));
  std::ranges::replace(words, '/', ' ');
  return std::ranges::any_of(split_words(words), [&](std::string_view word) {
    return are_versions(language_named(word, languages), language);
  });
}

/// Whether the link runs the post's code as it stands, with no interpreter round it.
bool runs_posted_code(const Link& link, const Post& post) {
  const std::string_view header = trim(link.header);
  const bool is_bare = header.empty() || (naming_size(header) > 0 && !naming_in_header(header).empty() &&
                                          header.find('\n') == std::string_view::npos);
  return is_bare && (post.blocks.empty() || look_alike(link.code, post.blocks[0]));
}

/// TIO has not been updated since 2019, so its plain id for a language means the older one.
const Language* linked_language(const Link& link, const Languages& languages) {
  const Language* language = languages.find(link.language);
  if (language == nullptr || !link.is_tio || link.language != language->id || language->dialect.older.empty())
    return language;
  const Language* older = languages.find(language->dialect.older);
  return older != nullptr && older->tool ? older : language;
}

bool matches_same_as(const Language& language, const std::string& name) {
  return std::ranges::any_of(language.dialect.same_as,
                             [&](const auto& one) { return one.compiled("^", "$").find(name).has_value(); });
}

/// An alias only finds a language, where that says which names mean the very same.
bool is_same(std::string_view written, const Language& language) {
  const auto means_it = [&](const std::string& name) {
    const auto is_name = [&](const std::string& own) { return plain_name(own) == name; };
    return is_name(language.id) || is_name(language.name) || matches_same_as(language, name) ||
           (language.dialect.same_as.empty() && std::ranges::any_of(language.aliases, is_name));
  };
  return means_it(plain_name(written)) || means_it(plain_name(without_footnote_marks(written)));
}

bool is_same(const Link& link, const Language& language) {
  if (!link.is_tio) return is_same(link.language, language);
  if (!language.dialect.same_as.empty()) return matches_same_as(language, "tio/" + link.language);
  return language.dialect.older.empty() || link.language != language.id;
}

std::string unknown_language_id(std::string_view name, const Languages& languages) {
  // Signs tell languages apart, and a slug drops them.
  const std::string id =
      slug(replace_all(replace_all(name.substr(0, name.find('(')), "#", " sharp"), "++", " pp"), "unknown");
  return languages.find(id) == nullptr ? id : id + "-other";
}

}  // namespace

PostedLanguage find_posted_language(const Post& post, std::vector<Link> links, const Languages& languages) {
  const std::string& stated = post.header.language;
  const Language* by_header = language_named(stated, languages);
  PostedLanguage found{.known = by_header, .name = stated, .may_be_older = !has_version(stated)};
  if (stated.empty() && links.empty()) {
    found.name = post.highlighting;
    found.known = languages.find(post.highlighting);
  }
  bool is_settled = false;
  for (Link& link : links) {
    const Language* linked = linked_language(link, languages);
    const bool is_first = &link == links.data();
    const bool is_named = stated.empty() || has_word_for(stated, linked, languages);
    // Another name for a language is guessed at only so that the code can be run.
    if (by_header == nullptr && !is_named && linked != nullptr && linked->run.empty()) linked = nullptr;
    const bool is_other_name = by_header == nullptr && is_first && (is_named || runs_posted_code(link, post));
    const bool is_version =
        are_versions(linked, found.known) || (!link.is_tio && share_site(linked, found.known));
    if (linked != nullptr && !is_version && !is_other_name) continue;
    if (found.name.empty()) found.name = link.language;
    if (linked != nullptr && !is_settled) {
      found.known = linked;
      found.may_be_older = false;
      is_settled = true;
    }
    if (linked == nullptr || linked == found.known) found.links.push_back(std::move(link));
  }
  found.id = found.known != nullptr ? found.known->id : unknown_language_id(found.name, languages);
  return found;
}

std::optional<std::string> other_implementation(const Post& post, const std::optional<Link>& link,
                                                const Language& language, const Languages& languages) {
  const std::string& stated = post.header.language;
  // A header with no version or flavour leaves it to the link.
  const Language* by_header =
      has_version(stated) || contains(stated, "(") ? nullptr : language_named(stated, languages);
  if (!stated.empty() && !is_same(stated, language) && (by_header == nullptr || !is_same(stated, *by_header)))
    return quote(stated);
  if (link && !is_same(*link, language)) return (link->is_tio ? "TIO's " : "") + quote(link->language);
  return std::nullopt;
}

}  // namespace caddie::post
