#pragma once

#include <string_view>

namespace caddie::report::html {

extern const std::string_view page_style;   ///< page.css
extern const std::string_view page_script;  ///< drawing.js and page.js

}  // namespace caddie::report::html
