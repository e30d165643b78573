#include "run/build_cache.hpp"

#include <cstdlib>

#include "base/files.hpp"
#include "base/text.hpp"
#include "run/build.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace caddie::testing {
namespace {

class BuildCache : public ::testing::Test {
 protected:
  BuildCache() { setenv("XDG_CACHE_HOME", scratch_.path().c_str(), 1); }

  std::vector<std::filesystem::path> entries() const { return list_folder(scratch_ / "caddie/built-1"); }

  /// Its compiler writes something new each time.
  std::string built(const std::string& source, const std::vector<std::string>& flags = {}) const {
    const Language language{.definition = scratch_.write("language.yaml", ""),
                            .source_name = "answer",
                            .compile = {"/bin/sh", "-c", "head -c 16 /dev/urandom >{out}/answer", "{flags}"}};
    run::Build build(language, source, flags, 64, {});
    EXPECT_EQ(build.compile(), std::nullopt);
    return build.spec().files.back().content;
  }

  Scratch scratch_;
};

TEST_F(BuildCache, GivesBackWhatWasStored) {
  EXPECT_FALSE(run::find_built("key"));
  run::store_built("key", {{"a/b", std::string("\0\n", 2), true}, {"empty", "", false}});
  const auto files = run::find_built("key").value_or(std::vector<sandbox::File>());
  ASSERT_EQ(files.size(), 2U);
  EXPECT_EQ(files[0].name + files[0].content, std::string("a/b\0\n", 5));
  EXPECT_TRUE(files[0].executable && !files[1].executable);
}

TEST_F(BuildCache, ADamagedEntryIsAMiss) {
  run::store_built("key", {{"a", "content", true}});
  const std::string entry = read_file(entries().at(0), mebibyte);
  for (const auto& damaged :
       {entry.substr(0, entry.size() - 1), replace_all(entry, "content", "contemt"), std::string()}) {
    write_file(entries().at(0), damaged);
    EXPECT_FALSE(run::find_built("key"));
  }
}

TEST_F(BuildCache, OneThatCannotBeWrittenIsOnlySlow) {
  scratch_.write("caddie", "a file where the folder should be");
  EXPECT_NE(built("a"), built("a"));
}

TEST_F(BuildCache, CompilesAgainOnlyForAnotherSourceOrFlag) {
  const std::string first = built("a");
  EXPECT_EQ(built("a"), first);
  EXPECT_NE(built("b"), first);
  EXPECT_NE(built("a", {"-O"}), first);
}

}  // namespace
}  // namespace caddie::testing
