#pragma once

namespace suan {

/// Throws `Undecided` if the thread's stack is nearly full. A thread may have as little as 128 KB,
/// so a function calls this first if its input decides how deep it recurses.
void require_stack();

}  // namespace suan
