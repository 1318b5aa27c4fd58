// Arithmetic modulo the prime 2^61 - 1. A residue that is not zero refutes an equation.
#pragma once

#include <cstdint>

#include "core/exact.hpp"

namespace suan::sticks {

using Residue = std::uint64_t;

inline constexpr Residue kPrime = (Residue{1} << 61) - 1;

/// `value` is below 2^125.
constexpr Residue reduce(Uint128 value) {
  const std::uint64_t low = static_cast<std::uint64_t>(value) & kPrime;
  const auto high = static_cast<std::uint64_t>(value >> 61);
  const std::uint64_t folded = low + (high & kPrime) + (high >> 61);
  const std::uint64_t small = (folded & kPrime) + (folded >> 61);
  return small >= kPrime ? small - kPrime : small;
}

constexpr Residue plus(Residue a, Residue b) { return a + b >= kPrime ? a + b - kPrime : a + b; }
constexpr Residue negated(Residue a) { return a == 0 ? 0 : kPrime - a; }

}  // namespace suan::sticks
