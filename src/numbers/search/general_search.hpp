#pragma once

#include <memory>

#include "numbers/search/search.hpp"

namespace suan::numbers {

/// A search for any rules: powers, roots, factorials, joins, a fixed order, no brackets.
std::unique_ptr<Search> make_general_search(const Rules& rules, Workspace& workspace);

}  // namespace suan::numbers
