#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace suan {

int thread_count([[maybe_unused]] int wanted) {
#ifdef __EMSCRIPTEN__
  return 1;
#else
  if (wanted > 0) return wanted;
  // Asking the system reads a file, which is too slow to do for each puzzle.
  static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return cores;
#endif
}

void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t index, int worker)>& task) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto work = [&](int worker) {
    try {
      for (std::size_t index = next++; index < count && !failed; index = next++) {
        task(index, worker);
      }
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };

  const auto wanted = std::min(count, static_cast<std::size_t>(thread_count(threads)));
  std::vector<std::thread> others;
  if (wanted > 1) others.reserve(wanted - 1);
  try {
    while (others.size() + 1 < wanted) {
      others.emplace_back(work, static_cast<int>(others.size()) + 1);
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give; those that started do all the work.
  }
  work(0);
  for (std::thread& other : others) other.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace suan
