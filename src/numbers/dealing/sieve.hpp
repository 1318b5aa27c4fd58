// Rules out most steps near the end of a game without working them out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/exact.hpp"
#include "suan/numbers/expression.hpp"

namespace suan::numbers {

/// A fraction modulo 2^16, not in lowest terms. Equal fractions have equal cross products in any
/// modulus, so a test on residues may pass a loser but never fails a winner.
struct Residue {
  std::uint16_t over = 0;
  std::uint16_t under = 1;

  static Residue of(const Number& x) {
    constexpr std::uint64_t kModulus = 1 << 16;
    if (const auto words = NumberParts::words(x)) {
      return {static_cast<std::uint16_t>(words->numerator),
              static_cast<std::uint16_t>(words->denominator)};
    }
    return {static_cast<std::uint16_t>(remainder(x.numerator(), kModulus)),
            static_cast<std::uint16_t>(remainder(x.denominator(), kModulus))};
  }
};

/// A lane for each way to combine a and b: a + b, a - b, a * b, a / b, b - a, b / a. The last two
/// lanes repeat the first.
class Lanes {
 public:
  static constexpr std::size_t kUsed = 6;

  Lanes(Residue a, Residue b) {
    const auto times = [](unsigned x, unsigned y) { return static_cast<std::uint16_t>(x * y); };
    const std::uint16_t ab = times(a.over, b.under);
    const std::uint16_t ba = times(b.over, a.under);
    const std::uint16_t both = times(a.under, b.under);
    const auto sum = static_cast<std::uint16_t>(ab + ba);
    over_ = Words{sum,
                  static_cast<std::uint16_t>(ab - ba),
                  times(a.over, b.over),
                  ab,
                  static_cast<std::uint16_t>(ba - ab),
                  ba,
                  sum,
                  sum};
    under_ = Words{both, both, both, ba, both, ab, both, both};
  }

  /// The lane of one of the four operators.
  static constexpr std::size_t of(Operator op, bool swapped) {
    if (swapped && op == Operator::subtract) return 4;
    if (swapped && op == Operator::divide) return 5;
    return static_cast<std::size_t>(op);
  }

  Residue operator[](std::size_t lane) const { return {over_[lane], under_[lane]}; }

  bool has(Residue x) const { return any(over_ * x.under == under_ * x.over); }

  bool meets(const Lanes& other) const {
    Mask equal = {};
    for (std::size_t lane = 0; lane < kUsed; ++lane) {
      equal |= over_ * other.under_[lane] == under_ * other.over_[lane];
    }
    return any(equal);
  }

 private:
  using Words [[gnu::vector_size(16)]] = std::uint16_t;
  using Mask [[gnu::vector_size(16)]] = std::int16_t;
  using Halves [[gnu::vector_size(16)]] = std::uint64_t;

  static bool any(Mask mask) {
    const auto halves = reinterpret_cast<Halves>(mask);
    return (halves[0] | halves[1]) != 0;
  }

  Words over_;
  Words under_;
};

/// Whether a step's result and up to two other numbers may still make the target with the four
/// operators. Undoing one of these is another of them, so `Lanes(target, x)` holds every number
/// that makes the target with x.
class Sieve {
 public:
  static constexpr std::size_t kMostOthers = 2;

  Sieve(Residue target, std::span<const Residue> others, bool may_leave_out)
      : target_(target),
        count_(others.size()),
        may_leave_out_(may_leave_out),
        first_(count_ > 0 ? others.front() : Residue{}),
        second_(count_ > 1 ? others.back() : first_),
        with_first_(target, first_),
        with_second_(target, second_),
        of_both_(first_, second_) {}

  bool passes(Residue x) const {
    if (count_ == 0) return is_target(x);
    if (may_leave_out_ && (is_target(x) || with_second_.has(x))) return true;
    if ((count_ == 1 || may_leave_out_) && with_first_.has(x)) return true;
    if (count_ == 1) return false;
    return (may_leave_out_ && of_both_.has(target_)) || of_both_.meets(Lanes(target_, x)) ||
           with_second_.meets(Lanes(x, first_)) || with_first_.meets(Lanes(x, second_));
  }

 private:
  bool is_target(Residue x) const {
    return static_cast<std::uint16_t>(unsigned{x.over} * target_.under -
                                      unsigned{x.under} * target_.over) == 0;
  }

  Residue target_;
  std::size_t count_;
  bool may_leave_out_;
  Residue first_;
  Residue second_;
  Lanes with_first_;
  Lanes with_second_;
  Lanes of_both_;
};

}  // namespace suan::numbers
