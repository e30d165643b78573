#include "base/digest.hpp"

#include <sodium.h>

#include <array>

#include "base/error.hpp"

namespace caddie::inline base {
namespace {

constexpr std::size_t digest_bytes = 16;

void start(crypto_generichash_state& state) {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw JudgeError("libsodium did not start");
  crypto_generichash_init(&state, nullptr, 0, digest_bytes);
}

void feed(crypto_generichash_state& state, std::string_view bytes) {
  crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::string finish(crypto_generichash_state& state) {
  std::array<unsigned char, digest_bytes> bytes{};
  crypto_generichash_final(&state, bytes.data(), bytes.size());
  std::array<char, 2 * digest_bytes + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

}  // namespace

struct Digest::State {
  crypto_generichash_state hash;
};

Digest::Digest() : state_(std::make_unique<State>()) {
  start(state_->hash);
}

Digest::~Digest() = default;

Digest& Digest::add(std::string_view piece) {
  feed(state_->hash, std::to_string(piece.size()) + ':');
  feed(state_->hash, piece);
  return *this;
}

std::string Digest::hex() const {
  auto copy = state_->hash;
  return finish(copy);
}

std::string digest_of(std::string_view bytes) {
  crypto_generichash_state state;
  start(state);
  feed(state, bytes);
  return finish(state);
}

}  // namespace caddie::inline base
