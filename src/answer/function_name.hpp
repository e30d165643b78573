#pragma once

#include <string>
#include <string_view>

#include "language/dialect.hpp"

/// The `f=` before a function, which is free unless the function refers to itself.
namespace caddie::inline answer {

/// "f" for code that starts with `f=`, `f<-` or `f←`, "$f" for `$f =`; else empty.
std::string_view assigned_name(std::string_view code);

/// How many bytes that name and its sign take, with their spaces; 0 if there is none.
std::size_t naming_size(std::string_view code);

/// Whether what that name is given to seems to be a function, and not a variable's value.
bool names_function(std::string_view code, const Dialect& dialect);

/// The leading `f=`, if a function follows that never mentions the name; else empty.
std::string_view unused_naming(std::string_view code, const Dialect& dialect);

/// `f=` or `f=\`, if that is how a link's header ends; else empty.
std::string naming_in_header(std::string_view header);

/// Whether the code uses the name as a function's, and does not bind it.
bool calls_unbound(std::string_view code, std::string_view name);

}  // namespace caddie::inline answer
