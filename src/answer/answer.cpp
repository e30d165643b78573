#include "answer/answer.hpp"

#include <algorithm>
#include <iterator>

#include "base/files.hpp"
#include "base/text.hpp"
#include "corpus/yaml.hpp"

namespace caddie::inline answer {
namespace fs = std::filesystem;

std::string Answer::program() const {
  std::string text = sidecar.header.empty() ? source.runnable : sidecar.header + '\n' + source.runnable;
  return sidecar.footer.empty() ? text : text + '\n' + sidecar.footer;
}

Answer load_answer(const fs::path& file, const Languages& languages, const std::string& language,
                   const std::string& encoding) {
  const std::string bytes = read_file(file, max_source_bytes);
  Answer answer{.file = file};
  const fs::path beside = sidecar_path(file);
  if (fs::exists(beside)) answer.sidecar = load_sidecar(beside);

  const std::string& named = language.empty() ? answer.sidecar.language : language;
  answer.language = named.empty() ? languages.for_file(file) : languages.find(named);
  if (answer.language != nullptr) {
    answer.language_id = answer.language->id;
  } else {
    answer.language_id = named.empty() && file.has_extension() ? file.extension().native().substr(1) : named;
  }

  std::string stated = answer.language != nullptr ? answer.language->encoding : "utf-8";
  if (!answer.sidecar.encoding.empty()) {
    stated = answer.sidecar.encoding;
    try {
      read_source("", stated, false);
    } catch (const InputError& unknown) {
      if (!unknown.where().file.empty()) throw;
      load_yaml(beside).at("encoding").fail(unknown.message());
    }
  }
  // With no language or encoding to say that it is text, it may be machine code.
  const bool is_binary = answer.language == nullptr && encoding.empty() && answer.sidecar.encoding.empty() &&
                         (!is_utf8(bytes) || bytes.find('\0') != std::string::npos);
  try {
    answer.source =
        read_source(bytes, encoding.empty() ? stated : encoding, answer.sidecar.verbatim,
                    is_binary || (answer.language != nullptr && answer.language->keeps_final_newline),
                    dialect_of(answer.language));
  } catch (const InputError& error) {
    if (!error.where().file.empty()) throw;  // The fault is in a code page's file.
    throw InputError({file}, error.message());
  }
  return answer;
}

Answer load_own_program(const OwnProgram& own_program, const Languages& languages) {
  if (own_program.sidecar.empty()) return load_answer(own_program.file, languages);
  Sidecar sidecar = read_sidecar(parse_yaml(own_program.sidecar, own_program.file));
  Answer answer = load_answer(own_program.file, languages, sidecar.language);
  answer.sidecar = std::move(sidecar);
  return answer;
}

std::vector<CountedPart> counted_parts(const Answer& answer) {
  std::vector<CountedPart> parts;
  if (answer.language != nullptr) {
    for (const auto& flag : answer.language->counted_flags(answer.sidecar.flags))
      parts.push_back({"the flag " + quote(flag), flag});
  }
  std::ranges::move(counted_parts(answer.sidecar.convention), std::back_inserter(parts));
  return parts;
}

Result blank_result(const Answer& answer) {
  const Sidecar& sidecar = answer.sidecar;
  Size size = answer.source.size;
  for (const auto& [name, text] : counted_parts(answer)) {
    size.bytes += text.size();
    size.chars += split_characters(text).size();
    size.notes.push_back("counted " + name + ", which could carry code or data");
  }
  Size wrapped{size.bytes, size.chars};
  for (const std::string& part : {sidecar.header, sidecar.footer}) {
    wrapped.bytes += part.empty() ? 0 : part.size() + 1;
    wrapped.chars += part.empty() ? 0 : split_characters(part).size() + 1;
  }
  return {.submission = answer.file,
          .author = sidecar.author.empty() ? answer.file.stem().native() : sidecar.author,
          .language = answer.language_id,
          .language_name = answer.language != nullptr ? answer.language->name : answer.language_id,
          .source = answer.source.code,
          .flags = sidecar.flags,
          .size = std::move(size),
          .wrapper_bytes = sidecar.header.size() + sidecar.footer.size(),
          .header = sidecar.header,
          .footer = sidecar.footer,
          .wrapped = std::move(wrapped),
          .expect = sidecar.expect.value_or(Verdict::accepted)};
}

}  // namespace caddie::inline answer
