// Random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>

namespace suan {

/// The SplitMix64 finaliser: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58'476D'1CE4'E5B9;
  x = (x ^ (x >> 27)) * 0x94D0'49BB'1331'11EB;
  return x ^ (x >> 31);
}

inline constexpr std::uint64_t kGoldenRatio = 0x9E37'79B9'7F4A'7C15;

/// Folds `value` into a running hash.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  return mix((hash + 1) * kGoldenRatio + value);
}

class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return mix(state_ += kGoldenRatio); }

  /// Uniform from 0 to `bound` - 1.
  constexpr std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t biased = (0 - bound) % bound;
    std::uint64_t drawn = next();
    while (drawn < biased) drawn = next();
    return drawn % bound;
  }

  /// Uniform from `low` to `high`, both included.
  constexpr std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(below(static_cast<std::uint64_t>(high - low) + 1));
  }

 private:
  std::uint64_t state_;
};

}  // namespace suan
