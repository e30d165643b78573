#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "convention/convention.hpp"
#include "convention/observation.hpp"

/// The lines that pass between the judge and a function driver. A reply is the answer's word, and may be
/// anything.
namespace caddie::run {

struct CallRequest {
  std::size_t function = 0;
  std::optional<std::size_t> signature;
  bool fresh = false;
  bool wants_arguments = false;
  bool ignores_value = false;
  bool wants_plain_value = false;
  std::optional<std::chrono::milliseconds> limit;
  std::optional<int> rank;
  std::optional<std::size_t> take;
};

std::string load_request(const std::optional<std::string>& entry);

/// Lists the functions, or marks what was seen as crashed.
void read_load_reply(const std::string& reply, Loaded& loaded);

std::string call_request(const CallRequest& request, const std::vector<Value::List>& calls);

/// Gives the number of bits that the result's integers are held in, or 0 if there is no bound.
int read_call_reply(const std::string& reply, Observation& seen);

/// How many lists deep the result should be, for languages that cannot tell 5 from [5].
std::optional<int> result_rank(const Type& output, const Reading& reading);

}  // namespace caddie::run
