#pragma once

#include <filesystem>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "model/result.hpp"
#include "model/value.hpp"

/// Results as JSON, in both directions. docs/reference/json.md describes the format.
namespace caddie::report {

inline constexpr std::size_t max_results_bytes = 1024 * mebibyte;

template <typename Item>
Value list_to_json(const std::vector<Item>& items, Value (*convert)(const Item&)) {
  Value::List list;
  list.reserve(items.size());
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Value failure_to_json(const Failure& failure);
Value result_to_json(const Result& result);
/// The members after "schema".
Value::Object run_to_json(const Run& run);

/// These throw InputError, naming the member at fault. Unknown members are ignored.
Result result_from_json(const Value& json, const Location& where);
/// Every challenge that has a result is among the run's `challenges`.
Run run_from_json(const Value& json, const Location& where);
/// The JSON of a results file, however it was saved.
Value load_json(const std::filesystem::path& path);

}  // namespace caddie::report
