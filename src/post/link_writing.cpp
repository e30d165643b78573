#include "post/link_writing.hpp"

#include <sodium.h>
#define ZLIB_CONST
#include <zlib.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace caddie::post {
namespace {

/// Base64 of raw DEFLATE, which is zlib's format without its header and checksum.
std::string deflated_base64(const std::string& state, int alphabet) {
  constexpr std::size_t header_bytes = 2;
  constexpr std::size_t checksum_bytes = 4;
  uLongf size = compressBound(state.size());
  std::vector<Bytef> stream(size);
  if (compress2(stream.data(), &size, reinterpret_cast<const Bytef*>(state.data()), state.size(),
                Z_BEST_COMPRESSION) != Z_OK)
    throw JudgeError("zlib cannot compress");
  size -= header_bytes + checksum_bytes;
  std::string text(sodium_base64_encoded_len(size, alphabet), '\0');
  sodium_bin2base64(text.data(), text.size(), stream.data() + header_bytes, size, alphabet);
  text.resize(text.find('\0'));
  return text;
}

std::string to_tio(const Link& link, const std::string& flags_field) {
  std::vector<std::string> fields{link.language, link.header, link.code, link.footer, link.input};
  fields.insert(fields.end(), link.arguments.begin(), link.arguments.end());
  std::string state = join(fields, "\xFF");
  if (!link.flags.empty()) state += '\xFE' + flags_field + '\xFF' + join(link.flags, "\xFF");
  return "https://tio.run/##" +
         replace_all(deflated_base64(state, sodium_base64_VARIANT_ORIGINAL_NO_PADDING), "+", "@");
}

std::string to_ato(const Link& link) {
  const auto list = [](const std::vector<std::string>& words) {
    return words.empty() ? "" : nlohmann::json(words).dump();
  };
  const std::vector<std::string> fields{
      link.language, list(link.flags), link.header,          "utf-8",    link.code, "utf-8",
      link.footer,   "utf-8",          list(link.arguments), link.input, "utf-8"};
  std::string state;
  nlohmann::json::to_msgpack(fields, state);
  return "https://ato.pxeger.com/run?1=" + deflated_base64(state, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

}  // namespace

std::string encode_link(const Link& link, const std::string& flags_field) {
  return link.is_tio ? to_tio(link, flags_field) : to_ato(link);
}

}  // namespace caddie::post
