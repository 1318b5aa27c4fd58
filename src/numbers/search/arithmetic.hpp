// The three kinds of value that a search with + − × ÷ runs on: whole words, fractions of words,
// and `Number`. `choose_strategy` takes the quickest kind that a bound proves safe.
//
// Each kind goes forwards with `combine`, and backwards with `invert`: for the goal 24 and the
// known operand 8, the other operand must be 3 (8×3), 16 (8+16), 32 (32−8), 192 (192÷8) or 1/3
// (8÷(1/3)). These loops are the solver's innermost, so they spell the four operators out, where
// the other searches read the table of operators.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "core/exact.hpp"
#include "core/int128.hpp"
#include "core/random.hpp"
#include "numbers/model/step.hpp"
#include "numbers/search/bloom_filter.hpp"

namespace suan::numbers {

/// A last step, seen from the operand that is known.
struct LastStep {
  Operator op;
  bool known_is_left;
};

/// Which last steps to try. Products go first, since divisors are the likeliest way to a target.
enum class LastSteps : std::uint8_t { products = 1, others = 2, all = 3 };

constexpr bool has(LastSteps steps, LastSteps wanted) {
  return (static_cast<int>(steps) & static_cast<int>(wanted)) != 0;
}

inline std::uint64_t bits_of(double x) { return __builtin_bit_cast(std::uint64_t, x); }

/// All four operators on whole numbers that are never negative, below `kBound`.
class WholeArithmetic {
 public:
  using Value = std::uint64_t;
  static constexpr Value kBound = Value{1} << 62;

  explicit WholeArithmetic(const Rules& rules) : least_(rules.values == Values::positive ? 1 : 0) {}

  static Value from(const Number& x) { return static_cast<Value>(*x.to_int64()); }
  static Number number(Value x) { return static_cast<std::int64_t>(x); }
  static double approximate(Value x) { return static_cast<double>(static_cast<std::int64_t>(x)); }
  static std::uint64_t hash(Value x) { return x * kGoldenRatio; }
  static std::size_t heap_bytes(Value) { return 0; }
  /// No value of some numbers exceeds the product of their weights.
  static double weight(Value x) { return x < 2 ? 2 : approximate(x); }

  bool allows(Value x) const { return x >= least_; }
  static bool allows_negatives() { return false; }

  /// Visits every result of a step with `a` and `b`, in either order.
  template <class Visit>
  [[gnu::always_inline]] void combine(Value a, Value b, Visit&& visit) const {
    const Value low = a < b ? a : b;
    const Value high = a < b ? b : a;
    visit(high + low);
    visit(high * low);
    if (high - low >= least_) visit(high - low);
    if (low == 0) return;
    if (const Value quotient = divide(high, low); quotient * low == high) visit(quotient);
  }

  /// Visits each value that gives `goal` in a step with `known`, until `visit` returns true.
  /// Zero times anything is left to the caller.
  template <class Visit>
  bool invert(Value goal, Value known, LastSteps steps, Visit&& visit) const {
    if (has(steps, LastSteps::products) && known != 0) {
      // Only as a factor must `known` divide the goal. As a denominator it needn't.
      const Value other = divide(goal, known);
      if (other * known == goal && visit(other, LastStep{Operator::multiply, true})) return true;
    }
    if (!has(steps, LastSteps::others)) return false;
    const bool adds = goal >= known;
    if (visit(adds ? goal - known : known - goal,
              LastStep{adds ? Operator::add : Operator::subtract, true})) {
      return true;
    }
    // A goal past the bound is beyond any value of the hand, so dropping it loses nothing.
    if (goal + known < kBound && visit(goal + known, LastStep{Operator::subtract, false}))
      return true;
    if (known == 0) return false;
    Value product = 0;
    if (!__builtin_mul_overflow(goal, known, &product) && product < kBound &&
        visit(product, LastStep{Operator::divide, false})) {
      return true;
    }
    if (known < goal || goal == 0) return false;
    const Value other = divide(known, goal);
    return other * goal == known && visit(other, LastStep{Operator::divide, true});
  }

  /// False only if `invert` would visit nothing that passes `filter`. It has no branch to
  /// mispredict.
  static bool may_invert(Value goal, Value known, BloomFilter::View filter) {
    if (known == 0) return true;
    const Value quotient = divide(std::max(goal, known), std::max<Value>(std::min(goal, known), 1));
    const bool divides = quotient * std::min(goal, known) == std::max(goal, known);
    const int hits = filter.may_hold(hash(goal + known)) + filter.may_hold(hash(goal * known)) +
                     filter.may_hold(hash(goal > known ? goal - known : known - goal)) +
                     (divides ? filter.may_hold(hash(quotient)) : 0);
    return hits != 0;
  }

 private:
  // Many processors divide 32 bits several times faster than 64.
  static Value divide(Value a, Value b) {
    if ((a | b) >> 32 != 0) return a / b;
    return static_cast<std::uint32_t>(a) / static_cast<std::uint32_t>(b);
  }

  Value least_;
};

/// A fraction that is never reduced, so that a step needs no gcd. Its weight |top| + bottom is at
/// most the product of its operands' weights, which is how the solver rules out overflow.
struct Fraction {
  std::int64_t top = 0;
  std::int64_t bottom = 1;

  int sign() const { return (top > 0) - (top < 0); }
  bool is_integer() const { return top % bottom == 0; }

  friend Fraction operator+(Fraction a, Fraction b) {
    return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
  }
  friend Fraction operator-(Fraction a, Fraction b) { return a + Fraction{-b.top, b.bottom}; }
  friend Fraction operator*(Fraction a, Fraction b) { return {a.top * b.top, a.bottom * b.bottom}; }
  friend Fraction operator/(Fraction a, Fraction b) {
    return a * (b.top < 0 ? Fraction{-b.bottom, -b.top} : Fraction{b.bottom, b.top});
  }
  friend Fraction abs(Fraction a) { return {std::abs(a.top), a.bottom}; }
  friend bool operator==(Fraction a, Fraction b) {
    return Int128{a.top} * b.bottom == Int128{b.top} * a.bottom;
  }
};

/// Below this weight a `Fraction` is safe. It leaves room for the rounding of a product of weights.
inline constexpr double kMaxFractionWeight = 0x1.fp62;

struct WordFractions {
  using Value = Fraction;

  static Value from(const Number& x) {
    const WordFraction words = *NumberParts::words(x);
    return {words.numerator, words.denominator};
  }
  static Number number(Value x) {
    if (x.bottom == 1) return x.top;
    if (x.is_integer()) return x.top / x.bottom;
    x = reduced(x);
    return NumberParts::from_words({x.top, x.bottom});
  }
  static double approximate(Value x) {
    return static_cast<double>(x.top) / static_cast<double>(x.bottom);
  }
  static double weight(Value x) {
    if (x.bottom != 1) x = reduced(x);
    return static_cast<double>(std::abs(x.top) + x.bottom);
  }
  static std::size_t heap_bytes(Value) { return 0; }
  /// Below 2^53 both parts are exact as doubles, so equal fractions round to the same quotient.
  [[gnu::always_inline]] static std::uint64_t hash(Value x) {
    if ((std::abs(x.top) | x.bottom) >> 53 != 0) [[unlikely]] {
      x = reduced(x);
    }
    const std::uint64_t bits = bits_of(approximate(x));
    return (bits ^ bits >> 32) * kGoldenRatio;
  }

 private:
  [[gnu::noinline]] static Value reduced(Value x) {
    const std::int64_t common = std::gcd(x.top % x.bottom, x.bottom);
    return {x.top / common, x.bottom / common};
  }
};

struct BigFractions {
  using Value = Number;

  static const Number& from(const Number& x) { return x; }
  static const Number& number(const Number& x) { return x; }
  static double approximate(const Number& x) { return suan::approximate(x); }
  static double weight(const Number& x) {
    return std::abs(approximate(x.numerator())) + approximate(x.denominator());
  }
  static std::uint64_t hash(const Number& x) { return hash_of(x); }
  static std::size_t heap_bytes(const Number& x) { return NumberParts::heap_bytes(x); }
};

/// Any of + − × ÷ on fractions, under any rule for values.
template <class Kind>
class FractionArithmetic : public Kind {
 public:
  using Value = typename Kind::Value;

  /// With `unsigned_only`, no step is negative even where the rules would allow it.
  FractionArithmetic(const Rules& rules, bool unsigned_only)
      : operators_(rules.operators),
        whole_(rules.values != Values::rational),
        unsigned_only_(unsigned_only),
        least_sign_(rules.values == Values::positive                   ? 1
                    : rules.values == Values::natural || unsigned_only ? 0
                                                                       : -1) {}

  /// The same rules on another kind of value.
  template <class Other>
  explicit FractionArithmetic(const FractionArithmetic<Other>& other)
      : operators_(other.operators_),
        whole_(other.whole_),
        unsigned_only_(other.unsigned_only_),
        least_sign_(other.least_sign_) {}

  bool allows(const Value& x) const {
    return x.sign() >= least_sign_ && (!whole_ || x.is_integer());
  }

  bool allows_negatives() const { return least_sign_ < 0; }

  template <class Visit>
  [[gnu::always_inline]] void combine(const Value& a, const Value& b, Visit&& visit) const {
    const auto offer = [&](const Value& result) __attribute__((always_inline)) {
      if (allows(result)) visit(result);
    };
    if (operators_.add) offer(a + b);
    if (operators_.multiply) offer(a * b);
    if (operators_.subtract) {
      offer(a - b);
      offer(b - a);
    }
    if (operators_.divide) {
      if (b.sign() != 0) offer(a / b);
      if (a.sign() != 0) offer(b / a);
    }
  }

  template <class Visit>
  bool invert(const Value& goal, const Value& known, LastSteps steps, Visit&& visit) const {
    if (has(steps, LastSteps::products) && operators_.multiply && known.sign() != 0 &&
        visit(goal / known, LastStep{Operator::multiply, true})) {
      return true;
    }
    if (!has(steps, LastSteps::others)) return false;
    if (operators_.add && visit(goal - known, LastStep{Operator::add, true})) return true;
    if (operators_.subtract && (visit(goal + known, LastStep{Operator::subtract, false}) ||
                                visit(known - goal, LastStep{Operator::subtract, true}))) {
      return true;
    }
    if (!operators_.divide || known.sign() == 0) return false;
    return visit(goal * known, LastStep{Operator::divide, false}) ||
           (goal.sign() != 0 && visit(known / goal, LastStep{Operator::divide, true}));
  }

  /// False only if `invert` would visit nothing that passes `filter`.
  bool may_invert(const Value& goal, const Value& known, BloomFilter::View filter) const {
    if (!unsigned_only_ || known.sign() == 0 || goal.sign() == 0) return true;
    const auto hits = [&](const Value& x) __attribute__((always_inline)) {
      return static_cast<int>(filter.may_hold(Kind::hash(x)));
    };
    const int of_sums = hits(goal + known) + hits(abs(goal - known));
    return of_sums + hits(goal * known) + hits(goal / known) + hits(known / goal) != 0;
  }

 private:
  template <class Other>
  friend class FractionArithmetic;

  Operators operators_;
  bool whole_;
  bool unsigned_only_;
  int least_sign_;
};

}  // namespace suan::numbers
