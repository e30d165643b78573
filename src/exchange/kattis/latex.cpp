#include "exchange/kattis/latex.hpp"

#include <fmt/core.h>
#include <md4c.h>

#include <map>
#include <utility>

#include "base/text.hpp"
#include "post/html.hpp"

namespace caddie::exchange::kattis {
namespace {

std::string latex_text(std::string_view text) {
  static const std::map<char, std::string_view> commands{{'\\', "\\textbackslash{}"},
                                                         {'^', "\\textasciicircum{}"},
                                                         {'~', "\\textasciitilde{}"},
                                                         {'`', "\\textasciigrave{}"},
                                                         {'[', "{[}"},
                                                         {']', "{]}"}};
  std::string latex;
  for (const char letter : text) {
    const auto command = commands.find(letter);
    if (std::string_view("#$%&_{}").find(letter) != std::string_view::npos) latex += '\\';
    // Two of these together would be set as one dash or quotation mark.
    if (std::string_view("-'<>,").find(letter) != std::string_view::npos && latex.ends_with(letter))
      latex += "{}";
    latex += command == commands.end() ? std::string_view(&letter, 1) : command->second;
  }
  return latex;
}

std::string latex_address(std::string_view address) {
  std::string latex;
  for (const unsigned char byte : post::without_entities(address)) {
    const bool is_unsafe =
        byte <= ' ' || byte > '~' || std::string_view("\\{}^$").find(byte) != std::string::npos;
    if (is_unsafe || byte == '%' || byte == '#') latex += '\\';
    latex += is_unsafe ? fmt::format("%{:02X}", byte) : std::string(1, static_cast<char>(byte));
  }
  return latex;
}

/// Takes md4c's events.
struct LatexWriter {
  std::string latex;
  std::string code;  ///< Of the block that is open.
  bool in_code_block = false;
  bool is_first_cell = false;

  void environment(std::string_view name, bool opens) {
    latex += fmt::format("{}\\{}{{{}}}\n", latex.ends_with('\n') ? "" : "\n", opens ? "begin" : "end", name);
  }

  void block(MD_BLOCKTYPE type, const void* detail, bool opens) {
    switch (type) {
      case MD_BLOCK_H:
        latex += !opens                                                      ? "}\n\n"
                 : static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level <= 2 ? "\n\\section*{"
                                                                             : "\n\\subsection*{";
        return;
      case MD_BLOCK_QUOTE:
        return environment("quote", opens);
      case MD_BLOCK_UL:
        return environment("itemize", opens);
      case MD_BLOCK_OL:
        return environment("enumerate", opens);
      case MD_BLOCK_LI:
        latex += opens ? "\\item " : "\n";
        return;
      case MD_BLOCK_CODE:
        in_code_block = opens;
        latex += replace_all(std::exchange(code, {}), "\\end{verbatim}", "\\end {verbatim}");
        return environment("verbatim", opens);
      case MD_BLOCK_TABLE:
        environment("tabular", opens);
        if (opens) latex.pop_back();
        latex +=
            opens
                ? '{' + std::string(static_cast<const MD_BLOCK_TABLE_DETAIL*>(detail)->col_count, 'l') + "}\n"
                : "\n";
        return;
      case MD_BLOCK_THEAD:
        latex += opens ? "" : "\\hline\n";
        return;
      case MD_BLOCK_TR:
        is_first_cell = true;
        latex += opens ? "{}" : " \\\\\n";
        return;
      case MD_BLOCK_TH:
      case MD_BLOCK_TD:
        latex += opens && !std::exchange(is_first_cell, false) ? " & " : "";
        return;
      case MD_BLOCK_P:
        latex += opens ? "" : "\n\n";
        return;
      default:
        return;
    }
  }

  void span(MD_SPANTYPE type, const void* detail, bool opens) {
    static const std::map<MD_SPANTYPE, std::string_view> commands{
        {MD_SPAN_EM, "\\emph{"}, {MD_SPAN_STRONG, "\\textbf{"}, {MD_SPAN_CODE, "\\texttt{"}};
    if (const auto command = commands.find(type); command != commands.end()) {
      latex += opens ? command->second : "}";
    } else if (type == MD_SPAN_A) {
      const MD_ATTRIBUTE& address = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
      latex += opens ? "\\href{" + latex_address({address.text, address.size}) + "}{" : "}";
    } else if (type != MD_SPAN_IMG) {
      latex += type == MD_SPAN_LATEXMATH ? "$" : "$$";
    }
  }

  void text(MD_TEXTTYPE type, std::string_view piece) {
    if (in_code_block) {
      code += piece;
    } else if (type == MD_TEXT_LATEXMATH) {
      latex += piece;
    } else if (type == MD_TEXT_BR) {
      latex += "\\newline\n";
    } else {
      latex += type == MD_TEXT_ENTITY ? latex_text(post::without_entities(piece)) : latex_text(piece);
    }
  }
};

template <auto Method, bool Opens, typename Kind>
int forward_event(Kind type, void* detail, void* writer) {
  (static_cast<LatexWriter*>(writer)->*Method)(type, detail, Opens);
  return 0;
}

}  // namespace

std::string latex_statement(std::string_view title, std::string_view markdown) {
  const std::string name = printable(title);
  LatexWriter writer{fmt::format("\\problemname{{{}}}\n%% plainproblemname: {}\n\n", latex_text(name), name)};
  const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML,
                         .enter_block = forward_event<&LatexWriter::block, true>,
                         .leave_block = forward_event<&LatexWriter::block, false>,
                         .enter_span = forward_event<&LatexWriter::span, true>,
                         .leave_span = forward_event<&LatexWriter::span, false>,
                         .text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* target) {
                           static_cast<LatexWriter*>(target)->text(type, {text, size});
                           return 0;
                         }};
  md_parse(markdown.data(), markdown.size(), &parser, &writer);
  return std::string(trim_end(writer.latex)) + '\n';
}

}  // namespace caddie::exchange::kattis
