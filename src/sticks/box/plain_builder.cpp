// Lists the true equations of any shape by backtracking, a symbol at a time in byte order.
//
// A row is dropped once the matches left can't pay for the rest of the shape. Unless the last
// number is a factor or a divisor, the others decide it, so it is worked out and not tried. The
// time grows by about three quarters with each match.
//
// Example: for a*b=c and 12 matches, 1*7 has used 7. That leaves 5, which is just what =7 takes.
#include <algorithm>
#include <string>

#include "core/stack.hpp"
#include "sticks/box/builders.hpp"
#include "sticks/model/equation.hpp"
#include "sticks/model/roman.hpp"

namespace suan::sticks {
namespace {

class PlainBuilder {
 public:
  PlainBuilder(const BuildProblem& problem, EquationSink sink)
      : problem_(problem),
        font_(problem.font),
        sink_(sink),
        grammar_(grammar_of("=", problem.rules)),
        needed_after_(problem.operands.size()) {
    int lightest = kMaxGlyphSticks;
    for (const char symbol : font_.symbols) {
      if (!is_sign(symbol)) lightest = std::min(lightest, font_.matches_in(symbol));
    }
    for (std::size_t i = needed_after_.size() - 1; i > 0; --i) {
      const int digits = font_.roman ? 1 : problem.operands[i].fewest_digits;
      needed_after_[i - 1] = needed_after_[i] + 1 + lightest * digits;
    }
  }

  void run() { extend(0, 0, problem_.matches); }

 private:
  /// The row ends in what there is so far of the operand at `index`, from `start` on. False if
  /// the sink has had enough.
  bool extend(std::size_t index, std::size_t start, int left) {
    require_stack();
    problem_.meter.spend(20);
    const bool is_last = index + 1 == problem_.operands.size();
    const bool is_whole = fits(index, std::string_view(row_).substr(start));
    if (is_last && left == 0) return !is_whole || offer();
    for (const char symbol : font_.symbols) {
      const int rest = left - font_.matches_in(symbol);
      bool goes_on = true;
      row_ += symbol;
      if (!is_sign(symbol)) {
        const std::string_view numeral = std::string_view(row_).substr(start);
        const int digits = digits_of(numeral);
        if (rest >= needed_after_[index] && digits > 0 &&
            digits <= problem_.operands[index].most_digits)
          goes_on = extend(index, start, rest);
      } else if (is_whole && !is_last && rest > 0 &&
                 problem_.operands[index + 1].signs.find(symbol) != std::string::npos) {
        goes_on = begin_operand(index + 1, rest);
      }
      row_.pop_back();
      if (!goes_on) return false;
    }
    return true;
  }

  bool begin_operand(std::size_t index, int left) {
    const std::size_t start = row_.size();
    const std::string_view before = std::string_view(row_).substr(0, start - 1);
    const char sign = row_.back();
    // A chain must hold as far as it goes.
    const std::size_t equals = before.rfind('=');
    if (sign == '=' && equals != before.npos && !is_true(before)) return true;
    if (index + 1 < problem_.operands.size() || sign == '*' || sign == '/')
      return extend(index, start, left);

    const std::size_t side = sign == '=' ? equals : before.substr(0, equals).rfind('=');
    const std::optional<std::string> numeral =
        balancing_numeral(before.substr(side == before.npos ? 0 : side + 1), sign);
    if (!numeral || font_.matches_in(*numeral) > left) return true;
    row_ += *numeral;
    left -= font_.matches_in(*numeral);
    // What matches are left over can only be zeros in front.
    for (; left > 0 && grammar_.leading_zeros && !font_.roman; left -= font_.matches_in('0')) {
      row_.insert(start, 1, '0');
    }
    const bool goes_on = left != 0 || !fits(index, std::string_view(row_).substr(start)) || offer();
    row_.resize(start);
    return goes_on;
  }

  /// What must follow `known` and `sign` to make an equation true.
  std::optional<std::string> balancing_numeral(std::string_view known, char sign) const {
    problem_.meter.spend(20 * known.size());
    const Imbalance excess = imbalance(known, font_.roman);
    if (excess.denominator == 0) return std::nullopt;
    const Number value = (sign == '-' ? -excess.numerator : excess.numerator) / excess.denominator;
    if (!value.is_integer() || value.sign() < 0) return std::nullopt;
    if (!font_.roman) return value.to_string();
    if (value == 0 || value > kMaxRomanValue) return std::nullopt;
    return roman_numeral(static_cast<std::uint64_t>(value.to_int64().value_or(1)));
  }

  /// As a shape counts them, or 0 if no number starts so.
  int digits_of(std::string_view numeral) const {
    if (font_.roman) {
      const std::optional<int> value = roman_value(numeral);
      return value ? static_cast<int>(std::to_string(*value).size()) : 0;
    }
    const bool is_padded = numeral.size() > 1 && numeral[0] == '0';
    return is_padded && !grammar_.leading_zeros ? 0 : static_cast<int>(numeral.size());
  }

  bool fits(std::size_t index, std::string_view numeral) const {
    const int digits = digits_of(numeral);
    const EquationShape::Operand& operand = problem_.operands[index];
    return digits >= operand.fewest_digits && digits <= operand.most_digits;
  }

  bool is_true(std::string_view row) const {
    problem_.meter.spend(20 * row.size());
    return find_flaw(row, grammar_) == Flaw::none;
  }

  bool offer() const { return !is_true(row_) || sink_(row_); }

  const BuildProblem& problem_;
  const FontData& font_;
  EquationSink sink_;
  Grammar grammar_;
  /// By operand: no fewer matches spell all that follows it.
  std::vector<int> needed_after_;
  std::string row_;
};

}  // namespace

void list_plainly(const BuildProblem& problem, EquationSink sink) {
  PlainBuilder(problem, sink).run();
}

}  // namespace suan::sticks
