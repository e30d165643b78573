#include "judge/rules.hpp"

#include <fmt/core.h>

#include "convention/rules.hpp"
#include "infer/entries.hpp"

namespace caddie::judge {

std::optional<std::string> rule_violation(const Challenge& challenge, const Answer& answer) {
  const Sidecar& sidecar = answer.sidecar;
  if (!challenge.freedoms.wrapper && !(sidecar.header.empty() && sidecar.footer.empty())) {
    return rule::breach("the answer has a header or footer", rule::wrapper(challenge));
  }
  if (infer::count_mentions(sidecar.header + '\n' + sidecar.footer, challenge.freedoms.entry) > 0)
    return rule::breach("the name is in an uncounted header or footer", rule::named(challenge));
  if (!sidecar.encoding.empty() && !answer.language->reads(sidecar.encoding)) {
    return rule::breach(
        fmt::format("{} does not read the encoding {}", answer.language->name, quote(sidecar.encoding)),
        rule::encoding);
  }
  for (const auto& flag : sidecar.flags) {
    if (answer.language->allows_flag(flag)) continue;
    return rule::breach(
        fmt::format("{} is not among the flags that {} allows", quote(flag), answer.language->name),
        rule::flags);
  }
  if (sidecar.flags.size() > rule::max_flags)
    return fmt::format("there are {} flags, and at most {} are allowed", sidecar.flags.size(),
                       rule::max_flags);
  if (sidecar.convention.types && answer.language->harness.empty())
    return fmt::format("the sidecar has `types`, and {} functions take none", answer.language->name);
  if (is_quine(challenge) && answer.source.runnable.empty())
    return rule::breach("the source is empty", rule::output(challenge));
  return convention_violation(challenge, answer.language->dialect, sidecar.convention);
}

}  // namespace caddie::judge
