// Arithmetic modulo the prime 2^61 - 1. A residue that is not zero refutes an equation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/int128.hpp"

namespace suan::sticks {

using Residue = std::uint64_t;

inline constexpr Residue kPrime = (Residue{1} << 61) - 1;
/// A number of this many digits is below the prime, and so is its own residue.
inline constexpr std::size_t kMaxResidueDigits = 18;

/// `value` is below 2^125. As 2^61 is 1 here, the high bits are just added to the low ones.
[[gnu::always_inline]] inline Residue reduce(Uint128 value) {
  const std::uint64_t low = low_word(value) & kPrime;
  const auto high = static_cast<std::uint64_t>(value >> 61);
  const std::uint64_t folded = low + (high & kPrime) + (high >> 61);
  const std::uint64_t small = (folded & kPrime) + (folded >> 61);
  return small >= kPrime ? small - kPrime : small;
}

constexpr Residue plus(Residue a, Residue b) { return a + b >= kPrime ? a + b - kPrime : a + b; }
constexpr Residue negated(Residue a) { return a == 0 ? 0 : kPrime - a; }

/// `b` is not 0. Euclid's method, which is quick for the small numbers of most puzzles.
inline Residue quotient(Residue a, Residue b) {
  const bool negative = b > kPrime / 2;
  Residue last = kPrime;
  Residue rest = negative ? kPrime - b : b;
  std::int64_t last_factor = 0;
  std::int64_t factor = negative ? -1 : 1;
  while (rest != 1) {
    const auto times = static_cast<std::int64_t>(last / rest);
    last = std::exchange(rest, last % rest);
    last_factor = std::exchange(factor, last_factor - times * factor);
  }
  const auto inverse = static_cast<Residue>(factor < 0 ? factor + std::int64_t{kPrime} : factor);
  return reduce(Uint128{a} * inverse);
}

}  // namespace suan::sticks
