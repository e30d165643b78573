#include <cstdint>

#include "infer/fit.hpp"
#include "run/driver_protocol.hpp"

namespace {

using namespace caddie;

void assess(const Type& output, Comparison::Mode mode, const std::string& expected, const Observation& seen) {
  const Challenge challenge{.output = output, .comparison = {mode}, .freedoms = {.output_symbols = true}};
  const Case example{.output = expected};
  const Checker none;
  const Language language{.dialect = {.usual_encodings = {"unary", "byte"}}};
  const Answer answer{.language = &language};
  const infer::Problem problem{challenge, answer, none, {&example, 1}};
  const Convention convention{.form = Form::function, .arguments = std::vector<Argument>()};
  const View view(challenge, convention);
  const infer::Fit fit = infer::Fitting{problem, view, convention, {&example, 1}, {&seen, 1}}.nearest();
  try {
    Reader(view, language.dialect, fit.reading, none).canonical_output(seen);
  } catch (const InputError&) {
    return;
  }
}

}  // namespace

/// Whatever an answer prints or replies gets a verdict, and never an exception.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using Mode = Comparison::Mode;
  const std::string bytes(reinterpret_cast<const char*>(data), size);
  Observation seen{.out = bytes};
  Loaded loaded;
  run::read_load_reply(bytes, loaded);
  run::read_call_reply(bytes, seen);
  const Type numbers{.kind = Kind::list, .item = {{.kind = Kind::integer}}};
  assess({.kind = Kind::grid, .grid = {.symbols = " #@"}}, Mode::text, "#@\n #", seen);
  assess({.values = {"a", "b"}}, Mode::distinct, "a", seen);
  assess({.kind = Kind::list, .item = {numbers}}, Mode::any_order, "[[1],[2,3]]", seen);
  assess({.kind = Kind::any}, Mode::floats, R"({"a":[1.5]})", seen);
  assess({.multiline = true}, Mode::case_insensitive, "[1]", seen);
  return 0;
}
