#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <mutex>

#include "core/parallel.hpp"
#include "suan/common.hpp"
#include "suan/error.hpp"

namespace suan::sticks {

/// Runs long tasks that each have a budget of their own, and stops them all when one fails or the
/// caller interrupts. Only the calling thread may ask about that, so it goes on asking while it
/// waits for the others.
class Crew {
 public:
  explicit Crew(const Limits& limits) : limits_(limits) {}

  /// Calls `task(index, limits)` for each index below `count`. Call it once.
  template <class Task>
  void run(std::size_t count, int threads, Task&& task) {
    unfinished_ = count;
    parallel_for(static_cast<std::size_t>(threads), threads, [&](std::size_t, int worker) {
      Limits limits = limits_;
      limits.interrupted = [this, worker] { return stopped_ || (worker == 0 && interrupted()); };
      try {
        for (std::size_t index = next_++; index < count && !stopped_; index = next_++) {
          task(index, limits);
          if (--unfinished_ == 0) wake();
        }
        if (worker == 0) wait();
      } catch (...) {
        if (!stopped_.exchange(true)) failure_ = std::current_exception();
      }
    });
    if (failure_) std::rethrow_exception(failure_);
    if (interrupted()) throw Undecided("interrupted");
  }

 private:
  bool interrupted() const { return limits_.interrupted && limits_.interrupted(); }

  void wake() {
    const std::lock_guard lock(mutex_);
    finished_.notify_all();
  }

  void wait() {
    while (unfinished_ != 0 && !stopped_) {
      if (interrupted()) throw Undecided("interrupted");
      std::unique_lock lock(mutex_);
      finished_.wait_for(lock, std::chrono::milliseconds(20), [&] { return unfinished_ == 0; });
    }
  }

  const Limits& limits_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> unfinished_ = 0;
  std::atomic<bool> stopped_ = false;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable finished_;
};

}  // namespace suan::sticks
