#include <bit>

#include "infer/fake_answer.hpp"
#include "infer/harness_task.hpp"
#include "model/json.hpp"
#include "support/cli.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

using Calls = FakeAnswer::Calls;
using Standing = infer::Nearest::Standing;

std::optional<std::int64_t> integer_in(const Value& value) {
  return value.get<std::int64_t>() != nullptr ? std::optional(*value.get<std::int64_t>()) : std::nullopt;
}

/// The challenge is a - b.
class Inference : public ::testing::Test {
 protected:
  Inference() {
    for (const auto& [a, b] : {std::pair(9, 4), {30, 7}, {2, 8}, {100, 1}, {55, 15}, {0, 12}})
      cases_.push_back(
          {.input = std::to_string(a) + '\n' + std::to_string(b) + '\n', .output = std::to_string(a - b)});
  }

  /// A function of two integers, which fails on anything else.
  void define(const std::function<Observation(std::int64_t, std::int64_t)>& body) {
    fake_.loaded = {.functions = {{.likely_arity = 2, .min_arity = 2, .max_arity = 2}}, .only_defines = true};
    fake_.function = [body](const std::string&, const Calls& calls) {
      const auto a = integer_in(calls[0][0]);
      const auto b = integer_in(calls[0][1]);
      return a && b ? body(*a, *b) : raising("TypeError: " + to_json(calls[0]));
    };
  }

  /// It hangs unless its one line is "b,a".
  void define_fussy_program() {
    fake_.program = [](const ProgramInput& input) {
      const auto parts = split(trim(input.text), ',');
      const auto b = integer_in(Value::parse_integer(parts.front()).value_or(Value()));
      const auto a = integer_in(Value::parse_integer(parts.back()).value_or(Value()));
      return parts.size() == 2 && a && b ? printing(std::to_string(*a - *b)) : hanging();
    };
  }

  Inferred inferred(const std::string& source = "") { return infer_for(challenge_, cases_, fake_, source); }

  Challenge challenge_{.typed = true,
                       .inputs = {{"a", {.kind = Kind::integer}}, {"b", {.kind = Kind::integer}}},
                       .output = {.kind = Kind::integer},
                       .has_typed_output = true};
  std::vector<Case> cases_;
  FakeAnswer fake_;
};

TEST_F(Inference, GivesNoOtherStdinToAProgramThatFailsWithoutReadingIt) {
  std::size_t runs_on_stdin = 0;
  fake_.program = [&](const ProgramInput& input) {
    if (input.words == std::vector<std::string>{"4", "9"}) return printing("5");
    runs_on_stdin += input.words.empty() && input.text.find('9') != std::string::npos ? 1 : 0;
    return Observation{.crashed = true, .left_stdin_unread = !input.text.empty()};
  };
  cases_.resize(1);
  EXPECT_THAT(inferred().convention, HasSubstr("b, a from argv"));
  EXPECT_EQ(runs_on_stdin, 1);
}

TEST_F(Inference, SpendsNoBudgetOnArgumentsThatMisfit) {
  define([](auto a, auto b) { return returning(b - a); });
  fake_.loaded.functions[0].signatures = {{"(int) -> (int)", {1, 1}}};
  std::size_t calls_that_ran = 0;
  fake_.function = [&](const std::string&, const Calls& calls) {
    const auto a = integer_in(calls.at(0).at(0));
    const auto b = integer_in(calls.at(1).at(0));
    if (!a || !b) return Observation{.crashed = true, .ran = false, .misfits = true};
    ++calls_that_ran;
    return returning(*b - *a);
  };
  EXPECT_EQ(inferred().convention, "anonymous function (b)(a) returns its result, typed (int) -> (int)");
  EXPECT_LE(calls_that_ran, 2 * cases_.size());

  fake_.function = [](const std::string&, const Calls&) {
    return Observation{.crashed = true, .ran = false, .misfits = true};
  };
  EXPECT_THAT(inferred().nearest.remark, HasSubstr("fits the types of its parameters"));
}

TEST_F(Inference, TellsAHarnessTheOutlinesOfItsCallsAndNoValue) {
  const Language language{.driver = {"driver"}};
  const Answer answer{.language = &language};
  const std::string task = infer::harness_task({challenge_, answer, {}, cases_});
  EXPECT_EQ(pick(parse_json(task), "calls/0/arguments"), R"(["integer","integer"])");
  EXPECT_THAT(task, HasSubstr(R"("arguments":[["integer"]])"));
  EXPECT_EQ(task, infer::harness_task({challenge_, answer, {}, std::span(cases_).subspan(1, 4)}));
  EXPECT_EQ(to_json(infer::outline_of(parse_json(R"([[1, "a"], [2.5, "bc"]])"))), R"([["float","string"]])");
}

TEST_F(Inference, TheUsualCallCostsOneRunForEachExample) {
  define([](auto a, auto b) { return returning(a - b); });
  EXPECT_EQ(inferred().convention, "anonymous function (a, b) returns its result");
  EXPECT_EQ(fake_.runs, cases_.size());
}

TEST_F(Inference, EveryReadingIsTriedOnTheSameRuns) {
  define([](auto a, auto b) { return printing("\n[" + std::to_string(a - b) + "]\n"); });
  EXPECT_EQ(inferred().convention, "anonymous function (a, b) prints its result alone in a list");
  EXPECT_EQ(fake_.runs, cases_.size());
}

TEST_F(Inference, FindsACurriedFunctionWithItsInputsSwapped) {
  fake_.loaded = {.functions = {{.likely_arity = 1, .min_arity = 1, .max_arity = 1}}, .only_defines = true};
  fake_.function = [](const std::string&, const Calls& calls) {
    if (calls.size() == 1) return returning(Value::Object{{"$", "function"}});
    return returning(integer_in(calls[1][0]).value_or(0) - integer_in(calls[0][0]).value_or(0));
  };
  EXPECT_EQ(inferred().convention, "anonymous function (b)(a) returns its result");
}

TEST_F(Inference, ASlowAnswerIsFoundAsAQuickOneIs) {
  define([](auto b, auto a) { return returning(a - b); });
  const std::string quick = inferred().convention;
  EXPECT_THAT(quick, HasSubstr("(b, a)"));
  for (const infer::Patience needs : {infer::Patience::little, infer::Patience::much}) {
    fake_.needs = needs;
    EXPECT_EQ(inferred().convention, quick);
  }
}

TEST_F(Inference, TheNumberOfCoresChangesNothing) {
  define_fussy_program();
  for (const std::size_t cores : {1, 2, 16}) {
    fake_.cores = cores;
    const Inferred found = inferred();
    EXPECT_TRUE(found.is_found);
    EXPECT_THAT(found.convention, HasSubstr(R"([b, a] separated by ",")"));
  }
  EXPECT_EQ(fake_.full_waits, 0U);
}

TEST_F(Inference, AnAnswerThatAlwaysHangsIsWaitedForOnce) {
  fake_.program = [](const ProgramInput&) { return hanging(); };
  const Inferred found = inferred();
  EXPECT_EQ(fake_.full_waits, 1U);
  EXPECT_EQ(found.nearest.standing, Standing::assumed);
  EXPECT_THAT(found.nearest.remark, HasSubstr("would take too long"));
}

TEST_F(Inference, GuessesEndWhenTheirTimeIsUsedAndThatIsSaid) {
  fake_.program = [](const ProgramInput&) { return Observation{.crashed = true, .exit_code = 1}; };
  inferred();
  const std::size_t unhurried = std::exchange(fake_.runs, 0);
  fake_.cost_of_a_run = 0.25;
  EXPECT_THAT(inferred().nearest.remark, HasSubstr("would take too long"));
  EXPECT_EQ(fake_.runs, 4U);
  EXPECT_GT(unhurried, 10U);
}

TEST_F(Inference, ASlowAnswerGetsAWholeTimeLimitAfterTheTimeForGuesses) {
  define([](auto a, auto b) { return returning(a - b); });
  fake_.needs = infer::Patience::full;
  fake_.cost_of_a_run = 0.3;
  EXPECT_TRUE(inferred().is_found);
}

TEST_F(Inference, OneLongHangLeavesTheOtherGuessesTheirTurn) {
  define([this](auto b, auto a) {
    if (fake_.runs > 0) return returning(a - b);
    fake_.time = -0.5;
    return hanging();
  });
  EXPECT_THAT(inferred().convention, HasSubstr("(b, a)"));
  EXPECT_EQ(fake_.full_waits, 0U);
}

TEST_F(Inference, ASlipIsToldFromAnAnswerThatCannotBeCalled) {
  define([](auto b, auto a) { return returning(a == 9 ? 0 : a - b); });
  const Inferred slip = inferred();
  EXPECT_TRUE(!slip.is_found && slip.nearest.standing == Standing::shown);
  EXPECT_THAT(slip.convention, HasSubstr("(b, a)"));
  define([](auto a, auto b) { return returning(a * b); });
  EXPECT_EQ(inferred().nearest.standing, Standing::assumed);
  define([](auto, auto) { return returning("no number"); });
  EXPECT_EQ(inferred().nearest.standing, Standing::guessed);
}

TEST_F(Inference, AnErrorIsTheAnswersOwnOnlyIfNoGuessChangesIt) {
  define([](auto, auto) { return raising("KeyError"); });
  EXPECT_EQ(inferred().nearest.standing, Standing::guessed);
  fake_.function = [](const std::string&, const Calls&) { return raising("ZeroDivisionError"); };
  EXPECT_EQ(inferred().nearest.standing, Standing::assumed);
}

TEST_F(Inference, ASyntaxErrorEndsItBeforeAnyGuess) {
  fake_.loaded = {.is_malformed = true, .seen = raising("line 1: unexpected end")};
  fake_.complaint = "as a program too";
  EXPECT_EQ(inferred().nearest.syntax_error, "line 1: unexpected end");
  EXPECT_EQ(fake_.runs, 0U);
}

TEST_F(Inference, AHelperNeverStandsInForItsCaller) {
  fake_.function = [](const std::string& entry, const Calls& calls) {
    return returning(integer_in(calls[0].front()).value_or(0) - integer_in(calls[0].back()).value_or(0) +
                     (entry == "f" ? 1000 : 0));
  };
  const Function caller{.name = "f", .likely_arity = 2, .min_arity = 2, .uses = {"g"}};
  Function helper{.name = "g", .likely_arity = 2, .min_arity = 2};
  fake_.loaded = {.functions = {helper, caller}, .only_defines = true};
  EXPECT_FALSE(inferred().is_found);
  helper.uses = {"f"};
  fake_.loaded.functions = {caller, helper};
  const Inferred mutual = inferred();
  EXPECT_FALSE(mutual.is_found);
  EXPECT_THAT(mutual.nearest.remark, HasSubstr("f and g call each other"));
}

TEST_F(Inference, AProgramIsNotJudgedAsItsFunctionButATrialCallIsNoProgram) {
  define([](auto a, auto b) { return returning(a - b); });
  fake_.loaded.functions[0].name = "f";
  fake_.loaded.only_defines = false;
  fake_.program = [](const ProgramInput& input) {
    return printing(input.words.empty() && !input.text.empty() ? "wrong" : "");
  };
  EXPECT_THAT(inferred("def f... print f").convention, HasSubstr("program"));
  fake_.program = [](const ProgramInput&) { return printing("5"); };
  EXPECT_TRUE(inferred("def f... print f").is_found);
}

TEST_F(Inference, AnEncodingMayNotDoTheTask) {
  challenge_.inputs = {{"s", {}}};
  challenge_.output = {.kind = Kind::list, .item = {{.kind = Kind::integer}}};
  cases_ = {{.input = "ab\n", .output = "[97,98]"}, {.input = "Z\n", .output = "[90]"}};
  fake_.loaded = {.functions = {{.likely_arity = 1, .min_arity = 1, .max_arity = 1}}, .only_defines = true};
  fake_.function = [](const std::string&, const Calls& calls) { return returning(calls[0][0]); };
  const Inferred found = inferred();
  EXPECT_FALSE(found.is_found || found.nearest.standing == Standing::shown) << found.convention;
}

TEST_F(Inference, NoiseSeldomPassesADecisionHoweverManyGuessesThereAre) {
  challenge_.output = {.kind = Kind::boolean};
  challenge_.comparison.mode = Comparison::Mode::decision;
  for (std::size_t i = 0; i < cases_.size(); ++i) cases_[i].output = i % 2 == 0 ? "true" : "false";
  int passes = 0;
  for (int seed = 0; seed < 20; ++seed) {
    fake_.program = [seed](const ProgramInput& input) {
      const std::string bytes = std::to_string(seed) + input.text + join(input.words, "|");
      return printing(std::to_string(std::popcount(std::hash<std::string>()(bytes)) % 2));
    };
    passes += inferred().is_found ? 1 : 0;
  }
  // One guess in 32 passes six cases, and there are over a hundred guesses.
  EXPECT_LE(passes, 4);
}

}  // namespace
}  // namespace caddie::testing
