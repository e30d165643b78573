#include "run/outcome.hpp"

#include <gtest/gtest.h>

namespace caddie {
namespace {

TEST(Message, NamesTheAnswersFileWhereverTheBoxIs) {
  EXPECT_EQ(run::without_box("at /box/a.pl line 1, \"/tmp/caddie-x/box/a.pl\"\n/box/a.c:2"),
            "at a.pl line 1, \"a.pl\"\na.c:2");
}

TEST(Output, IsUnwrappedOnlyWithinALongNumber) {
  const std::string line(69, '7');
  EXPECT_EQ(run::with_numbers_unwrapped(line + "\\\n" + line + "\\\n1\n2"), line + line + "1\n2");
  for (const std::string& kept : {std::string("12\\\n34"), std::string(69, '/') + "\\\n/", line + "\\\n"})
    EXPECT_EQ(run::with_numbers_unwrapped(kept), kept);
}

}  // namespace
}  // namespace caddie
