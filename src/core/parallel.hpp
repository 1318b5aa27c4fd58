#pragma once

#include <cstddef>
#include <functional>

namespace suan {

/// The threads to use when `wanted` are asked for: all cores for 0, and 1 where there are none.
int thread_count(int wanted);

/// Calls `task(index, worker)` for each index below `count`, handing the indices out in order.
/// The calling thread is worker 0. The first exception stops the rest and is rethrown. No thread
/// outlives the call, so a process may fork afterwards.
void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t index, int worker)>& task);

}  // namespace suan
