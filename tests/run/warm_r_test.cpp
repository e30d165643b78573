// A fork of a warm R must do what a new R does.
#include "corpus/challenge_file.hpp"
#include "run/workers.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

/// What it does on the same case twice.
std::vector<Observation> observed(const Languages& languages, const std::string& program,
                                  const std::string& via, const std::string& input,
                                  run::Isolation isolation) {
  const Scratch scratch;
  scratch.write("challenge.yaml", "{inputs: [{name: text, type: string}], output: string}");
  scratch.write("a.r.yaml", "{form: program, args: [{as: value}], via: " + via + '}');
  const Challenge challenge = load_challenge(scratch.path());
  const Answer answer = load_answer(scratch.write("a.r", program), languages);
  const run::Settings settings{.time_limit = 30};
  run::Workers workers(challenge, answer, settings);
  const std::vector<Case> cases(2, {.input = input + '\n'});
  return workers.spare().observe({challenge, answer.sidecar.convention, isolation}, cases);
}

TEST(WarmR, DoesWhatAColdRunDoes) {
  const Languages languages;
  CADDIE_REQUIRE(languages.find("r")->tool, languages.find("r")->install);
  struct Row {
    std::string program, via, input, printed;
  };
  for (const Row& row : std::vector<Row>{
           {"scan()*2", "stdin", "1 2", "[1] 2 4\n"},
           {"cat(readLines('stdin'),ls(all=T),exists('arguments'))", "stdin", "é", "é  FALSE"},
           {"cat(nchar(commandArgs(T)),rev(commandArgs())[2])", "argv", "é" + std::string(20'000, 'x'),
            "20001 --args"},
           {"cat(length(commandArgs(T)),nchar(commandArgs(T)))", "argv", "", "1 0"},
           {"cat(dir(tempdir()));write(1,f<-tempfile());cat(readLines(f))", "stdin", "", "1"},
           {"f=\\(n)tryCatch(f(n+1),error=\\(e)n);cat(f(1)>99,sys.nframe())", "stdin", "", "TRUE 4"},
           {"cat(1);stop('no');cat(2)", "stdin", "", "1"},
           {"cat(1);q(,3)", "stdin", "", "1"}}) {
    SCOPED_TRACE(row.program);
    const Observation cold = observed(languages, row.program, row.via, row.input, run::Isolation::cold).at(0);
    EXPECT_EQ(cold.out, row.printed) << cold.error_tail;
    for (const Observation& warm :
         observed(languages, row.program, row.via, row.input, run::Isolation::shared)) {
      EXPECT_TRUE(warm.shared_process);
      EXPECT_EQ(warm.out, cold.out);
      EXPECT_EQ(warm.error_tail, cold.error_tail);
      EXPECT_EQ(warm.exit_code, cold.exit_code);
    }
  }
  const auto random = observed(languages, "cat(runif(3))", "stdin", "", run::Isolation::shared);
  EXPECT_NE(random.at(0).out, random.at(1).out);
}

}  // namespace
}  // namespace caddie::testing
