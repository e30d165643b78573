#include <cstdint>

#include "corpus/type_file.hpp"

/// A file is read, or refused with an InputError.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace caddie;
  try {
    const auto root = parse_yaml({reinterpret_cast<const char*>(data), size}, "fuzz", "cases",
                                 [](const YamlNode& item) { to_yaml(item.value()); });
    describe(read_type(root));
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
