#pragma once

#include <string>
#include <string_view>

#include "draw/shapes.hpp"

namespace suan::draw {

/// Safe between tags or quotes, in XML and in HTML.
std::string escaped(std::string_view text);

/// One `<svg>` element. It has no IDs, scripts or links, so many can stand in one HTML page.
std::string to_svg(const Scene& scene);

}  // namespace suan::draw
