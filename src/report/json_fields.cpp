#include "report/json_fields.hpp"

#include <fmt/core.h>

#include <charconv>

#include "model/json.hpp"

namespace caddie::report {

JsonFields::JsonFields(const Value& object, Location where, std::string path)
    : object_(&object), where_(std::move(where)), path_(std::move(path)) {
  if (object.get<Value::Object>() == nullptr) {
    throw InputError(where_, (path_.empty() ? "the JSON" : path_) + " must be an object");
  }
}

std::string JsonFields::path_of(const std::string& key) const {
  return path_.empty() ? key : path_ + "." + key;
}

void JsonFields::refuse(const std::string& key, const std::string& problem) const {
  throw InputError(where_, path_of(key) + " " + problem);
}

const Value* JsonFields::member(const std::string& key) const {
  const Value* value = object_->find(key);
  return value == nullptr || value->is_null() ? nullptr : value;
}

template <typename Kind>
const Kind* JsonFields::member_as(const std::string& key, const char* kind) const {
  const Value* value = member(key);
  if (value == nullptr) return nullptr;
  if (value->get<Kind>() == nullptr) refuse(key, fmt::format("must be {}", kind));
  return value->get<Kind>();
}

void JsonFields::require(std::initializer_list<const char*> keys) const {
  for (const char* key : keys) {
    if (member(key) == nullptr)
      refuse(key, "is missing; expected the output of `caddie judge --format json`");
  }
}

std::string JsonFields::text(const std::string& key, const std::string& fallback) const {
  const auto* text = member_as<std::string>(key, "a string");
  return text != nullptr ? *text : fallback;
}

std::uint64_t JsonFields::whole(const std::string& key, std::uint64_t fallback, std::uint64_t max) const {
  const Value* value = member(key);
  if (value == nullptr) return fallback;
  const std::string digits = value->is_integer() ? to_json(*value) : "";
  std::uint64_t number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc{} ||
      number > max) {
    refuse(key, fmt::format("must be a whole number from 0 to {}", max));
  }
  return number;
}

double JsonFields::number(const std::string& key, double fallback) const {
  const Value* value = member(key);
  const std::optional<double> number = value == nullptr ? fallback : value->as_double();
  if (!number) refuse(key, "must be a number");
  return *number;
}

double JsonFields::seconds(const std::string& key) const {
  const Value* value = member(key);
  const double seconds = value == nullptr ? 0 : value->as_double().value_or(-1);
  if (!(seconds >= 0 && seconds < 1e12)) refuse(key, "must be a number of seconds");
  return seconds;
}

bool JsonFields::truth(const std::string& key, bool fallback) const {
  const auto* truth = member_as<bool>(key, "true or false");
  return truth != nullptr ? *truth : fallback;
}

std::vector<std::string> JsonFields::texts(const std::string& key) const {
  std::vector<std::string> texts;
  if (const auto* list = member_as<Value::List>(key, "a list of strings")) {
    for (const auto& item : *list) {
      if (item.get<std::string>() == nullptr) refuse(key, "must be a list of strings");
      texts.push_back(*item.get<std::string>());
    }
  }
  return texts;
}

std::optional<JsonFields> JsonFields::object(const std::string& key) const {
  const Value* value = member(key);
  if (value == nullptr) return std::nullopt;
  return JsonFields(*value, where_, path_of(key));
}

std::vector<JsonFields> JsonFields::objects(const std::string& key) const {
  std::vector<JsonFields> objects;
  if (const auto* list = member_as<Value::List>(key, "a list")) {
    for (const auto& item : *list) {
      objects.emplace_back(item, where_, fmt::format("{}[{}]", path_of(key), objects.size()));
    }
  }
  return objects;
}

}  // namespace caddie::report
