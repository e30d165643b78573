#include <algorithm>

#include "base/regex.hpp"
#include "question/arrows.hpp"
#include "question/listing.hpp"
#include "question/literal.hpp"
#include "question/share.hpp"

namespace caddie::question {
namespace {

std::string characters_between(std::string_view text, std::size_t from, std::size_t to) {
  const auto characters = split_characters(text);
  std::string part;
  for (std::size_t at = from; at < std::min(to, characters.size()); ++at) part += characters[at];
  return std::string(trim_end(part));
}

/// Two pictures with the arrow in a gap between them, or else one above the arrow and one below.
WrittenCase parted_by_arrow(TextLines lines, const TextLine& middle, std::size_t margin) {
  const auto [start, end] = find_arrows(middle.text)[0];
  const std::size_t from = split_characters(middle.text.substr(0, start)).size();
  const std::size_t to = split_characters(middle.text.substr(0, end)).size();
  std::vector<TextLine> input;
  std::vector<TextLine> output;
  bool has_gap = true;
  for (const TextLine& line : lines) {
    has_gap = has_gap && (&line == &middle || characters_between(line.text, from, to).empty());
    input.push_back({.text = characters_between(line.text, 0, from)});
    output.push_back({.text = characters_between(line.text, to, std::string::npos)});
  }
  if (has_gap && !without_blank_ends(input).empty() && !without_blank_ends(output).empty())
    return {
        lines, {text_of(without_blank_ends(input), margin)}, text_of(without_blank_ends(output), SIZE_MAX)};
  input.assign(lines.data(), &middle + 1);
  output.assign(&middle, &lines.back() + 1);
  input.back().text = trim_end(middle.text.substr(0, start));
  output[0].text = trim_end(std::string(margin, ' ').append(trim(middle.text.substr(end))));
  return {lines, {text_of(without_blank_ends(input), margin)}, text_of(without_blank_ends(output), margin)};
}

/// Whether every line with no arrow goes on with the output of the row above it.
bool has_hanging_outputs(TextLines paragraph) {
  std::size_t output_start = std::string::npos;
  return std::ranges::all_of(paragraph, [&](const TextLine& line) {
    const auto arrows = find_arrows(line.text);
    if (arrows.empty()) return indent_of(line.text) >= output_start && !trim(line.text).starts_with('(');
    output_start = split_characters(line.text.substr(0, arrows[0].end)).size();
    return true;
  });
}

/// Paragraphs, but joined across a gap beside a lone arrow, and parted where they hold several cases.
std::vector<TextLines> arrow_groups(TextLines lines) {
  std::vector<TextLines> groups;
  for (const TextLines paragraph : paragraphs_of(lines)) {
    const bool goes_on =
        !groups.empty() &&
        ((paragraph.size() == 1 && starts_with_arrow(paragraph[0].text)) ||
         (ends_in_arrow(groups.back().back().text) && std::ranges::none_of(paragraph, &TextLine::has_arrow)));
    const bool hangs = has_hanging_outputs(paragraph);
    for (const TextLine& line : paragraph) {
      if (!goes_on && (&line == paragraph.data() || (hangs && line.has_arrow))) groups.emplace_back(&line, 1);
      groups.back() = lines_from(groups.back(), {&line, 1});
    }
  }
  return groups;
}

Listing with_arrows(TextLines lines) {
  Listing listing{.style = "blocks with an arrow between them", .is_marked = true};
  const std::size_t indent = common_indent(lines);
  for (const TextLines group : arrow_groups(lines)) {
    if (std::ranges::count_if(group, &TextLine::has_arrow) != 1) continue;
    const TextLine& middle = *std::ranges::find_if(group, &TextLine::has_arrow);
    const auto arrows = find_arrows(middle.text);
    const bool has_values = is_literals(middle.text.substr(0, arrows[0].start));
    const bool is_header = &middle == group.data() && !has_values && !ends_in_arrow(middle.text) &&
                           group.size() > 2 && is_literals(group[1].text);
    // A caption above or below a row of values is not part of it.
    const auto is_caption = [](const TextLine& line) {
      return is_sentence(line.text) || line.text.ends_with(':');
    };
    if (arrows.size() == 1 && !is_header &&
        ((!has_values && middle.is_code()) || std::ranges::none_of(group, is_caption)))
      listing.cases.push_back(parted_by_arrow(group, middle, middle.is_code() ? 0 : indent));
  }
  const auto is_row = [](const WrittenCase& written) { return written.lines.size() == 1; };
  return std::ranges::all_of(listing.cases, is_row) ? Listing() : listing;
}

const PosixRegex& prompt_mark() {
  static const PosixRegex mark("^ *(>|>>>|\\$) +");
  return mark;
}

/// The input that a line such as `3`, `n = 3:`, `> 3` or `If N is 3, print:` gives to the lines below it.
std::optional<std::string> input_in_caption(const TextLine& line) {
  constexpr std::size_t longest_caption = 100;
  static const PosixRegex lead(
      "^([Oo]utput |[Rr]esult |For example, )?([Ff]or|[Gg]iven|[Ww]ith|[Ii]f|[Ww]hen|[Ii]nput)( an| the)?"
      "( input( of| is)?| [A-Za-z] (is|=))?:? ");
  static const PosixRegex tail(
      "^(,? (the |it |you |we |should )*(output|result|print|return|get)[a-z ]*)?:?$");
  if (line.label == Label::output) return std::nullopt;
  if (const auto typed = prompt_mark().after_start(line.text); typed.size() < line.text.size())
    return std::string(typed);
  std::string_view text = lead.after_start(trim(line.text));
  for (std::size_t end = text.find_first_of(",: "); end < std::min(text.size(), longest_caption);
       end = text.find_first_of(",: ", end + 1)) {
    if (tail.is_in(text.substr(end))) text = text.substr(0, end);
  }
  const auto fields = named_fields(text);
  const auto has_values = [](const auto& field) { return is_literals(field.second); };
  const bool is_named = !fields.empty() && std::ranges::all_of(fields, has_values);
  return is_literals(text) || is_call_of_values(text) || is_named ? std::optional(std::string(text))
                                                                  : std::nullopt;
}

/// `n = 3`, and not a bare `3`.
bool is_worded_caption(const TextLine& line) {
  return input_in_caption(line) && !is_literals(line.text);
}

/// Without the prose between them. A prompt starts a new one, and so does a caption directly below a picture.
std::vector<TextLines> paragraphs_of_data(TextLines lines, bool has_code) {
  std::vector<TextLines> paragraphs;
  for (const TextLines whole : paragraphs_of(lines)) {
    const bool is_session = prompt_mark().is_in(whole[0].text);
    for (const TextLine& line : whole) {
      const bool is_next_caption = &line == &whole.back() && whole.size() > 1 && is_worded_caption(line) &&
                                   !input_in_caption(whole[0]);
      if (&line == whole.data() || is_next_caption || (is_session && prompt_mark().is_in(line.text)))
        paragraphs.emplace_back(&line, 1);
      paragraphs.back() = lines_from(paragraphs.back(), {&line, 1});
    }
  }
  std::erase_if(paragraphs, [&](TextLines paragraph) {
    const TextLine& first = paragraph[0];
    if (first.names_field() && first.is_labelled() && first.beside.empty()) return true;
    if (first.is_code() || (paragraph.size() == 1 && input_in_caption(first))) return false;
    return has_code || (std::ranges::all_of(paragraph, &TextLine::is_prose) && paragraph.size() != 2);
  });
  return paragraphs;
}

Listing with_output_last(std::span<const TextLines> paragraphs, std::size_t margin) {
  Listing listing{.style = "paragraphs whose last line is the output"};
  const bool are_pairs =
      holds_for_most(paragraphs, [](TextLines paragraph) { return paragraph.size() == 2; });
  for (const TextLines paragraph : paragraphs) {
    const TextLines input = paragraph.first(paragraph.size() - 1);
    if (are_pairs ? input.size() == 1
                  : !input.empty() && is_literal(without_remark(trim(paragraph.back().text))))
      listing.cases.push_back({paragraph, {text_of(input, margin)}, text_of(paragraph.last(1), margin)});
  }
  if (3 * listing.cases.size() < 2 * paragraphs.size()) listing.cases.clear();
  return listing;
}

Listing with_input_first(std::span<const TextLines> paragraphs, std::size_t margin) {
  // Where some captions say `n = 3`, a bare number is part of a picture.
  const auto is_worded = [](TextLines paragraph) { return is_worded_caption(paragraph[0]); };
  Listing listing{"an input with its output below it", std::ranges::count_if(paragraphs, is_worded) > 1};
  const auto has_caption = [&](TextLines paragraph) {
    // The first row of a table is no caption.
    const std::size_t width = split_words(paragraph[0].text).size();
    const auto is_row = [&](const TextLine& line) {
      return is_literals(line.text) && split_words(line.text).size() == width;
    };
    return !(paragraph.size() > 2 && width > 1 && std::ranges::all_of(paragraph, is_row)) &&
           (listing.is_marked ? is_worded(paragraph) : input_in_caption(paragraph[0]).has_value());
  };
  for (std::size_t at = 0; at < paragraphs.size(); ++at) {
    const TextLines first = paragraphs[at];
    const auto next = [&] { return at + 1 < paragraphs.size() ? paragraphs[at + 1] : TextLines(); };
    if (!has_caption(first) || (first.size() == 1 && next().empty())) continue;
    TextLines below = first.subspan(1);
    // The output is empty if another case is next.
    if (below.empty() && !(next().size() > 1 && has_caption(next()) && !input_in_caption(next()[1])))
      below = paragraphs[++at];
    // A picture may have blank lines in it.
    while (!below.empty() && !next().empty() && !has_caption(next()) && !is_sentence(next()[0].text) &&
           below[0].block == next()[0].block &&
           without_blank_ends({&below.back() + 1, next().data()}).empty())
      below = lines_from(below, paragraphs[++at]);
    listing.cases.push_back(
        {lines_from(first, paragraphs[at]), {input_in_caption(first[0]).value()}, text_of(below, margin)});
  }
  return listing;
}

}  // namespace

std::vector<Listing> read_paragraphs(TextLines lines) {
  const bool has_code = std::ranges::any_of(lines, &TextLine::is_code);
  const std::vector<TextLines> paragraphs = paragraphs_of_data(lines, has_code);
  const std::size_t margin = has_code ? 0 : common_indent(lines);
  return {with_arrows(lines), with_output_last(paragraphs, margin), with_input_first(paragraphs, margin)};
}

}  // namespace caddie::question
