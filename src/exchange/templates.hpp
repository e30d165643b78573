#pragma once

#include <map>
#include <string_view>

namespace caddie::exchange {

/// The text of each file under templates/, by its path there.
const std::map<std::string_view, std::string_view>& templates();

}  // namespace caddie::exchange
