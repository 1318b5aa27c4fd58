// The digits of small numbers, from a table. The numbers of a puzzle have up to three digits at
// random, so a branch on their length would often be mispredicted.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "suan/number.hpp"

namespace suan {

constexpr std::size_t kShortNumbers = 1000;
constexpr std::size_t kShortBytes = 4;

/// For each number, its digits and in the last byte their count.
extern const std::array<std::array<char, kShortBytes>, kShortNumbers> kShortDigits;

inline bool is_short(const Number& value) {
  return static_cast<std::uint64_t>(value.to_int64().value_or(-1)) < kShortNumbers;
}

/// For a short number. `kShortBytes` may be read from its start: copying those takes no branch.
inline std::string_view short_digits(const Number& value) {
  const auto& entry = kShortDigits[static_cast<std::size_t>(value.to_int64().value_or(0))];
  return {entry.data(), static_cast<std::size_t>(entry.back())};
}

}  // namespace suan
