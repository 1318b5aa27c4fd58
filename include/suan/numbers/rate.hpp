#pragma once

#include <memory>

#include "suan/common.hpp"
#include "suan/dealing.hpp"
#include "suan/numbers/rules.hpp"

namespace suan::numbers {

/// Predicts how hard people find puzzles under one set of rules. It keeps a bounded cache, so
/// reuse it, one a thread. No result depends on what it has rated before.
class Rater {
 public:
  explicit Rater(const Rules& rules = {});
  Rater(Rater&&) noexcept;
  Rater& operator=(Rater&&) noexcept;
  ~Rater();

  /// `limits` holds for deciding the puzzle; the rest takes a bounded time. Throws `Error` as
  /// `Solver::solve` does.
  Rating rate(const Puzzle& puzzle, const Limits& limits = {});

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

/// Rates one puzzle with a rater of its own.
Rating rate(const Puzzle& puzzle, const Rules& rules = {}, const Limits& limits = {});

}  // namespace suan::numbers
