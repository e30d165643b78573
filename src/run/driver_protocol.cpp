#include "run/driver_protocol.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "convention/encoding.hpp"
#include "convention/renaming.hpp"
#include "model/json.hpp"
#include "model/names.hpp"

namespace caddie::run {
namespace {

constexpr std::size_t longest_error = 1500;
constexpr std::size_t most_functions_listed = 200;
constexpr std::size_t most_signatures = 32;

std::optional<int> small_number(const Value& object, std::string_view key) {
  const Value* member = object.find(key);
  const auto* number = member != nullptr ? member->get<std::int64_t>() : nullptr;
  if (number == nullptr) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(*number, -1000, 1000));
}

bool is_true(const Value& object, std::string_view key) {
  return object.find(key) != nullptr && *object.find(key) == Value(true);
}

std::span<const Value> items_of(const Value& object, std::string_view key) {
  const Value* member = object.find(key);
  return member != nullptr && member->get<Value::List>() != nullptr ? std::span(*member->get<Value::List>())
                                                                    : std::span<const Value>();
}

Cause stated_cause(const Value& reply) {
  const Value* stated = reply.find("cause");
  for (const Cause cause : {Cause::stack, Cause::numbers, Cause::name}) {
    if (stated != nullptr && *stated == Value(name_of(cause))) return cause;
  }
  return Cause::unknown;
}

void note_error(const Value& reply, Observation& seen) {
  const Value* error = reply.find("error");
  seen.crashed = seen.raised = true;
  seen.exit_code = 1;
  seen.cause = stated_cause(reply);
  seen.note = error != nullptr ? symbol_text(*error).substr(0, longest_error)
                               : "what it gave back is not a value that can be read";
}

Signature read_signature(const Value& listed) {
  const Value* types = listed.find("types");
  Signature signature{.types = types != nullptr ? symbol_text(*types).substr(0, longest_error) : ""};
  for (const auto& group : items_of(listed, "groups"))
    signature.groups.push_back(static_cast<int>(std::clamp(group.as_double().value_or(0), 0.0, 1000.0)));
  if (signature.groups.empty()) signature.groups.push_back(0);
  return signature;
}

}  // namespace

std::string load_request(const std::optional<std::string>& entry) {
  Value::Object request{{"op", "load"}};
  if (entry && !entry->empty()) request.emplace_back("entry", *entry);
  return to_json(request);
}

void read_load_reply(const std::string& reply, Loaded& loaded) {
  const Value parsed = try_parse_json(reply).value_or(Value());
  loaded.only_defines = is_true(parsed, "only_definitions");
  loaded.is_malformed = is_true(parsed, "syntax");
  if (parsed.find("functions") == nullptr) return note_error(parsed, loaded.seen);
  for (const auto& item : items_of(parsed, "functions")) {
    const Value* name = item.find("name");
    const int min = small_number(item, "min").value_or(0);
    Function function{.name = name != nullptr ? symbol_text(*name) : "",
                      .likely_arity = small_number(item, "likely").value_or(min),
                      .min_arity = min,
                      .max_arity = small_number(item, "max"),
                      .is_helper = is_true(item, "helper")};
    for (const auto& used : items_of(item, "uses")) function.uses.push_back(symbol_text(used));
    for (const auto& listed : items_of(item, "signatures")) {
      if (function.signatures.size() < most_signatures) function.signatures.push_back(read_signature(listed));
    }
    if (loaded.functions.size() < most_functions_listed) loaded.functions.push_back(std::move(function));
  }
}

std::string call_request(const CallRequest& request, const std::vector<Value::List>& calls) {
  std::string line = fmt::format(R"({{"function":{},"calls":[)", request.function);
  for (const auto& arguments : calls) {
    line += &arguments == calls.data() ? "[" : ",[";
    for (const auto& argument : arguments) {
      if (&argument != arguments.data()) line += ',';
      append_json(line, argument);
    }
    line += ']';
  }
  line += ']';
  if (request.signature) line += fmt::format(R"(,"signature":{})", *request.signature);
  if (request.fresh) line += R"(,"fresh":true)";
  if (request.wants_arguments) line += R"(,"arguments":true)";
  if (request.ignores_value) line += R"(,"ignore_value":true)";
  if (request.wants_plain_value) line += R"(,"plain":true)";
  if (request.limit) line += fmt::format(R"(,"limit_ms":{})", request.limit->count());
  if (request.rank) line += fmt::format(R"(,"rank":{})", *request.rank);
  if (request.take) line += fmt::format(R"(,"take":{})", *request.take);
  return line + '}';
}

int read_call_reply(const std::string& reply, Observation& seen) {
  Value parsed = try_parse_json(reply).value_or(Value());
  if (parsed.find("timeout") != nullptr) {
    seen.limit = Verdict::time_limit;
  } else if (const auto code = small_number(parsed, "exit")) {
    seen.exit_code = *code & 0xFF;
    seen.crashed = seen.exit_code != 0;
    seen.note = fmt::format("it exited with status {}", seen.exit_code);
  } else if (const Value* obstacle = parsed.find("obstacle")) {
    seen.obstacle = printable(symbol_text(*obstacle).substr(0, longest_error));
    seen.cause = stated_cause(parsed);
    seen.ran = false;
  } else if (parsed.find("value") == nullptr) {
    note_error(parsed, seen);
    seen.misfits = is_true(parsed, "misfit");
    seen.ran = !seen.misfits;
  } else {
    for (auto& [key, member] : *parsed.get<Value::Object>()) {
      if (key == "more") seen.has_more = member == Value(true);
      if (key == "stateless") seen.is_stateless = member == Value(true);
      if (key == "truthy") seen.truthy = member == Value(true);
      if (key == "arguments" && member.get<Value::List>() != nullptr)
        seen.arguments = std::move(*member.get<Value::List>());
      if (key == "value") seen.returned = std::move(member);
    }
  }
  return small_number(parsed, "bits").value_or(0);
}

std::optional<int> result_rank(const Type& output, const Reading& reading) {
  if (output.kind == Kind::grid && reading.as) {
    const auto shape = encoding_named(*reading.as).shape;
    return shape == Shape::matrix ? 2 : shape == Shape::lines || shape == Shape::flat ? 1 : 0;
  }
  int depth = 0;
  for (const Type* type = &output; type->kind == Kind::list; type = type->item.data()) ++depth;
  return depth > 0 ? std::optional(depth) : std::nullopt;
}

}  // namespace caddie::run
