#pragma once

#include <map>
#include <string>

namespace caddie::report::html {

/// A self-contained page: a banner, links to its sections, and filters for their tables.
struct Page {
  std::string title;
  std::string summary;
  std::string footer;
  std::map<std::string, std::string> languages;  ///< The name for each id.

  // Markup, which the functions below add to.
  std::string figures;
  std::string links;
  std::string sections;

  void add_figure(std::size_t count, const std::string& label);
  void add_caveat(const std::string& text);
  void add_section(const std::string& id, const std::string& heading, const std::string& markup,
                   bool is_linked = true);
  /// What is inside <body>, for a page that loads the style and script itself.
  std::string body() const;
  std::string render() const;
};

}  // namespace caddie::report::html
