#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace caddie::cli {

/// Waits for answers or their sidecars to be saved. It watches their folders, since many editors save by
/// rename.
class SaveWatcher {
 public:
  explicit SaveWatcher(const std::vector<std::filesystem::path>& answers);
  ~SaveWatcher();
  SaveWatcher(const SaveWatcher&) = delete;
  SaveWatcher& operator=(const SaveWatcher&) = delete;

  /// The indices of those that were saved since the last call.
  std::set<std::size_t> wait();

 private:
  void read_events(std::set<std::size_t>& saved);

  int descriptor_;
  std::multimap<std::pair<int, std::string>, std::size_t> answers_;  ///< By watch and file name.
};

}  // namespace caddie::cli
