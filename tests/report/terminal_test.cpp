#include "report/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.hpp"
#include "report/wording.hpp"
#include "samples.hpp"
#include "support/expect.hpp"

namespace caddie::testing {
namespace {

std::string shown(const std::string& input, const std::string& expected, const std::string& actual,
                  const report::Terminal& terminal = {}, Drawing drawing = Drawing::squares) {
  return report::render_failure({0, Verdict::wrong_answer, "edge/one", input, expected, actual}, drawing,
                                terminal);
}

std::string repeated(const std::string& piece, std::size_t count) {
  return join(std::vector(count, piece), "");
}

void expect_fits(const std::string& text, const report::Terminal& terminal) {
  EXPECT_LE(split_lines(text).size(), terminal.height) << text;
  for (const auto line : split_lines(text)) EXPECT_LE(report::display_width(line), terminal.width) << line;
}

TEST(FailureText, PutsGridsSideBySideAndMarksCellsWithoutColour) {
  EXPECT_EQ(shown("###\n#x#\n###\n", "###\n#@#\n###", "###\n# #\n##"),
            "  wrong-answer on edge/one\n"
            "  input   expected   actual   differs\n"
            "  ###     ###        ###      ···\n"
            "  #x#     #@#        #␣#      ·^·\n"
            "  ###     ###        ##       ··^\n"
            "  2 differences, the first at row 2, column 2: expected \"@\", got \" \"\n");
}

TEST(FailureText, DrawsListsOfNumbersAsGrids) {
  EXPECT_EQ(shown("[[1,2]]\n", "[[1,0],[2,0]]", "[[1,0],[12,0],[3]]"),
            "  wrong-answer on edge/one\n"
            "  input   expected   actual   differs\n"
            "  1 2     1 0         1  0    · ·\n"
            "          2*0        12* 0    ^ ·\n"
            "                      3*      ^\n"
            "  expected 2 rows of 2, got 3 rows of 2\n"
            "  2 differences, the first at row 2, column 1: expected 2, got 12\n");
  EXPECT_THAT(shown("[[1]]\n", "[[1,0]]", "[1,0]"),
              AllOf(HasSubstr("1 0        [1,0]"), HasSubstr("got no grid")));
  EXPECT_THAT(shown("1\n", "[[1,0]]", "[[1, 0]]"), HasSubstr("differ only in whitespace"));
  EXPECT_THAT(shown("1\n", "[[1]]", R"([["\u001b[2J"]])"), Not(HasSubstr("\x1b")));
  EXPECT_THAT(
      shown("[[4]]\n", "[[1]]", "[[2]]", {.colour = true}),
      AllOf(HasSubstr("\x1b[48;5;220;38;5;16m4 \x1b[0m"), HasSubstr("\x1b[1;4;48;5;196;38;5;231m2*")));
}

TEST(FailureText, ShowsASmallGridOfNumbersWholeAndCropsALargeOne) {
  const auto square = [](std::size_t side, const std::string& cell) {
    return '[' + join(std::vector(side, '[' + join(std::vector(side, cell), ",") + ']'), ",") + ']';
  };
  const report::Terminal terminal{.width = 80, .height = 24};
  const std::string small = shown(square(30, "1"), square(30, "2"), square(30, "3"), terminal);
  EXPECT_EQ(std::ranges::count(small, '^'), 900);
  expect_fits(small, {.width = 80, .height = 64});
  expect_fits(shown(square(200, "1"), square(200, "2"), square(200, "3"), terminal), terminal);
}

TEST(FailureText, ACarriageReturnCannotMakeWrongLookRight) {
  EXPECT_EQ(shown("1\n", "no", "x\rno"),
            "  wrong-answer on edge/one\n"
            "  input   expected   actual\n"
            "  1       no         x\\rno\n"
            "                     ^^^^^\n");
}

TEST(FailureText, SaysWhatTheEyeWouldMiss) {
  EXPECT_THAT(shown("", "a b", "a  b"), HasSubstr("only in whitespace"));
  EXPECT_THAT(shown("", "a", "a\n"), AllOf(HasSubstr("↵"), HasSubstr("expected 1 line, got 2 lines")));
  EXPECT_THAT(shown("", "a", "b"), Not(HasSubstr("whitespace")));
  EXPECT_THAT(shown("", "a", ""), HasSubstr("(nothing)"));
}

TEST(FailureText, WindowsALargeGridRoundTheFirstDifference) {
  const std::string grid = repeated(std::string(1000, '.') + "\n", 1000);
  std::string wrong = grid;
  wrong[699 * 1001 + 799] = '!';
  for (const report::Terminal terminal :
       {report::Terminal{}, report::Terminal{false, 80, 24}, report::Terminal{false, 50, 20}}) {
    const std::string text = shown(grid, normalize_output(grid), normalize_output(wrong), terminal);
    expect_fits(text, terminal);
    EXPECT_THAT(text, AllOf(HasSubstr(".!."), HasSubstr("·^·"), HasSubstr("row 700, column 800"),
                            HasSubstr("showing rows 6")));
  }
}

TEST(FailureText, ClipsALongLineRoundTheDifference) {
  const std::string half(100'000, 'a');
  const std::string text = shown(half, half + "X" + half, half + "Y" + half);
  expect_fits(text, {});
  EXPECT_THAT(text, AllOf(HasSubstr("aaaXaaa"), HasSubstr("aaaYaaa"), HasSubstr("column 100001")));
}

TEST(FailureText, KeepsABoardOfHexagonsSlanted) {
  std::string board;
  for (std::size_t row = 0; row < 200; ++row) board += std::string(row, ' ') + repeated("X ", 199) + "O\n";
  const std::string text = shown(board, "X", "none", {}, Drawing::hexagons);
  expect_fits(text, {});
  EXPECT_THAT(text, AllOf(HasSubstr("\n      X X X"), HasSubstr("columns 1-"), HasSubstr("none")));
}

TEST(FailureText, FitsAndIsSafeWhateverTheTexts) {
  for (const std::string& piece : {hostile, std::string("漢"), std::string("\x01"), std::string("\n")}) {
    Result result = filled_with(repeated(piece, 3000));
    result.failures.resize(1);
    result.failures[0].replay = "caddie judge";
    const std::string text = report::render_details(result, Drawing::squares, {});
    expect_fits(text, {});
    EXPECT_EQ(printable(text, true), text);
    const std::string line = report::ResultTable({&result, 1}, {}).line(result);
    EXPECT_EQ(printable(without_final_newline(line)) + "\n", line);
  }
}

TEST(Details, ShowTheEndOfStderrAndBoundFurtherFailures) {
  Result result = rejected(accepted("a", "x", 1));
  result.failures[0].error_tail = "start\n" + repeated("frame\n", 50) + "the cause\n";
  result.failures[0].replay = "caddie judge sum a.x";
  result.failures.resize(500, result.failures[0]);
  const std::string text = report::render_details(result, Drawing::squares, {});
  expect_fits(text, {});
  EXPECT_THAT(text, AllOf(HasSubstr("the cause"), Not(HasSubstr("start")), HasSubstr("caddie judge sum a.x"),
                          HasSubstr(R"(edge/one: expected "3", got "4")"), HasSubstr("489 more failures")));
}

TEST(ResultTable, AlignsLinesThatComeOneAtATime) {
  std::vector answers{accepted("漢字", "x", 1200), rejected(accepted("b", "y", 7))};
  answers[0].wrapper_bytes = 12;
  answers[0].wall_seconds = 0.5;
  answers[0].peak_memory_bytes = 9 << 20;
  answers[1].expect = Verdict::wrong_answer;
  answers[1].flags = {"-p"};
  const report::ResultTable table(answers, {});
  EXPECT_EQ(
      table.heading() + table.line(answers[0]) + table.line(answers[1]),
      "answer      language  verdict         bytes           cases     time    memory\n"
      "漢字1200.x  x         accepted         1200 +12         9/9   0.50 s     9 MiB  uncounted header "
      "or footer\n"
      "b7.y        y         wrong-answer        7        #4 fails        -         -  as expected; "
      "flags -p\n");
  EXPECT_EQ(report::render_summary({.seed = 7, .fresh = 100, .results = answers}, {}),
            "2 answers: 1 accepted, 1 rejected as expected. 100 fresh cases from seed 7.\n");
}

TEST(Terminal, ColoursOnlyATerminalThatWantsIt) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  CADDIE_REQUIRE(terminal >= 0, "no pseudo-terminal");
  const winsize size{.ws_row = 30, .ws_col = 90};
  ioctl(terminal, TIOCSWINSZ, &size);
  const auto coloured = [&](const char* term, const char* no_color) {
    setenv("TERM", term, 1);
    setenv("NO_COLOR", no_color, 1);
    return report::Terminal::of(terminal).colour;
  };
  EXPECT_FALSE(coloured("xterm", "1"));
  EXPECT_FALSE(coloured("dumb", ""));
  EXPECT_TRUE(coloured("xterm", ""));
  EXPECT_EQ(report::Terminal::of(terminal).width, 90);
  close(terminal);
  EXPECT_FALSE(report::Terminal::of(terminal).colour);
}

TEST(FailureText, ShowsWhatWasGivenBeforeWhatItMeansAndInputsByName) {
  const Failure failure{.case_name = "edge/one",
                        .input = "ab\n2\n",
                        .expected = "odd",
                        .actual = "even",
                        .gave = "0",
                        .printed = "debug\n",
                        .named_inputs = {{"word", "ab"}, {"times", "2"}}};
  EXPECT_EQ(report::render_failure(failure, Drawing::squares, {}),
            "  wrong-answer on edge/one\n"
            "  input       expected   gave   means\n"
            "  word = ab   odd        0      even\n"
            "  times = 2                     ^^^^\n"
            "  printed debug\n");
}

TEST(FailureText, ShowsSpacesThatAreNotSpaces) {
  EXPECT_THAT(shown("", "a b", "a\u00a0b"), HasSubstr("a␣b        a\\u{a0}b\n"));
  EXPECT_THAT(shown("", "a\nb b", "a\nb\u2003b"), HasSubstr(R"(expected " ", got "\u{2003}")"));
}

TEST(FailureText, MarksNothingWhereADifferenceNeedNotBeAFault) {
  Failure failure{.expected = "1 2 3", .actual = "1  2 4", .compared = Comparison::Mode::tokens};
  EXPECT_THAT(report::render_failure(failure, Drawing::squares, {}),
              AllOf(Not(HasSubstr("^")), HasSubstr(R"(word 3: expected "3", got "4")")));
  failure.compared = Comparison::Mode::any_order;
  EXPECT_THAT(report::render_failure(failure, Drawing::squares, {}),
              AllOf(Not(HasSubstr("^")), HasSubstr(R"(compared by the rule "any-order")")));
}

TEST(Details, SayFirstThatNoWayToCallItFits) {
  Result result = rejected(accepted("a", "x", 1));
  result.called = false;
  result.convention = "a program";
  result.message = "It may be wrong.";
  EXPECT_THAT(report::render_details(result, Drawing::squares, {}),
              ::testing::StartsWith(
                  "  No way to call this answer fits the cases, so the verdict says nothing of its logic.\n"
                  "  It may be wrong.\n"
                  "  A sidecar with `args` says how to call it.\n"
                  "  nearest guess: a program\n  wrong-answer on edge/one\n"));
  EXPECT_THAT(report::ResultTable({&result, 1}, {}).line(result), HasSubstr("-  no way to call it fits\n"));
  result.knows_called = false;
  EXPECT_THAT(report::render_details(result, Drawing::squares, {}), ::testing::StartsWith("  a program\n"));
}

TEST(Details, GiveASyntaxErrorWholeAndNothingElse) {
  Result result = rejected(accepted("a", "x", 1), Verdict::runtime_error);
  result.called = false;
  const std::string line = repeated("m=>( ", 60) + "x";
  result.message = line + "\n" + repeated("at\n", 30) + "SyntaxError";
  EXPECT_EQ(report::render_details(result, Drawing::squares, {}),
            "  " + line + "\n" + repeated("  at\n", 30) + "  SyntaxError\n");
}

TEST(Details, GiveWhatWasInferredAndPrintedButNotTheFinalNewline) {
  Result result = accepted("a", "x", 1);
  result.inferred = {"the flag -R"};
  result.printed = "7\n";
  result.size.notes = {"dropped the byte-order mark", "dropped the final newline"};
  EXPECT_EQ(report::render_details(result, Drawing::squares, {}),
            "  inferred: the flag -R\n  size    dropped the byte-order mark\n  printed 7\n");
}

TEST(Wording, ThePlaceOfTheFirstFailureIsNoScore) {
  Result result = rejected(accepted("a", "x", 1));
  EXPECT_EQ(report::cases_text(result), "first fails case 4 of 9");
  result.failures.resize(6, result.failures[0]);
  EXPECT_EQ(report::cases_text(result), "3 of 9 cases passed");
  EXPECT_EQ(report::cases_text({.verdict = Verdict::compile_error, .total = 9}), "");
}

TEST(Summary, ClaimsOnlyTheFreshCasesThatThereWere) {
  caddie::Run run{
      .seed = 7, .fresh = 100, .challenges = {{.id = "a", .fresh = 100}, {.id = "b", .fresh = 0}}};
  EXPECT_EQ(report::render_summary(run, {}),
            "0 answers. 100 fresh cases from seed 7, for 1 of the 2 challenges.\n");
  run.challenges[1].fresh = 8;
  EXPECT_EQ(report::render_summary(run, {}), "0 answers. Up to 100 fresh cases from seed 7.\n");
}

}  // namespace
}  // namespace caddie::testing
