// Boost's big integers are slow to compile, so they stay inside this file.
#include "suan/number.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>
#include <cmath>
#include <numeric>

#include "core/budget.hpp"
#include "core/exact.hpp"
#include "core/int128.hpp"
#include "core/random.hpp"
#include "suan/error.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan {

namespace mp = boost::multiprecision;
using BigInt = mp::number<mp::cpp_int_backend<>, mp::et_off>;

struct BigFraction {
  BigInt numerator;
  BigInt denominator;
};

struct Number::Big : BigFraction {
  mutable std::atomic<std::size_t> owners = 1;
};

void Number::SharedBig::retain(const Big* big) noexcept { ++big->owners; }

void Number::SharedBig::release(const Big* big) noexcept {
  if (--big->owners == 0) delete big;
}

namespace {

constexpr std::int64_t kMax = std::numeric_limits<std::int64_t>::max();

bool fits_word(Int128 x) { return x >= -kMax && x <= kMax; }

/// The fraction in lowest terms, if both parts fit a word. `denominator` is positive.
[[gnu::always_inline]] inline std::optional<Number> from_wide(Int128 numerator,
                                                              Int128 denominator) {
  if (!fits_word(numerator) || !fits_word(denominator)) return std::nullopt;
  auto top = static_cast<std::int64_t>(numerator);
  auto bottom = static_cast<std::int64_t>(denominator);
  if (bottom == 1) return NumberParts::from_words({top, 1});
  if (top % bottom == 0) return NumberParts::from_words({top / bottom, 1});
  const std::int64_t common = std::gcd(top % bottom, bottom);
  return NumberParts::from_words({top / common, bottom / common});
}

std::size_t words_in(const BigFraction& x) {
  return x.numerator.backend().size() + x.denominator.backend().size();
}

Number reduced(BigInt numerator, BigInt denominator) {
  if (denominator != 1) {
    BigInt common = mp::gcd(numerator, denominator);
    if (denominator < 0) common = -common;
    numerator /= common;
    denominator /= common;
  }
  return NumberParts::narrow({std::move(numerator), std::move(denominator)});
}

// Kept out of line, so that the steps on words need no large stack frame.
[[gnu::noinline]] Number big_sum(const Number& a, const Number& b) {
  const BigFraction x = NumberParts::widen(a);
  const BigFraction y = NumberParts::widen(b);
  ArithmeticCharge::spend(words_in(x) + words_in(y));
  return reduced(x.numerator * y.denominator + y.numerator * x.denominator,
                 x.denominator * y.denominator);
}

[[gnu::noinline]] Number big_product(const Number& a, const Number& b) {
  const BigFraction x = NumberParts::widen(a);
  const BigFraction y = NumberParts::widen(b);
  ArithmeticCharge::spend(words_in(x) + words_in(y));
  return reduced(x.numerator * y.numerator, x.denominator * y.denominator);
}

std::size_t bits_of(const BigInt& x) { return x == 0 ? 0 : mp::msb(mp::abs(x)) + 1; }

/// Halving keeps long numbers far below quadratic time.
BigInt read_digits(std::string_view digits) {
  if (digits.size() <= 18) {
    std::int64_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
  }
  const std::size_t low = digits.size() / 2;
  return read_digits(digits.substr(0, digits.size() - low)) *
             mp::pow(BigInt(10), static_cast<unsigned>(low)) +
         read_digits(digits.substr(digits.size() - low));
}

bool all_digits(std::string_view text) {
  return !text.empty() &&
         std::all_of(text.begin(), text.end(), [](char c) { return c >= '0' && c <= '9'; });
}

std::optional<BigInt> integer_root(const BigInt& x, unsigned degree) {
  BigInt root = 0;
  for (std::size_t bit = bits_of(x) / degree + 1; bit-- > 0;) {
    ArithmeticCharge::spend(x.backend().size());
    BigInt trial = root;
    mp::bit_set(trial, bit);
    if (mp::pow(trial, degree) <= x) root = std::move(trial);
  }
  if (mp::pow(root, degree) != x) return std::nullopt;
  return root;
}

}  // namespace

std::size_t NumberParts::heap_bytes(const Number& x) {
  if (!x.big_) return 0;
  const std::size_t limbs =
      x.big_->numerator.backend().capacity() + x.big_->denominator.backend().capacity();
  return sizeof(Number::Big) + limbs * sizeof(mp::limb_type);
}

BigFraction NumberParts::widen(const Number& x) {
  return x.big_ ? BigFraction{x.big_->numerator, x.big_->denominator}
                : BigFraction{x.numerator_, x.denominator_};
}

Number NumberParts::narrow(BigFraction x) {
  if (bits_of(x.numerator) < 64 && bits_of(x.denominator) < 64) {
    return from_words(
        {x.numerator.convert_to<std::int64_t>(), x.denominator.convert_to<std::int64_t>()});
  }
  Number result = from_words({x.numerator.sign(), x.denominator == 1 ? 1 : 0});
  result.big_ = Number::SharedBig(new Number::Big{std::move(x)});
  return result;
}

Number Number::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  const std::string_view body = text.substr(negative || text.starts_with('+') ? 1 : 0);
  if (body.size() <= 18 && all_digits(body)) {
    std::int64_t value = 0;
    for (const char digit : body) value = value * 10 + (digit - '0');
    return NumberParts::from_words({negative ? -value : value, 1});
  }
  const std::size_t slash = body.find('/');
  const std::string_view top = body.substr(0, slash);
  const std::string_view bottom = slash == std::string_view::npos ? "1" : body.substr(slash + 1);
  const std::string_view shown = text.substr(0, 40);
  if (!all_digits(top) || !all_digits(bottom)) {
    throw Error("number.unreadable"_msg(shown));
  }
  BigInt denominator = read_digits(bottom);
  if (denominator == 0) throw Error("number.zero_denominator"_msg(shown));
  return reduced(negative ? -read_digits(top) : read_digits(top), std::move(denominator));
}

std::string Number::to_string() const {
  if (big_)
    ArithmeticCharge::spend(big_->numerator.backend().size() + big_->denominator.backend().size());
  std::string text = big_ ? big_->numerator.str() : std::to_string(numerator_);
  if (!is_integer()) text += '/' + (big_ ? big_->denominator.str() : std::to_string(denominator_));
  return text;
}

Number Number::numerator() const {
  return big_ ? NumberParts::narrow({big_->numerator, 1}) : Number(numerator_);
}

Number Number::denominator() const {
  return big_ ? NumberParts::narrow({big_->denominator, 1}) : Number(denominator_);
}

Number Number::operator-() const {
  if (big_) return NumberParts::narrow({-big_->numerator, big_->denominator});
  return NumberParts::from_words({-numerator_, denominator_});
}

Number operator+(const Number& a, const Number& b) {
  if (!a.big_ && !b.big_) {
    const Int128 top =
        Int128{a.numerator_} * b.denominator_ + Int128{b.numerator_} * a.denominator_;
    if (auto sum = from_wide(top, Int128{a.denominator_} * b.denominator_)) return *std::move(sum);
  }
  return big_sum(a, b);
}

Number operator-(const Number& a, const Number& b) { return a + -b; }

Number operator*(const Number& a, const Number& b) {
  if (!a.big_ && !b.big_) {
    auto product =
        from_wide(Int128{a.numerator_} * b.numerator_, Int128{a.denominator_} * b.denominator_);
    if (product) return *std::move(product);
  }
  return big_product(a, b);
}

Number operator/(const Number& a, const Number& b) {
  if (b.sign() == 0) throw Error("number.division_by_zero"_msg);
  if (!b.big_) {
    return a * NumberParts::from_words({b.denominator_ * b.sign(), b.numerator_ * b.sign()});
  }
  return a * NumberParts::narrow({b.big_->denominator * b.sign(), mp::abs(b.big_->numerator)});
}

int Number::compare(const Number& a, const Number& b) {
  if (!a.big_ && !b.big_) {
    const Int128 left = Int128{a.numerator_} * b.denominator_;
    const Int128 right = Int128{b.numerator_} * a.denominator_;
    return (left > right) - (left < right);
  }
  if (a.sign() != b.sign()) return a.sign() - b.sign();
  const BigFraction x = NumberParts::widen(a);
  const BigFraction y = NumberParts::widen(b);
  ArithmeticCharge::spend(words_in(x) + words_in(y));
  return (x.numerator * y.denominator).compare(y.numerator * x.denominator);
}

std::size_t bit_length(const Number& x) {
  if (const auto small = NumberParts::words(x)) {
    const auto both = static_cast<std::uint64_t>(std::abs(small->numerator) | small->denominator);
    return static_cast<std::size_t>(64 - std::countl_zero(both));
  }
  const BigFraction big = NumberParts::widen(x);
  return std::max(bits_of(big.numerator), bits_of(big.denominator));
}

Number floor(const Number& x) {
  if (x.is_integer()) return x;
  const int below_zero = x.sign() < 0 ? 1 : 0;
  if (const auto small = NumberParts::words(x)) {
    return small->numerator / small->denominator - below_zero;
  }
  const BigFraction big = NumberParts::widen(x);
  return NumberParts::narrow({big.numerator / big.denominator - below_zero, 1});
}

Number power(const Number& base, unsigned exponent) {
  if (exponent <= 1) return exponent == 0 ? Number(1) : base;
  const Number half = power(base, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * base;
}

std::optional<Number> exact_root(const Number& x, unsigned degree) {
  if (const auto small = NumberParts::words(x); small && degree == 2) {
    const auto top = std::llround(std::sqrt(static_cast<double>(small->numerator)));
    const auto bottom = std::llround(std::sqrt(static_cast<double>(small->denominator)));
    if (Int128{top} * top != small->numerator || Int128{bottom} * bottom != small->denominator) {
      return std::nullopt;
    }
    return NumberParts::from_words({top, bottom});
  }
  const BigFraction big = NumberParts::widen(x);
  auto top = integer_root(big.numerator, degree);
  auto bottom = top ? integer_root(big.denominator, degree) : std::nullopt;
  if (!bottom) return std::nullopt;
  return NumberParts::narrow({*std::move(top), *std::move(bottom)});
}

std::uint64_t remainder(const Number& integer, std::uint64_t modulus) {
  const auto small = integer.to_int64();
  const std::uint64_t size =
      small
          ? static_cast<std::uint64_t>(std::abs(*small)) % modulus
          : (mp::abs(NumberParts::widen(integer).numerator) % modulus).convert_to<std::uint64_t>();
  return integer.sign() < 0 && size != 0 ? modulus - size : size;
}

double NumberParts::approximate_big(const Number& x) {
  int exponent = 0;
  const auto leading = [&](const BigInt& part, int side) {
    const std::size_t dropped = std::max<std::size_t>(bits_of(part), 62) - 62;
    exponent += side * static_cast<int>(dropped);
    return static_cast<double>((mp::abs(part) >> dropped).convert_to<std::int64_t>());
  };
  const BigFraction big = NumberParts::widen(x);
  const double top = leading(big.numerator, 1);
  const double bottom = leading(big.denominator, -1);
  return std::ldexp(x.sign() * top / bottom, exponent);
}

std::uint64_t hash_of(const Number& x) {
  if (const auto small = NumberParts::words(x)) {
    return mix(static_cast<std::uint64_t>(small->numerator),
               static_cast<std::uint64_t>(small->denominator));
  }
  constexpr std::uint64_t kPrime = 0xFFFF'FFFF'FFFF'FFC5;
  return mix(remainder(x.numerator(), kPrime), remainder(x.denominator(), kPrime));
}

}  // namespace suan
