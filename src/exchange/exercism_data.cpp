#include "exchange/exercism_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "convention/compare.hpp"
#include "model/json.hpp"

namespace caddie::exchange {
namespace {

/// A test as the file has it, pointing into the parsed JSON.
struct Test {
  std::string description;
  std::string uuid;
  std::string reimplements;
  std::string property;
  const Value::Object* input = nullptr;
  const Value* expected = nullptr;
};

std::string text_at(const Value& object, std::string_view key) {
  const Value* member = object.find(key);
  return member != nullptr && member->get<std::string>() != nullptr ? *member->get<std::string>() : "";
}

void collect(const Value& group, const std::string& above, const Location& file, std::vector<Test>& tests) {
  constexpr std::size_t longest_description = 200;
  const Value* cases = group.find("cases");
  if (cases == nullptr || cases->get<Value::List>() == nullptr) {
    throw InputError(file, above.empty() ? "not Exercism's canonical data: it has no list of \"cases\""
                                         : "the \"cases\" of " + quote(above) + " are not a list");
  }
  for (const Value& item : *cases->get<Value::List>()) {
    const std::string own = text_at(item, "description").substr(0, longest_description);
    const std::string description = above.empty() ? own : fmt::format("{}: {}", above, own);
    if (item.find("cases") != nullptr) {
      collect(item, description, file, tests);
      continue;
    }
    const Value* input = item.find("input");
    tests.push_back({description.empty() ? fmt::format("case {}", tests.size() + 1) : description,
                     text_at(item, "uuid"), text_at(item, "reimplements"), text_at(item, "property"),
                     input != nullptr ? input->get<Value::Object>() : nullptr, item.find("expected")});
  }
}

/// Leaves out each test for which `why` gives a reason.
void sift(std::vector<Test>& tests, Exercise& exercise, const std::function<std::string(const Test&)>& why) {
  std::vector<Test> kept;
  for (Test& test : tests) {
    std::string reason = why(test);
    if (reason.empty()) {
      kept.push_back(std::move(test));
    } else {
      exercise.left_out.push_back({test.description, std::move(reason)});
    }
  }
  tests = std::move(kept);
}

/// The first test of the commonest kind.
Test commonest(const std::vector<Test>& tests, const std::function<std::string(const Test&)>& kind) {
  std::map<std::string, std::size_t> counts;
  for (const Test& test : tests) ++counts[kind(test)];
  return *std::ranges::max_element(tests, {}, [&](const Test& test) { return counts[kind(test)]; });
}

std::string argument_names(const Test& test) {
  std::vector<std::string> names;
  for (const auto& member : *test.input) names.push_back(member.first);
  std::ranges::sort(names);
  return "(" + join(names, ", ") + ")";
}

std::string known_property(const std::vector<Test>& tests, const std::string& typed, const Location& file) {
  std::set<std::string> known;
  for (const Test& test : tests) {
    if (lowercase(test.property) == lowercase(typed)) return test.property;
    known.insert(test.property);
  }
  throw InputError(
      file, "no case has the property " + quote(typed) + suggestion(typed, {known.begin(), known.end()}));
}

/// Throws unless the expected values are outputs, which the inputs decide.
void require_outputs(const std::vector<Test>& tests, const Location& file) {
  const std::string refusal =
      fmt::format("the property {} cannot be a challenge: ", quote(tests[0].property));
  if (std::ranges::all_of(tests, [](const Test& test) { return *test.expected == Value(Value::Object{}); })) {
    throw InputError(file, refusal +
                               "every case expects {}, so any answer would pass. What it tests is written "
                               "inside its inputs, as steps for a test to take");
  }
  std::map<std::string, const Test*> by_input;
  for (const Test& test : tests) {
    const Test& first = *by_input.emplace(to_json(*test.input), &test).first->second;
    if (same_value(*first.expected, *test.expected)) continue;
    throw InputError(file,
                     refusal + fmt::format("{} and {} expect different things of one input, so no answer "
                                           "could pass. They describe an output, and do not give it",
                                           quote(first.description), quote(test.description)));
  }
}

void require_some(const std::vector<Test>& tests, const Exercise& exercise, const Location& file) {
  if (!tests.empty()) return;
  if (exercise.left_out.empty()) throw InputError(file, "it holds no cases");
  const Omission& first = exercise.left_out.front();
  throw InputError(
      file, fmt::format("no case can be imported; of {}: {}", quote(first.name), printable(first.reason)));
}

}  // namespace

Exercise read_exercise(const std::filesystem::path& file, const std::optional<std::string>& property) {
  const Location where{file.string()};
  const Value root = parse_json(without_bom(read_file(file, max_exercism_bytes)), {file.string(), 1});
  Exercise exercise{.name = text_at(root, "exercise")};
  std::vector<Test> tests;
  collect(root, "", where, tests);
  if (property) exercise.property = known_property(tests, *property, where);

  std::map<std::string, std::string> successors;
  for (const Test& test : tests) {
    if (!test.reimplements.empty()) successors[test.reimplements] = test.description;
  }
  sift(tests, exercise, [&](const Test& test) -> std::string {
    if (successors.contains(test.uuid)) return "it is reimplemented by " + quote(successors[test.uuid], 80);
    if (test.input == nullptr) return "it has no object of inputs";
    if (test.expected == nullptr) return "it has no expected value";
    return test.expected->find("error") != nullptr ? "it expects an error, and answers get only valid inputs"
                                                   : "";
  });
  require_some(tests, exercise, where);

  if (!property) exercise.property = commonest(tests, &Test::property).property;
  sift(tests, exercise, [&](const Test& test) -> std::string {
    if (test.property == exercise.property) return {};
    return fmt::format("it tests another property; --property {} imports that", test.property);
  });
  require_some(tests, exercise, where);

  const Test model = commonest(tests, argument_names);
  sift(tests, exercise, [&](const Test& test) -> std::string {
    if (argument_names(test) == argument_names(model)) return {};
    return fmt::format("it takes {}, and most cases take {}", argument_names(test), argument_names(model));
  });

  require_outputs(tests, where);

  for (const auto& member : *model.input) exercise.input_names.push_back(member.first);
  for (const Test& test : tests) {
    const std::map<std::string, Value> by_name(test.input->begin(), test.input->end());
    ExercismCase& added = exercise.cases.emplace_back(ExercismCase{test.description, {}, *test.expected});
    for (const auto& name : exercise.input_names) added.inputs.push_back(by_name.at(name));
  }
  return exercise;
}

}  // namespace caddie::exchange
