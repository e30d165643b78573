#include <cstddef>
#include <cstdint>
#include <string>

#include "base/error.hpp"
#include "question/case_block.hpp"
#include "question/question.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto* file : {"question.txt", "question.html"}) {
    caddie::question::Question question;
    try {
      question = caddie::question::read_question(std::string(data, data + size), file);
    } catch (const caddie::InputError&) {
      continue;  // A refusal is a right outcome; only a crash or another exception is a fault.
    }
    // This parses every case again, and throws if one does not keep its own declarations.
    caddie::question::write_case_block(question.challenge, question.challenge.pasted->tier.cases);
  }
  return 0;
}
