#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "model/names.hpp"
#include "model/value.hpp"

namespace caddie::report {

/// Typed access to a JSON object, which must outlive it. A member that is absent or null gives the fallback;
/// one of the wrong kind throws InputError with its path, such as "results[2].bytes".
class JsonFields {
 public:
  JsonFields(const Value& object, Location where, std::string path = {});

  bool has(const std::string& key) const { return member(key) != nullptr; }
  void require(std::initializer_list<const char*> keys) const;
  [[noreturn]] void refuse(const std::string& key, const std::string& problem) const;

  std::string text(const std::string& key, const std::string& fallback = {}) const;
  std::uint64_t whole(const std::string& key, std::uint64_t fallback = 0,
                      std::uint64_t max = std::uint64_t{1} << 53) const;
  double number(const std::string& key, double fallback) const;
  double seconds(const std::string& key) const;
  bool truth(const std::string& key, bool fallback) const;
  std::vector<std::string> texts(const std::string& key) const;
  std::optional<JsonFields> object(const std::string& key) const;
  std::vector<JsonFields> objects(const std::string& key) const;

  template <typename Enum>
  Enum named(const std::string& key, Enum fallback) const {
    return parse_name<Enum>(text(key, name_of(fallback)), path_of(key), where_);
  }

 private:
  const Value* member(const std::string& key) const;
  template <typename Kind>
  const Kind* member_as(const std::string& key, const char* kind) const;
  std::string path_of(const std::string& key) const;

  const Value* object_;
  Location where_;
  std::string path_;
};

}  // namespace caddie::report
