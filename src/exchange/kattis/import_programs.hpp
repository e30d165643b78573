#pragma once

#include "exchange/kattis/data.hpp"
#include "language/language.hpp"

namespace caddie::exchange::kattis {

/// One import under way. Each step writes its programs and adds its keys to challenge.yaml.
struct Import {
  const Package& package;
  const Data& data;
  const NewFolder& folder;
  Transfer& transfer;
  Value::Object keys;
};

/// Writes a program that reads stdin, and gives its file's name.
std::string write_program(const Import& import, const std::string& stem, const Program& program,
                          std::optional<Verdict> expect = {});

/// Takes a challenge's own program back out of the script that carried it.
void restore_program(Import& import, const std::string& key, const Value& settings);

/// The input validator, or the declarations that Caddie wrote into one.
void import_input_rules(Import& import);

/// The output validator or its flags. Throws InputError if outputs could not be judged the same.
void import_comparison(Import& import);

/// The submissions; an accepted one that can run here, the model solution if any, is also the reference.
void import_submissions(Import& import, const Languages& languages);

}  // namespace caddie::exchange::kattis
