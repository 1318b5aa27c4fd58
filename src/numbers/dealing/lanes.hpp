// Rules out most steps near the end of a game without working them out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/exact.hpp"
#include "suan/numbers/expression.hpp"
#include "suan/numbers/rules.hpp"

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

/// Set in the lanes for which something holds.
using LaneMask [[gnu::vector_size(16)]] = std::int16_t;

/// Eight residues, worked on at once.
class Lanes {
 public:
  /// Those of a + b, a - b, a * b, a / b, b - a and b / a, and two that mean nothing.
  Lanes(Residue a, Residue b) {
    const std::array<Lanes, kUsed> results = Lanes(Words{} + a.over, Words{} + a.under).with(b);
    constexpr Words kPlaces = {0, 1, 2, 3, 4, 5, 6, 7};
    for (std::uint16_t lane = 0; lane < kUsed; ++lane) {
      const auto here = reinterpret_cast<Words>(kPlaces == lane);
      over_ |= results[lane].over_ & here;
      under_ |= results[lane].under_ & here;
    }
  }

  /// The lane of one of the four operators.
  static constexpr std::size_t of(Operator op, bool swapped) {
    if (swapped && op == Operator::subtract) return 4;
    if (swapped && op == Operator::divide) return 5;
    return static_cast<std::size_t>(op);
  }

  LaneMask are(Residue x) const { return over_ * x.under == under_ * x.over; }

  LaneMask are_among(const Lanes& goals) const {
    LaneMask found = {};
    for (std::size_t lane = 0; lane < kUsed; ++lane) {
      found |= are({goals.over_[lane], goals.under_[lane]});
    }
    return found;
  }

  /// The lanes that one step with `x` takes to one of the goals.
  LaneMask reach(Residue x, const Lanes& goals) const {
    LaneMask found = {};
    for (const Lanes& results : with(x)) found |= results.are_among(goals);
    return found;
  }

 private:
  using Words [[gnu::vector_size(16)]] = std::uint16_t;
  static constexpr std::size_t kUsed = 6;

  Lanes(Words over, Words under) : over_(over), under_(under) {}

  std::array<Lanes, kUsed> with(Residue b) const {
    const Words ab = over_ * b.under;
    const Words ba = under_ * b.over;
    const Words both = under_ * b.under;
    return {Lanes(ab + ba, both), Lanes(ab - ba, both), Lanes(over_ * b.over, both),
            Lanes(ab, ba),        Lanes(ba - ab, both), Lanes(ba, ab)};
  }

  Words over_ = {};
  Words under_ = {};
};

inline constexpr std::size_t kMostSievedOthers = 2;

inline bool can_sieve(const Operators& operators) {
  return !operators.power && !operators.square_root && !operators.factorial && !operators.join;
}

inline bool any(LaneMask mask) {
  using Halves [[gnu::vector_size(16)]] = std::uint64_t;
  constexpr LaneMask kUsedLanes = {-1, -1, -1, -1, -1, -1, 0, 0};
  const auto halves = reinterpret_cast<Halves>(mask & kUsedLanes);
  return (halves[0] | halves[1]) != 0;
}

/// Which results of a step may still make the target with the other numbers and the four
/// operators. Undoing one of these is another of them, so `Lanes(target, x)` holds every number
/// that makes the target with x.
inline LaneMask sieve(const Lanes& results, std::span<const Residue> others, Residue target,
                      bool may_leave_out) {
  if (others.empty()) return results.are(target);
  LaneMask passed = may_leave_out ? results.are(target) : LaneMask{};
  const Residue first = others.front();
  const Lanes with_first(target, first);
  if (others.size() == 1) return passed | results.are_among(with_first);

  const Residue second = others.back();
  const Lanes with_second(target, second);
  const Lanes of_both(first, second);
  if (may_leave_out) {
    if (any(of_both.are(target))) return ~LaneMask{};
    passed |= results.are_among(with_first) | results.are_among(with_second);
  }
  return passed | results.reach(target, of_both) | results.reach(first, with_second) |
         results.reach(second, with_first);
}

/// False only if the four operators cannot make the target from all of four numbers.
inline bool four_may_reach(const std::vector<Number>& hand, const Number& target_value) {
  const Residue target = Residue::of(target_value);
  const std::array numbers = {Residue::of(hand[0]), Residue::of(hand[1]), Residue::of(hand[2]),
                              Residue::of(hand[3])};
  const std::array goals = {Lanes(target, numbers[0]), Lanes(target, numbers[1]),
                            Lanes(target, numbers[2]), Lanes(target, numbers[3])};
  constexpr std::array<std::array<std::size_t, 4>, 3> kPairings = {
      {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}}};
  for (const auto& [a, b, c, d] : kPairings) {
    const Lanes left(numbers[a], numbers[b]);
    const Lanes right(numbers[c], numbers[d]);
    if (any(left.reach(target, right) | left.reach(numbers[c], goals[d]) |
            left.reach(numbers[d], goals[c]) | right.reach(numbers[a], goals[b]) |
            right.reach(numbers[b], goals[a]))) {
      return true;
    }
  }
  return false;
}

}  // namespace suan::numbers
