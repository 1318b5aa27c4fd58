#include "dealing/crew.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "core/parallel.hpp"
#include "suan/error.hpp"

namespace suan::dealing {
namespace {

constexpr int kMostWorkers = 256;
constexpr std::size_t kLargestBatch = 8192;
constexpr std::chrono::milliseconds kQuickBatch{20};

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
  std::atomic<std::size_t> finished = count;
  std::exception_ptr failure;
  std::mutex failing;
  parallel_for(count, static_cast<int>(size()), [&](std::size_t index, int worker) {
    if (index > finished) return;
    try {
      task(index, static_cast<std::size_t>(worker), limits_[static_cast<std::size_t>(worker)]);
    } catch (const Undecided&) {
      const std::lock_guard lock(failing);
      if (index > finished) return;
      finished = index;
      failure = std::current_exception();
    }
  });
  if (interrupted_) throw Undecided("interrupted");

  const auto spent = std::chrono::steady_clock::now() - start;
  if (spent < kQuickBatch || batch_size_ < 4 * size()) {
    batch_size_ = std::min(2 * batch_size_, kLargestBatch);
  } else if (spent > 10 * kQuickBatch && batch_size_ >= 8 * size()) {
    batch_size_ /= 2;
  }
  return {finished, failure};
}

}  // namespace suan::dealing
