#include "infer/value_ways.hpp"

#include "model/printed.hpp"

namespace caddie::infer {
namespace {

bool inputs_are_literals(const Problem& problem) {
  const auto is_literal = [](const Case& example) { return read_literal(example.input).has_value(); };
  return !problem.challenge.typed && std::ranges::all_of(problem.examples, is_literal);
}

std::optional<int> oddity_as_argument(const Encoding& encoding, const Problem& problem, const Type& type,
                                      Form form) {
  if (encoding.gives != Encoding::Gives::input || !reaches(encoding, type)) return std::nullopt;
  if (encoding.suits != nullptr && !encoding.suits(type)) return std::nullopt;
  if (!encoding.native_type.empty() && !is_native_to(encoding, problem.dialect())) return std::nullopt;
  if (!has_site_defaults(problem.challenge) && !encoding.shape && encoding.key != "value")
    return std::nullopt;
  if (is_usual_in(encoding, problem.dialect())) return 0;
  return form == Form::function ? encoding.oddity.to_function : encoding.oddity.to_program;
}

bool writes_list(const Encoding& encoding, const Problem& problem, const Type& type,
                 const Value& sample) try {
  return write_as(encoding, {sample, type, {}, problem.dialect()}).get<Value::List>() != nullptr;
} catch (const Inexpressible&) {
  return type.kind == Kind::list && !encoding.fits(type);
}

/// Few strings are numbers or single characters, so such forms are guessed only if the sample has them.
bool lacks_form(const Encoding& encoding, const Problem& problem, const Type& type, const Value& sample) try {
  if (innermost(type).kind == Kind::string && encoding.read == nullptr)
    write_as(encoding, {sample, type, {}, problem.dialect()});
  return false;
} catch (const Inexpressible&) {
  return true;
}

/// The site's ways to hand over a list, besides as itself.
ArgumentLists list_ways(const std::string& key, const Dialect& dialect, Form form) {
  if (form == Form::function) {
    ArgumentLists lists{{{{.as = key, .spread = true}}, 1}};
    if (key == "value")
      append(lists, {{{{.separator = " "}}}, {{{.separator = ","}}}, {{{.separator = ""}}}}, 2);
    return lists;
  }
  const bool likes_words = std::ranges::count(dialect.usual_encodings, "words") > 0;
  ArgumentLists lists{{{{.as = key, .json = false}}, likes_words ? 0 : 1}};
  for (const char* separator : {" ", "\n", ",", ""})
    lists.push_back({{{.as = key, .separator = separator}}, 1});
  return lists;
}

}  // namespace

ArgumentLists settled_value_ways(const Problem& problem, const Type& type, const Argument& argument,
                                 Form form) {
  ArgumentLists lists{{{argument}}};
  if (argument.json || argument.separator) return lists;
  const bool is_plain = argument.as == "value";
  const bool is_text =
      argument.as == "text" || argument.as == "lines" || (is_plain && type.kind == Kind::string);
  if (form == Form::program && (type.kind == Kind::list || is_text)) {
    vary(lists, 1, [&](Argument& last) { last.json = is_text; });
  } else if (form == Form::function && is_plain && inputs_are_literals(problem)) {
    // Undeclared, `[1, 2]` is likelier a list than its spelling.
    vary(lists, 0, [](Argument& last) { last.json = true; });
    std::swap(lists[0], lists[1]);
  }
  return lists;
}

ArgumentLists value_ways(const Problem& problem, const Type& type, const Value& sample, Form form) {
  ArgumentLists lists;
  for (const Encoding& encoding : encodings()) {
    const auto oddity = oddity_as_argument(encoding, problem, type, form);
    if (!oddity || lacks_form(encoding, problem, type, sample)) continue;
    const Argument argument{.as = encoding.key};
    const bool has_list_ways =
        has_site_defaults(problem.challenge) && writes_list(encoding, problem, type, sample);
    if (has_list_ways) {
      append(lists, {{{argument}}}, *oddity);
      append(lists, list_ways(encoding.key, problem.dialect(), form), *oddity);
    } else {
      append(lists,
             encoding.shape || encoding.key == "value" ? settled_value_ways(problem, type, argument, form)
                                                       : ArgumentLists{{{argument}}},
             *oddity);
    }
  }
  return lists;
}

}  // namespace caddie::infer
