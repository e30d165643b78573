#include <cstddef>
#include <cstdint>
#include <string>

#include "answer/source.hpp"
#include "base/error.hpp"
#include "language/code_page.hpp"
#include "post/posted_answer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const caddie::Languages languages;
  const std::string text(data, data + size);
  for (const auto& encoding : caddie::encoding_names()) caddie::read_source(text, encoding, true);
  for (const auto markup : {caddie::post::Markup::markdown, caddie::post::Markup::html}) {
    try {
      caddie::post::answer_in(caddie::post::read_post(text, languages, markup), languages);
    } catch (const caddie::InputError&) {
      continue;  // A refusal is a right outcome; only a crash or another exception is a fault.
    }
  }
  return 0;
}
