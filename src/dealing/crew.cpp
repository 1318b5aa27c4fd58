#include "dealing/crew.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "core/parallel.hpp"
#include "suan/error.hpp"

namespace suan::dealing {
namespace {

constexpr int kMostWorkers = 256;
constexpr std::size_t kLargestBatch = 8192;
constexpr std::chrono::milliseconds kQuickBatch{20};

class Batch {
 public:
  explicit Batch(std::size_t count) : finished_(count), left_(count) {}

  // Keeps the failure with the lowest index, and skips what comes after it.
  template <typename Work>
  void attempt(std::size_t index, const Work& work) {
    try {
      if (index < finished_) work();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (index < finished_) {
        finished_ = index;
        failure_ = std::current_exception();
      }
    }
    if (--left_ == 0) {
      const std::lock_guard lock(mutex_);
      ended_.notify_all();
    }
  }

  bool ends_soon() {
    if (left_ == 0) return true;
    std::unique_lock lock(mutex_);
    return ended_.wait_for(lock, kQuickBatch, [&] { return left_ == 0; });
  }

  Crew::Outcome outcome() const { return {finished_, failure_}; }

 private:
  std::atomic<std::size_t> finished_;
  std::atomic<std::size_t> left_;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable ended_;
};

}  // namespace

Crew::Crew(const Limits& limits) {
  Limits each = limits;
  each.threads = 1;
  each.interrupted = [this] { return interrupted_.load(); };
  limits_.assign(static_cast<std::size_t>(std::min(thread_count(limits.threads), kMostWorkers)),
                 each);
  limits_.front().interrupted = [this, ask = limits.interrupted] {
    if (!interrupted_ && ask && ask()) interrupted_ = true;
    return interrupted_.load();
  };
}

Crew::Outcome Crew::run(std::size_t count, const Task& task) {
  interrupted_ = false;
  if (limits_.front().interrupted()) throw Undecided("interrupted");

  const auto start = std::chrono::steady_clock::now();
  Batch batch(count);
  // Each worker ends on a task that waits for the rest, so that the calling thread goes on asking
  // the caller while another is held up by a hard candidate.
  const std::size_t workers = std::min(size(), count);
  parallel_for(count + workers, static_cast<int>(workers), [&](std::size_t index, int worker) {
    const Limits& limits = limits_[static_cast<std::size_t>(worker)];
    if (index < count) {
      batch.attempt(index, [&] { task(index, static_cast<std::size_t>(worker), limits); });
    } else {
      while (!batch.ends_soon() && !limits.interrupted()) {
      }
    }
  });
  if (interrupted_) throw Undecided("interrupted");

  const auto spent = std::chrono::steady_clock::now() - start;
  if (spent < kQuickBatch || batch_size_ < 4 * size()) {
    batch_size_ = std::min(2 * batch_size_, kLargestBatch);
  } else if (spent > 10 * kQuickBatch && batch_size_ >= 8 * size()) {
    batch_size_ /= 2;
  }
  return batch.outcome();
}

}  // namespace suan::dealing
