#pragma once

#include <filesystem>
#include <string_view>

#include "sandbox/agent/site.hpp"
#include "sandbox/descriptor.hpp"

namespace caddie::sandbox {

/// One case's scratch folder: a tmpfs of its own or, when unconfined, a temporary folder.
class Scratch {
 public:
  Scratch(const Site& site, std::size_t capacity);
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  int descriptor() const { return root_.get(); }
  /// How the agent reaches it, before, during and after the case.
  std::filesystem::path path() const;
  /// The memory that its files take.
  std::size_t used_bytes() const;

  /// A descriptor from which the bytes, all there at once, can be read: a closed pipe or, for more than a
  /// pipe can hold, a nameless file. Nothing has to be fed to a program, so it need not read at all.
  Descriptor source_of(std::string_view bytes) const;

 private:
  const Site& site_;
  Descriptor root_;
};

}  // namespace caddie::sandbox
