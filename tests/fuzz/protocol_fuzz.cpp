#include <cstdint>
#include <cstdlib>

#include "base/error.hpp"
#include "sandbox/protocol.hpp"

/// Whatever an agent sends is either refused or read exactly.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace caddie::sandbox;
  const std::string_view body(reinterpret_cast<const char*>(data), size);
  try {
    if (encode(decode_outcomes(body)).substr(sizeof(FrameSize)) != body) std::abort();
  } catch (const caddie::JudgeError&) {
    return 0;
  }
  return 0;
}
