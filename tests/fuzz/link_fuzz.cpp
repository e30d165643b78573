#include <cstddef>
#include <cstdint>
#include <string>

#include "base/error.hpp"
#include "post/link.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const caddie::Languages languages;
  const std::string text(data, data + size);
  for (const std::string start :
       {"", "https://tio.run/##", "http://c.tryitonline.net/#code=", "https://ato.pxeger.com/run?1="}) {
    try {
      caddie::post::decode_link(start + text, languages);
    } catch (const caddie::InputError&) {
      continue;  // A refusal is a right outcome; only a crash or another exception is a fault.
    }
  }
  return 0;
}
