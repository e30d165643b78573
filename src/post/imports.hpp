#pragma once

#include <vector>

#include "answer/answer.hpp"
#include "post/code_choice.hpp"

namespace caddie::post {

/// Some posts count imports that they show apart from the code: in another block, in a sentence, or only in
/// the link's header. These are the ways to put the two together.
std::vector<ChosenCode> with_imports(const CodeSources& sources);

/// The answer after the imports of its link's header, as its author ran it. Nothing if there are none.
std::optional<Answer> after_linked_imports(Answer answer);

}  // namespace caddie::post
