#include "run/error_reader.hpp"

#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

Language defined_by(const std::string& dialect) {
  const Scratch scratch;
  scratch.write("putt.yaml", "name: Putt\ndialect:\n" + dialect);
  return *Languages({scratch.path()}).find("putt");
}

TEST(ErrorReader, TakesOwnErrorsAsPlainTextAndCausesFromTheStartOfALine) {
  const Language language = defined_by("  own_errors: ['no such (name']\n  causes: {stack: 'too deep$'}");
  const auto cause = [&](const std::string& errors) {
    Observation seen{.crashed = true, .error_tail = errors};
    run::ErrorReader(language).read(seen);
    return seen.cause;
  };
  EXPECT_EQ(cause("line 1\nputt: no such (name x)\nbye\n"), Cause::name);
  EXPECT_EQ(cause("line 1\ntoo deep\n"), Cause::stack);
  EXPECT_EQ(cause("not too deep\n"), Cause::unknown);
  EXPECT_EQ(cause("too deep\nanother error\n"), Cause::unknown);
}

TEST(ErrorReader, NamesTheLineOfAWrongPattern) {
  const Language language = defined_by("  causes:\n    stack: '[a'");
  EXPECT_THAT([&] { const run::ErrorReader reader(language); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("putt.yaml:4")));
}

}  // namespace
}  // namespace caddie::testing
