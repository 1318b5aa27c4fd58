// Looking at a batch of candidates on several threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <vector>

#include "suan/common.hpp"

namespace suan::dealing {

class Crew {
 public:
  using Task = std::function<void(std::size_t index, std::size_t worker, const Limits& limits)>;

  struct Outcome {
    /// Every index below this was finished.
    std::size_t finished = 0;
    /// What the index after those threw.
    std::exception_ptr failure;
  };

  explicit Crew(const Limits& limits);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  std::size_t size() const { return limits_.size(); }

  /// Grows while batches are quick, so that one puzzle comes at once and millions come cheaply.
  std::size_t batch_size() const { return batch_size_; }

  /// Throws `Undecided` if the caller interrupted.
  Outcome run(std::size_t count, const Task& task);

 private:
  // Worker 0 is the calling thread: it alone asks the caller, and tells the others.
  std::vector<Limits> limits_;
  std::atomic<bool> interrupted_ = false;
  std::size_t batch_size_ = 1;
};

}  // namespace suan::dealing
