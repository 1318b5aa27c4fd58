// Grades a plain expression in one pass over its bytes, with a stack of open brackets.
//
// The pass works the value out in machine words, and copies the text for `read_as`. It gives three
// verdicts only: right, a wrong value, and wrong numbers. Anything else, from a stray byte to a
// division by zero or a value near overflow, is left to the full checker, so the two agree.
//
// Example: "((4+8)) * (6-4)" is copied with a space for each bracket, as "__4+8___*__6-4_". The
// step * finds that both of its operands are sums, and puts back their outer brackets:
// "(4+8)*(6-4)".
#include "numbers/check/plain_expression.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "core/exact.hpp"
#include "numbers/check/validator.hpp"
#include "text/ascii.hpp"
#include "text/reply.hpp"

namespace suan::numbers {
namespace {

constexpr std::size_t kMaxPlainBytes = 120;
constexpr std::size_t kMaxPlainCards = 32;

/// Its arrays are written before they are read, so they are not cleared.
class PlainParser {
 public:
  PlainParser(std::string_view text, const Rules& rules) : size_(text.size()), rules_(rules) {
    // The zero at its end stops every loop.
    *std::copy(text.begin(), text.end(), copy_.data()) = '\0';
  }

  /// Whether all the text is an expression that this can grade.
  bool parse(bool may_claim) {
    char* at = expression();
    if (at != nullptr && may_claim && *at == '=') at = number(at + 1, claim_);
    return at != nullptr && count_ > 1 && after_spaces(at) == &copy_[size_];
  }

  std::span<const std::int64_t> numbers() const { return {numbers_.data(), count_}; }
  /// Whether every step has a value that the rules allow.
  bool keeps_values() const { return keeps_values_; }
  bool agrees_with(const Number& value) const { return claim_ < 0 || value == claim_; }
  Number value() const {
    const Number top = NumberParts::from_words({result_.top, 1});
    return result_.bottom == 1 ? top : top / result_.bottom;
  }

  /// With the fewest brackets.
  std::string_view text() {
    char* out = copy_.data();
    for (const char c : std::string_view(copy_.data(), size_)) {
      *out = c;
      out += c != ' ' ? 1 : 0;
    }
    return {copy_.data(), static_cast<std::size_t>(out - copy_.data())};
  }

 private:
  enum Precedence : std::uint8_t { kSum, kProduct, kNumber };
  /// Below this, a step on two fractions can't overflow.
  static constexpr std::int64_t kBound = std::int64_t{1} << 31;

  /// Its fraction is not in lowest terms, which saves a greatest common divisor a step.
  struct Operand {
    std::int64_t top;
    std::int64_t bottom;
    Precedence precedence;
    /// Where its brackets stand in the copy.
    char* open;
    char* close;
  };

  /// An open bracket, and the left operands that wait in it. A sign of zero means that none does.
  struct Bracket {
    char* open;
    char sum_sign;
    char product_sign;
    Operand sum;
    Operand product;
  };

  [[gnu::always_inline]] static char* after_spaces(char* at) {
    while (*at == ' ') ++at;
    return at;
  }

  /// Returns its end, or null.
  [[gnu::always_inline]] static char* number(char* at, std::int64_t& read) {
    const char* const start = at = after_spaces(at);
    if (!text::is_digit(*at)) return nullptr;
    std::int64_t value = *at - '0';
    while (text::is_digit(*++at)) {
      value = value * 10 + (*at - '0');
      if (value >= kBound || *start == '0') return nullptr;
    }
    read = value;
    return at;
  }

  /// Returns the first byte after it that is no space, or null.
  char* expression() {
    std::array<Bracket, kMaxPlainBytes + 1> brackets;
    Bracket* top = brackets.data();
    top->sum_sign = top->product_sign = '\0';
    for (char* at = copy_.data();; ++at) {
      for (; *(at = after_spaces(at)) == '('; *at++ = ' ') {
        (++top)->open = at;
        top->sum_sign = top->product_sign = '\0';
      }
      Operand value = {0, 1, kNumber, nullptr, nullptr};
      if ((at = number(at, value.top)) == nullptr) return nullptr;
      numbers_[count_++] = value.top;
      for (;; *at++ = ' ') {
        const char next = *(at = after_spaces(at));
        if (top->product_sign != '\0' && !multiply(top->product_sign, top->product, value))
          return nullptr;
        if (next == '*' || next == '/') {
          top->product_sign = next;
          top->product = value;
          break;
        }
        top->product_sign = '\0';
        if (top->sum_sign != '\0' && !add(top->sum_sign, top->sum, value)) return nullptr;
        if (next == '+' || next == '-') {
          top->sum_sign = next;
          top->sum = value;
          break;
        }
        if (top == brackets.data()) {
          result_ = value;
          return at;
        }
        if (next != ')') return nullptr;
        value.open = top->open;
        value.close = at;
        --top;
      }
    }
  }

  static void keep_brackets(const Operand& operand) {
    *operand.open = '(';
    *operand.close = ')';
  }

  // These two leave the result in `right`, and return false if it is too large.
  [[gnu::always_inline]] bool add(char sign, const Operand& left, Operand& right) {
    if (right.precedence == kSum) keep_brackets(right);
    right.precedence = kSum;
    right.top = left.top * right.bottom + (sign == '-' ? -right.top : right.top) * left.bottom;
    right.bottom *= left.bottom;
    return accept(right);
  }

  [[gnu::always_inline]] bool multiply(char sign, const Operand& left, Operand& right) {
    if (left.precedence == kSum) keep_brackets(left);
    if (right.precedence != kNumber) keep_brackets(right);
    if (sign == '/') std::swap(right.top, right.bottom);
    right.precedence = kProduct;
    right.top *= left.top;
    right.bottom *= left.bottom;
    return accept(right);
  }

  [[gnu::always_inline]] bool accept(const Operand& made) {
    if (made.bottom == 0 ||
        (rules_.values != Values::rational &&
         (made.top % made.bottom != 0 || !allows(rules_.values, made.top / made.bottom)))) {
      keeps_values_ = false;
    }
    return (std::abs(made.top) | std::abs(made.bottom)) < kBound;
  }

  std::size_t size_;
  const Rules& rules_;
  std::array<std::int64_t, kMaxPlainBytes / 2 + 1> numbers_;
  std::size_t count_ = 0;
  std::array<char, kMaxPlainBytes + 1> copy_;
  Operand result_ = {};
  std::int64_t claim_ = -1;
  bool keeps_values_ = true;
};

/// A space for a plain number, and zero for a token that is not plain.
char plain_sign_of(const text::Token& token) {
  using text::TokenKind;
  if (token.value >= 0) return ' ';
  if (token.letter == '(') return token.kind == TokenKind::open ? '(' : ')';
  if (token.kind == TokenKind::plus) return '+';
  if (token.kind == TokenKind::minus) return '-';
  if (token.kind == TokenKind::times) return '*';
  if (token.kind == TokenKind::over) return '/';
  return token.kind == TokenKind::equals ? '=' : '\0';
}

/// A number that the answer uses more or less often than the hand holds it.
std::optional<std::int64_t> miscounted(std::span<const std::int64_t> hand,
                                       std::span<const std::int64_t> used, Use use) {
  std::uint64_t free = (std::uint64_t{1} << hand.size()) - 1;
  for (const std::int64_t number : used) {
    std::uint64_t equal = 0;
    for (std::size_t i = hand.size(); i-- > 0;) equal = 2 * equal + (hand[i] == number ? 1 : 0);
    equal &= free;
    if (equal == 0) return number;
    free ^= equal & -equal;
  }
  if (use == Use::any || free == 0) return std::nullopt;
  return hand[std::countr_zero(free)];
}

}  // namespace

bool check_plain_expression(const Puzzle& puzzle, std::string_view answer, const Rules& rules,
                            const CheckOptions& options, Verdict& verdict) {
  const std::size_t cards = puzzle.numbers.size();
  if (rules.fixed_order || !rules.brackets || rules.operators.join) return false;
  if (cards == 0 || cards > kMaxPlainCards || !puzzle.target.to_int64()) return false;
  std::array<std::int64_t, kMaxPlainCards> hand;
  for (std::size_t i = 0; i < cards; ++i) {
    hand[i] = puzzle.numbers[i].to_int64().value_or(-1);
    if (hand[i] < 0) return false;
  }
  answer = options.strict ? text::trimmed(answer) : text::without_plain_mark(answer);
  if (answer.size() > kMaxPlainBytes) return false;
  const Operators& allowed = rules.operators;
  const auto has = [&](char sign) { return answer.find(sign) != std::string_view::npos; };
  if ((!allowed.add && has('+')) || (!allowed.subtract && has('-')) ||
      (!allowed.multiply && has('*')) || (!allowed.divide && has('/'))) {
    return false;
  }
  PlainParser parser(answer, rules);
  if (!parser.parse(!options.strict)) return false;

  const auto fill = [&](Diagnostic&& diagnostic) {
    verdict.reason = diagnostic.reason;
    verdict.message = std::move(diagnostic.message);
    verdict.read_as = parser.text();
    return true;
  };
  const auto used = parser.numbers();
  if (const auto number = miscounted({hand.data(), cards}, used, rules.use)) {
    return fill(describe_count(*number, std::count(used.begin(), used.end(), *number),
                               puzzle.numbers, FormulaRole::answer, options.language));
  }
  if (!parser.keeps_values()) return false;
  Number value = parser.value();
  if (value == puzzle.target && !parser.agrees_with(value)) return false;
  return fill(compare_with_target(verdict.value.emplace(std::move(value)), puzzle.target,
                                  options.language));
}

bool check_plain_formula(const Puzzle& puzzle, std::span<const text::Token> formula,
                         const Rules& rules, Language language, Verdict& verdict) {
  std::array<char, kMaxPlainBytes> text;
  std::size_t size = 0;
  for (const text::Token& token : formula) {
    const char sign = plain_sign_of(token);
    if (sign == '\0' || size + token.text.size() + 1 > text.size()) return false;
    // A space in front of a number keeps "4 6" apart.
    text[size++] = sign;
    if (sign != ' ') continue;
    for (const char digit : token.text) text[size++] = digit;
  }
  return check_plain_expression(puzzle, {text.data(), size}, rules, {.language = language},
                                verdict);
}

}  // namespace suan::numbers
