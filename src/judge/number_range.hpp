#pragma once

#include "convention/assessment.hpp"
#include "convention/convention.hpp"
#include "language/dialect.hpp"
#include "model/case.hpp"

namespace caddie::judge {

/// The site's rules let an answer use its language's own numbers. Where the case holds a number that they
/// cannot, this sets the wrong output aside. Where one may have come up on the way, it gives that as the
/// cause.
void allow_for_number_range(const Challenge& challenge, const Dialect& dialect, const Convention& convention,
                            const Case& solved, Assessment& wrong);

}  // namespace caddie::judge
