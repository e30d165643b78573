#include "sandbox/protocol.hpp"

#include <concepts>
#include <cstring>
#include <type_traits>

#include "base/error.hpp"

namespace caddie::sandbox {
namespace {

template <typename Given, typename Wanted>
concept Is = std::same_as<std::remove_const_t<Given>, Wanted>;

// Each record lists its fields once, for both directions.
void fields(auto& visit, Is<File> auto& file) {
  visit(file.name, file.content, file.executable);
}
void fields(auto& visit, Is<Limits> auto& limits) {
  visit(limits.cpu, limits.wall, limits.memory_bytes, limits.output_bytes, limits.scratch_bytes,
        limits.processes, limits.batch);
}
void fields(auto& visit, Is<Command> auto& command) {
  visit(command.argv, command.warm, command.collect_files);
}
void fields(auto& visit, Is<Task> auto& task) {
  visit(task.input, task.arguments, task.files);
}
void fields(auto& visit, Is<Outcome> auto& outcome) {
  visit(outcome.ending, outcome.code, outcome.out, outcome.error_tail, outcome.reply, outcome.files,
        outcome.cpu, outcome.idle, outcome.peak_memory_bytes, outcome.left_input_unread);
}
void fields(auto& visit, Is<Setup> auto& setup) {
  visit(setup.confined, setup.filter, setup.environment, setup.files, setup.warm_argv);
}
void fields(auto& visit, Is<Request> auto& request) {
  visit(request.action, request.command, request.limits, request.pace, request.tasks, request.lines);
}

constexpr Ending last_of(Ending /*type*/) {
  return Ending::held_up;
}
constexpr Action last_of(Action /*type*/) {
  return Action::vacate;
}
constexpr Pace last_of(Pace /*type*/) {
  return Pace::pipelined;
}

/// Every number travels as one of these.
using Word = std::uint64_t;

class Writer {
 public:
  void operator()(const auto&... values) { (put(values), ...); }

  std::string frame() && {
    const FrameSize size = bytes_.size() - sizeof size;
    std::memcpy(bytes_.data(), &size, sizeof size);
    return std::move(bytes_);
  }

 private:
  template <typename Value>
  void put(const Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      const auto word = static_cast<Word>(value);
      bytes_.append(reinterpret_cast<const char*>(&word), sizeof word);
    } else if constexpr (std::same_as<Value, std::string>) {
      put(value.size());
      bytes_ += value;
    } else if constexpr (requires { value.count(); }) {
      put(value.count());
    } else if constexpr (requires { value.size(); }) {
      put(value.size());
      for (const auto& item : value) put(item);
    } else {
      fields(*this, value);
    }
  }

  std::string bytes_ = std::string(sizeof(FrameSize), '\0');
};

class Reader {
 public:
  explicit Reader(std::string_view body) : rest_(body) {}

  void operator()(auto&... values) { (get(values), ...); }
  void finish() const { require(rest_.empty()); }

  static void require(bool holds) {
    if (!holds) throw JudgeError("a message between Caddie and its agent is malformed");
  }

 private:
  std::string_view take(Word size) {
    require(size <= rest_.size());
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  Word word() {
    Word value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  template <typename Value>
  void get(Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      const Word given = word();
      if constexpr (std::is_enum_v<Value>) require(given <= static_cast<Word>(last_of(Value{})));
      value = static_cast<Value>(given);
      require(static_cast<Word>(value) == given);
    } else if constexpr (std::same_as<Value, std::string>) {
      value = take(word());
    } else if constexpr (requires { value.count(); }) {
      value = Value(word());
      require(value.count() >= 0);
    } else if constexpr (requires { value.size(); }) {
      for (Word left = word(); left > 0; --left) get(value.emplace_back());
    } else {
      fields(*this, value);
    }
  }

  std::string_view rest_;
};

std::string encode_message(const auto& message) {
  Writer writer;
  writer(message);
  return std::move(writer).frame();
}

template <typename Message>
Message decode_message(std::string_view body) {
  Message message;
  Reader reader(body);
  reader(message);
  reader.finish();
  return message;
}

std::size_t weight(const std::vector<File>& files) {
  std::size_t total = 0;
  for (const File& file : files) total += sizeof file + file.name.size() + file.content.size();
  return total;
}

}  // namespace

std::string encode(const Setup& setup) {
  return encode_message(setup);
}

std::string encode(const Request& request) {
  return encode_message(request);
}

std::string encode(const std::vector<Outcome>& outcomes) {
  return encode_message(outcomes);
}

Setup decode_setup(std::string_view body) {
  return decode_message<Setup>(body);
}

Request decode_request(std::string_view body) {
  return decode_message<Request>(body);
}

std::vector<Outcome> decode_outcomes(std::string_view body) {
  auto outcomes = decode_message<std::vector<Outcome>>(body);
  for (const Outcome& outcome : outcomes) {
    for (const File& file : outcome.files) Reader::require(is_inner_name(file.name));
  }
  return outcomes;
}

std::size_t weight(const Task& task) {
  std::size_t total = sizeof task + task.input.size() + weight(task.files);
  for (const std::string& argument : task.arguments) total += sizeof(std::string) + argument.size();
  return total;
}

std::size_t weight(const Outcome& outcome) {
  return sizeof outcome + outcome.out.size() + outcome.error_tail.size() + outcome.reply.size() +
         weight(outcome.files);
}

bool hit_limit(const Outcome& outcome) {
  return outcome.ending != Ending::exited && outcome.ending != Ending::signalled &&
         outcome.ending != Ending::replied;
}

bool is_inner_name(std::string_view name) {
  const std::string framed = "/" + std::string(name) + "/";
  return framed.find("//") == std::string::npos && framed.find("/../") == std::string::npos &&
         framed.find('\0') == std::string::npos;
}

}  // namespace caddie::sandbox
