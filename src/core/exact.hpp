// Exact arithmetic beyond the four operators of `Number`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "suan/number.hpp"

namespace suan {

struct WordFraction {
  std::int64_t numerator;
  std::int64_t denominator;
};

struct BigFraction;

/// Access to a `Number`'s representation.
struct NumberParts {
  /// Numerator and denominator, if both fit a machine word.
  static std::optional<WordFraction> words(const Number& x) {
    if (x.big_) return std::nullopt;
    return WordFraction{x.numerator_, x.denominator_};
  }

  /// `fraction` must be in lowest terms, with a positive denominator.
  static Number from_words(WordFraction fraction) {
    Number x;
    x.numerator_ = fraction.numerator;
    x.denominator_ = fraction.denominator;
    return x;
  }

  /// The memory that `x` holds beside itself.
  static std::size_t heap_bytes(const Number& x);
  static double approximate_big(const Number& x);
  static BigFraction widen(const Number& x);
  static Number narrow(BigFraction x);
};

inline Number abs(const Number& x) { return x.sign() < 0 ? -x : x; }

/// The bits of the longer of numerator and denominator.
std::size_t bit_length(const Number& x);

/// The greatest integer that is at most `x`.
Number floor(const Number& x);

Number power(const Number& base, unsigned exponent);

/// The `degree`th root of `x` >= 0, if it is a fraction.
std::optional<Number> exact_root(const Number& x, unsigned degree);

/// `integer` modulo `modulus`, from 0 to `modulus` - 1.
std::uint64_t remainder(const Number& integer, std::uint64_t modulus);

/// Close to `x`; for ordering a search, never for deciding a result.
inline double approximate(const Number& x) {
  const auto small = NumberParts::words(x);
  if (!small) return NumberParts::approximate_big(x);
  const auto top = static_cast<double>(small->numerator);
  return small->denominator == 1 ? top : top / static_cast<double>(small->denominator);
}

/// The same on every platform.
std::uint64_t hash_of(const Number& x);

struct NumberHash {
  std::size_t operator()(const Number& x) const { return static_cast<std::size_t>(hash_of(x)); }
};

}  // namespace suan
