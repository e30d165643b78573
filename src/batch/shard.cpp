#include "batch/shard.hpp"

#include "base/digest.hpp"
#include "base/text.hpp"
#include "model/value.hpp"

namespace caddie::batch {

Shard parse_shard(const std::string& text) {
  const auto parts = split(text, '/');
  const auto number = [&](std::size_t index) {
    const auto value = parts.size() == 2 ? Value::parse_integer(parts[index]) : std::nullopt;
    const double real = value.value_or(Value()).as_double().value_or(0);
    return real >= 1 && real <= 1e6 ? static_cast<int>(real) : 0;
  };
  const Shard shard{number(0), number(1)};
  if (shard.index < 1 || shard.index > shard.count) {
    throw InputError("--shard takes I/N with I from 1 to N, as 2/8, not " + quote(text));
  }
  return shard;
}

std::uint64_t shared_seed(const std::vector<std::string>& sources) {
  Digest digest;
  for (const auto& source : sources) digest.add(source);
  return std::stoull(digest.hex().substr(0, 8), nullptr, 16);
}

}  // namespace caddie::batch
