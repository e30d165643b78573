#pragma once

#include <string>

#include "model/tryout.hpp"
#include "report/terminal.hpp"

/// What `run` shows. `on_cases` is the answer's result on the cases that its convention came from.
namespace caddie::report {

/// Safe on a terminal.
std::string render_tryout(const Result& on_cases, const Tryout& tryout, const Terminal& terminal);

Value::Object tryout_to_json(const Result& on_cases, const Tryout& tryout);

}  // namespace caddie::report
