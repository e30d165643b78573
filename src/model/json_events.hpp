// Reads JSON as a stream of events, for those who need no tree of Values. It is slow to compile.
#pragma once

#include <boost/json/basic_parser_impl.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "model/json.hpp"

namespace caddie::inline model {

struct JsonFault {
  std::size_t offset = 0;
  boost::system::error_code code;

  /// With the line, counted from that of `where`.
  InputError in(std::string_view text, const Location& where) const;
};

/// Exact if it is an integer. Nothing if it is beyond a double's range.
std::optional<Value> parse_json_number(std::string_view text);

/// Hands Boost.JSON's events to a listener, with strings whole and numbers as they are written.
template <typename Listener>
class JsonEvents {
 public:
  using Error = boost::system::error_code;
  using Text = boost::json::string_view;

  static constexpr std::size_t max_object_size = SIZE_MAX;
  static constexpr std::size_t max_array_size = SIZE_MAX;
  static constexpr std::size_t max_key_size = SIZE_MAX;
  static constexpr std::size_t max_string_size = SIZE_MAX;

  explicit JsonEvents(Listener& listener) : listener_(listener) {}

  bool on_object_begin(Error& /*error*/) {
    listener_.begin_object();
    return true;
  }
  bool on_object_end(std::size_t /*size*/, Error& /*error*/) {
    listener_.end_object();
    return true;
  }
  bool on_array_begin(Error& /*error*/) {
    listener_.begin_list();
    return true;
  }
  bool on_array_end(std::size_t /*size*/, Error& /*error*/) {
    listener_.end_list();
    return true;
  }
  bool on_key(Text last, std::size_t /*size*/, Error& /*error*/) {
    listener_.key(whole(last));
    return true;
  }
  bool on_string(Text last, std::size_t /*size*/, Error& /*error*/) {
    listener_.string(whole(last));
    return true;
  }
  bool on_int64(std::int64_t number, Text text, Error& /*error*/) {
    listener_.integer(number, text);
    return true;
  }
  bool on_uint64(std::uint64_t /*number*/, Text text, Error& error) { return on_double(0, text, error); }
  /// The library's own doubles are not rounded correctly, and hold no big integer.
  bool on_double(double /*number*/, Text text, Error& error) {
    std::optional<Value> number = parse_json_number(text);
    if (number) {
      listener_.other(std::move(*number));
    } else {
      error = boost::json::error::exponent_overflow;
    }
    return !error;
  }
  bool on_bool(bool truth, Error& /*error*/) {
    listener_.other(truth);
    return true;
  }
  bool on_null(Error& /*error*/) {
    listener_.other({});
    return true;
  }

  bool on_key_part(Text part, std::size_t size, Error& error) { return on_string_part(part, size, error); }
  bool on_string_part(Text part, std::size_t size, Error& /*error*/) {
    parts_.resize(size - part.size());
    parts_.append(part);
    has_parts_ = true;
    return true;
  }

  static bool on_document_begin(Error& /*error*/) { return true; }
  static bool on_document_end(Error& /*error*/) { return true; }
  static bool on_number_part(Text /*part*/, Error& /*error*/) { return true; }
  static bool on_comment_part(Text /*part*/, Error& /*error*/) { return true; }
  static bool on_comment(Text /*last*/, Error& /*error*/) { return true; }

 private:
  /// Only a string with an escape comes in parts.
  std::string_view whole(Text last) {
    return std::exchange(has_parts_, false) ? std::string_view(parts_.append(last)) : std::string_view(last);
  }

  Listener& listener_;
  std::string parts_;
  bool has_parts_ = false;
};

/// Calls the listener's `begin_object`, `key`, `end_object`, `begin_list`, `end_list`, `string`, `integer`
/// and, for any other scalar, `other`. An integer's text lies within `text`, as does a string with no escape.
template <typename Listener>
std::optional<JsonFault> read_json_events(std::string_view text, Listener& listener) {
  boost::json::parse_options options;
  options.max_depth = max_json_depth;
  boost::json::basic_parser<JsonEvents<Listener>> parser(options, listener);
  const std::string_view json = without_bom(text);
  JsonFault fault{text.size() - json.size()};
  fault.offset += parser.write_some(false, json.empty() ? "" : json.data(), json.size(), fault.code);
  if (!fault.code && fault.offset < text.size()) fault.code = boost::json::error::extra_data;
  return fault.code ? std::optional(fault) : std::nullopt;
}

}  // namespace caddie::inline model
