#include "language/language.hpp"

#include <map>

#include "base/text.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

const Languages& shipped() {
  static const Languages languages;
  return languages;
}

std::string id_of(const Language* language) {
  return language != nullptr ? language->id : "(none)";
}

TEST(Languages, AreFoundByTheNamesInPostsAndLinks) {
  const std::map<std::string, std::string> names{{"JavaScript (Node.js)", "javascript"},
                                                 {"javascript-node", "javascript"},
                                                 {"C (gcc)", "c"},
                                                 {"c++", "cpp"},
                                                 {"Python 3.8 (pre-release)", "python"},
                                                 {" PYTHON 2 ", "python2"},
                                                 {"perl6", "raku"},
                                                 {"Perl 5", "perl"},
                                                 {"Wolfram Language (Mathematica)", "mathematica"},
                                                 {"cobol", "(none)"}};
  for (const auto& [name, id] : names) EXPECT_EQ(id_of(shipped().find(name)), id) << name;
}

TEST(Languages, AreFoundByExtension) {
  const std::map<std::string, std::string> files{
      {"a.py", "python"}, {"a.b.M", "octave"}, {"a.R", "r"}, {"a.jelly", "jelly"}, {"py", "(none)"}};
  for (const auto& [file, id] : files) EXPECT_EQ(id_of(shipped().for_file(file)), id) << file;
}

TEST(Languages, ShareNoNameOrExtension) {
  for (const Language& language : shipped().all()) {
    if (language.tool) {
      EXPECT_EQ(id_of(shipped().find(language.name)), language.id);
    }
    for (const auto& alias : language.aliases) {
      const Language& found = *shipped().find(alias);
      EXPECT_TRUE(found.id == language.id || found.id == language.dialect.older ||
                  found.dialect.older == language.id)
          << alias;
    }
    for (const auto& end : language.extensions) EXPECT_EQ(id_of(shipped().for_file("a." + end)), language.id);
  }
}

TEST(Languages, AdmitGolfFlagsAndNoneThatCarryCode) {
  struct Row {
    const char *id, *allowed, *refused;
  };
  for (const Row& row : std::vector<Row>{
           {"perl",
            "-p0 -nl -a -F -pF, -M5.010 -0777 -MList::Util=sum,max -Mbigint -alp -nE -pF/,/ "
            "-MList::Util+(max)",
            "-eprint -i.x -I/tmp -Mx;print -MPOSIX;print -M5.010;1 -F/(?{1})/ -F/a/+1 -Mconstant=a,b -d:x"},
           {"ruby", "-nl -p0 -rset -rprime -aF,", "-ep -r./x -r/tmp/x -rset;1 -I. -F#{1} -i -C/"},
           {"c", "-lm -O2 -std=c99 -m32 -funsigned-char",
            "-Da=b -include -I. -o -l:x -Wl,x -fplugin=x @x -O2x"},
           {"cpp", "-O3 -std=c++17 -fpermissive", "-Dx -include -specs=x"},
           {"python", "-u -O", "-c -m -uc -Wx -Xy -i"},
           {"javascript", "--harmony", "-e -p -r --require --import=x --eval=1"},
           {"bash", "-f", "-c -s -ec"},
           {"zsh", "-F --extendedglob -oforcefloat", "-c -Fc -s"},
           {"sed", "-E -n -rz", "-ep -fx -i --expression=p"},
           {"jq", "-Rrs -n --raw-input", "-f --arg -L --rawfile"},
           {"awk", "-F, -F -vRS= -vORS=,", "-e -f -i -vx=a+long+text"},
           {"php", "-r -nR -F", "-dauto_prepend_file=x -B -E -f"},
           {"dc", "", "-e -f"}}) {
    const Language& language = *shipped().find(row.id);
    for (const auto flag : split_words(row.allowed)) {
      EXPECT_TRUE(language.is_free_flag(std::string(flag))) << row.id << ' ' << flag;
    }
    for (const auto flag : split_words(row.refused)) {
      EXPECT_FALSE(language.is_free_flag(std::string(flag))) << row.id << ' ' << flag;
    }
  }
  EXPECT_FALSE(shipped().find("perl")->allows_flag(std::string("-p\0-e", 5)));
  EXPECT_FALSE(shipped().find("perl")->allows_flag("-p\n-e"));
}

TEST(Languages, CountEveryFlagOutsideAClosedSet) {
  for (const auto& [id, flags] : std::vector<std::pair<const char*, const char*>>{
           {"perl",
            "-pF/^(..+)\\1+$/ -i10 -MPOSIX;print -Mutf8=7072696e74 -MList::Util=a1 -MText::Abc -M5.0101234 "
            "-l101 -l101e -0x41 -C255 -Fab -pnpnppnn -pnpnppnnE -Mre=/aaix"},
           {"awk", "-va=Hell -vRS=ab a=1 -Fab"},
           {"ruby", "-0101 -Fab -rabc -wwswsws"},
           {"c", "-Df(x)=x -Wno-hello"},
           {"cpp", "-Wno-hello"},
           {"csi", "/u:System.Hello /r:System.Hello"},
           {"javascript", "--stack-size=31415926"},
           {"python", "-OOOOOOO -bBbbBBbB"},
           {"zsh", "-ABD --e_X_tendedglob"},
           {"bash", "-ffeffef"},
           {"sed", "-nnEnEEn -nnEnEEne"},
           {"jq", "-rrcrccr"},
           {"japt", "-F42 -Eno -g17 -mxmxmxm"}}) {
    for (const auto word : split_words(flags)) {
      const std::string flag(word);
      EXPECT_THAT(shipped().find(id)->counted_flags({flag}), ElementsAre(flag)) << id;
    }
  }
  EXPECT_THAT(shipped().find("perl")->counted_flags({"-pF,", "-I/tmp", "-i\n"}), ElementsAre());
}

TEST(Languages, CountFlagsThatAreTooManyToBeFree) {
  const Language& perl = *shipped().find("perl");
  EXPECT_THAT(perl.counted_flags({"-pl", "-a0777", "-pla", "-w", "-s", "-n"}), ElementsAre("-pla", "-n"));
  EXPECT_THAT(shipped().find("vyxal")->counted_flags({"sṠdr", "-Ṫj", "L"}), ElementsAre("L"));
  const std::string names = "-MList::Util=max,min,min,max,max,min,max";
  EXPECT_THAT(perl.counted_flags({names, names}), ElementsAre(names));
}

TEST(Languages, ImplyOnlyFreeFlags) {
  for (const Language& language : shipped().all()) {
    for (const auto& implied : language.dialect.implied_flags)
      EXPECT_THAT(language.counted_flags(implied.flags), ElementsAre()) << language.id;
  }
}

TEST(Languages, ReadOnlyTheirOwnPageOrRealBytes) {
  for (const char* encoding : {"utf-8", "Latin1", "cp437"})
    EXPECT_TRUE(shipped().find("python")->reads(encoding)) << encoding;
  for (const char* encoding : {"fig", "Thunno", "nibbles", "jelly", "japt", "utf-16"})
    EXPECT_FALSE(shipped().find("python")->reads(encoding)) << encoding;
  EXPECT_TRUE(shipped().find("jelly")->reads("Jelly"));
  EXPECT_FALSE(shipped().find("jelly")->reads("fig"));
  EXPECT_TRUE(shipped().find("apl")->reads("apl-sbcs"));
}

TEST(Languages, DropTheLetterThatWouldTakeTheCode) {
  EXPECT_THAT(shipped().find("perl")->flag_words({"-nE", "-e", "-Fe"}),
              ElementsAre("-n", "-Mfeature=:5.16", "-Fe"));
}

TEST(Languages, StandInForAnOlderVersionThatIsNotInstalled) {
  const Scratch scratch;
  scratch.write("new.yaml", "{aliases: [X 1], tool: sh, run: ['{tool}'], dialect: {older: old}}");
  scratch.write("old.yaml", "{aliases: [X 1, X 0], tool: no-such-tool, run: ['{tool}']}");
  EXPECT_EQ(id_of(Languages({scratch.path()}).find("X 1")), "new");
  EXPECT_EQ(id_of(Languages({scratch.path()}).find("X 0")), "old");
  scratch.write("old.yaml", "{aliases: [X 1], tool: sh, run: ['{tool}']}");
  EXPECT_EQ(id_of(Languages({scratch.path()}).find("X 1")), "old");
}

TEST(Languages, TakeAUsersDefinitionOverAShippedOne) {
  const Scratch scratch;
  scratch.write("clone/README", "");
  scratch.write("Jelly.yaml",
                "\xEF\xBB\xBFtool: [no-such-tool, sh]\r\nreadable: clone\r\nreadable_if_present: absent\r\n"
                "run: ['{tool}', '~/jelly', '{source}']");
  const Languages languages({scratch.path()});
  const Language& jelly = *languages.for_file("a.jelly");
  EXPECT_EQ(languages.all().size(), shipped().all().size());
  EXPECT_EQ(jelly.encoding, "jelly");
  EXPECT_EQ(jelly.tool.value_or("").filename(), "sh");
  EXPECT_THAT(jelly.readable, ElementsAre(scratch / "clone"));
  EXPECT_THAT(jelly.run, ElementsAre("{tool}", ::testing::MatchesRegex("/(.*/)?jelly"), "{source}"));
  EXPECT_FALSE(jelly.interpreter);
}

TEST(Languages, AreNotInstalledWithoutWhatTheyMustRead) {
  const Scratch scratch;
  scratch.write("x.yaml", "tool: sh\nreadable: absent\nrun: ['{tool}']");
  EXPECT_FALSE(Languages({scratch.path()}).find("x")->tool);
}

TEST(Languages, AreNotInstalledWithoutTheProgramOfTheirDriver) {
  const Scratch scratch;
  scratch.write("x.yaml", "tool: sh\nrun: ['{tool}']\ndriver: [/no/such/program]");
  EXPECT_FALSE(Languages({scratch.path()}).find("x")->tool);
}

TEST(Languages, ShowAToolOutsideTheSystemsFolders) {
  const Scratch scratch;
  permissions(std::filesystem::path(scratch.write("bin/x", "")), std::filesystem::perms::owner_all);
  scratch.write("x.yaml", "tool: bin/x\nrun: ['{tool}']");
  EXPECT_THAT(Languages({scratch.path()}).find("x")->readable, ElementsAre(scratch / "bin/x"));
}

TEST(Languages, RefuseABadDefinitionWithItsPlace) {
  const std::map<std::string, std::string> refusals{
      {"name: X\nextentions: [x]", R"(x.yaml:2: unknown key "extentions"; did you mean "extensions"?)"},
      {"tool: sh\nrun: sh a", R"(x.yaml:2: "run" must be a list of words)"},
      {"tool: sh\nrun: [{tool}]", "x.yaml:2: a placeholder needs quotes"},
      {"tool: sh\nrun: ['{tool}', '{sorce}']", R"(x.yaml:2: unknown placeholder "{sorce}"; did you mean)"},
      {"tool: sh\nrun: [sh]", "x.yaml:2: a command starts with"},
      {"tool: sh", R"(needs both "tool" and "run")"},
      {"encoding: jely", R"(x.yaml:1: unknown encoding "jely"; did you mean "jelly"?)"}};
  for (const auto& [text, message] : refusals) {
    const Scratch scratch;
    scratch.write("x.yaml", text);
    EXPECT_THAT(refusal([&] { return Languages({scratch.path()}); }), HasSubstr(message));
  }
}

}  // namespace
}  // namespace caddie::testing
