#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace caddie::inline base {

/// A BLAKE2b-128 hash of a sequence of pieces; where each piece ends is part of the hash.
class Digest {
 public:
  Digest();
  ~Digest();
  Digest& add(std::string_view piece);
  std::string hex() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The hash of the bytes alone, as `b2sum -l 128` prints it.
std::string digest_of(std::string_view bytes);

}  // namespace caddie::inline base
