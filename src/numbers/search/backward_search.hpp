#pragma once

#include <memory>

#include "numbers/search/search.hpp"

namespace suan::numbers {

// Searches with + − × ÷ in any order and any brackets. See arithmetic.hpp for what each can hold.

std::unique_ptr<Search> make_whole_search(const Rules& rules, Workspace& workspace);

/// With `unsigned_only`, it takes no negative step.
std::unique_ptr<Search> make_fraction_search(const Rules& rules, Workspace& workspace,
                                             bool unsigned_only);

std::unique_ptr<Search> make_big_search(const Rules& rules, Workspace& workspace,
                                        bool unsigned_only);

}  // namespace suan::numbers
