#include "exchange/templates.hpp"

namespace caddie::exchange {

const std::map<std::string_view, std::string_view>& templates() {
  static const std::map<std::string_view, std::string_view> files{
#include "templates.inc"
  };
  return files;
}

}  // namespace caddie::exchange
