#pragma once

namespace caddie::inline base {

/// While one exists, on any thread, Ctrl-C and the other requests to end wait until it is gone. A signal that
/// has a handler or is ignored is left alone.
class HeldSignals {
 public:
  HeldSignals();
  ~HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
};

}  // namespace caddie::inline base
