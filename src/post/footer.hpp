#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/value.hpp"
#include "post/post_style.hpp"

/// Writes the code that calls a function on some examples, from its language's templates.
namespace caddie::post {

struct FooterExample {
  std::string label;                   ///< Printed before the result.
  std::vector<Value::List> calls;      ///< The arguments of each in turn.
  std::optional<std::size_t> changed;  ///< The argument of the first call that holds the result afterwards.
};

/// The frame with its placeholders filled, and a statement for each example. Throws Inexpressible for an
/// argument that the language has no literal for.
PostStyle::Frame framed(const PostStyle& style, const PostStyle::Frame& frame, const std::string& statement,
                        const std::string& name, std::span<const FooterExample> examples);

/// A short name that is no word of the code.
std::string unused_name(std::string_view code);

}  // namespace caddie::post
