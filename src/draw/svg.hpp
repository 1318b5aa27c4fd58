#pragma once

#include <string>

#include "draw/shapes.hpp"

namespace suan::draw {

/// One `<svg>` element. It has no IDs, scripts or links, so many can stand in one HTML page.
std::string to_svg(const Scene& scene);

}  // namespace suan::draw
