#pragma once

#include <string_view>

#include "suan/common.hpp"
#include "suan/dealing.hpp"
#include "suan/sticks/rules.hpp"

namespace suan::sticks {

/// A reasoned estimate of how hard people find a puzzle, not validated against players. Throws
/// `Error` as `solve` does.
Rating rate(std::string_view equation, const Rules& rules = {}, const Change& change = {},
            const Limits& limits = {});

}  // namespace suan::sticks
