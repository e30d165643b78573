#include "exchange/scaffold.hpp"

#include "exchange/templates.hpp"
#include "exchange/transfer.hpp"

namespace caddie::exchange {

std::vector<std::filesystem::path> write_new_challenge(const std::filesystem::path& path) {
  constexpr std::string_view prefix = "new/";
  NewFolder folder(path);
  std::vector<std::filesystem::path> files;
  for (const auto& [name, text] : templates()) {
    if (!name.starts_with(prefix)) continue;
    folder.write(name.substr(prefix.size()), text);
    files.push_back(path / name.substr(prefix.size()));
  }
  folder.keep();
  return files;
}

}  // namespace caddie::exchange
