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
                  const Terminal& terminal = {}, Drawing drawing = Drawing::squares) {
  return render_failure({0, Verdict::wrong_answer, "edge/one", input, expected, actual}, drawing, terminal);
}

std::string repeated(const std::string& piece, std::size_t count) {
  return join(std::vector(count, piece), "");
}

void expect_fits(const std::string& text, const Terminal& terminal) {
  EXPECT_LE(split_lines(text).size(), terminal.height) << text;
  for (const auto line : split_lines(text)) EXPECT_LE(display_width(line), terminal.width) << line;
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
  for (const Terminal terminal : {Terminal{}, Terminal{false, 80, 24}, Terminal{false, 50, 20}}) {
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
    const std::string text = render_details(result, Drawing::squares, {});
    expect_fits(text, {});
    EXPECT_EQ(printable(text, true), text);
    const std::string line = ResultTable({&result, 1}, {}).line(result);
    EXPECT_EQ(printable(without_final_newline(line)) + "\n", line);
  }
}

TEST(Details, ShowTheEndOfStderrAndBoundFurtherFailures) {
  Result result = rejected(accepted("a", "x", 1));
  result.failures[0].error_tail = "start\n" + repeated("frame\n", 50) + "the cause\n";
  result.failures[0].replay = "caddie judge sum a.x";
  result.failures.resize(500, result.failures[0]);
  const std::string text = render_details(result, Drawing::squares, {});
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
  const ResultTable table(answers, {});
  EXPECT_EQ(table.heading() + table.line(answers[0]) + table.line(answers[1]),
            "answer      language  verdict         bytes          cases     time    memory\n"
            "漢字1200.x  x         accepted         1200 +12        9/9   0.50 s     9 MiB  uncounted header "
            "or footer\n"
            "b7.y        y         wrong-answer        7            3/9        -         -  as expected; "
            "flags -p\n");
  EXPECT_EQ(render_summary({.seed = 7, .fresh = 100, .results = answers}, {}),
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
    return Terminal::of(terminal).colour;
  };
  EXPECT_FALSE(coloured("xterm", "1"));
  EXPECT_FALSE(coloured("dumb", ""));
  EXPECT_TRUE(coloured("xterm", ""));
  EXPECT_EQ(Terminal::of(terminal).width, 90);
  close(terminal);
  EXPECT_FALSE(Terminal::of(terminal).colour);
}

}  // namespace
}  // namespace caddie::testing
