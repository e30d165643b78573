#include "post/inflate.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>

#include "base/error.hpp"

namespace caddie::post {

Inflated inflated(std::string_view packed, Packing packing, std::size_t max_bytes) {
  constexpr int gzip_window = MAX_WBITS + 16;
  z_stream stream{};
  if (inflateInit2(&stream, packing == Packing::gzip ? gzip_window : -MAX_WBITS) != Z_OK)
    throw JudgeError("zlib cannot start");
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  Inflated result;
  int status = Z_OK;
  while (status == Z_OK && result.bytes.size() <= max_bytes) {
    std::array<char, 16384> piece{};
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    result.bytes.append(piece.data(), piece.size() - stream.avail_out);
    // Gzip files that were joined are one file.
    if (status == Z_STREAM_END && packing == Packing::gzip && stream.avail_in > 0)
      status = inflateReset(&stream);
  }
  inflateEnd(&stream);
  if (status != Z_STREAM_END)
    result.fault = status == Z_BUF_ERROR ? "it is cut short" : "it does not inflate";
  return result;
}

}  // namespace caddie::post
