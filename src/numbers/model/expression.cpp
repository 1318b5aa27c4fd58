#include "suan/numbers/expression.hpp"

#include <span>
#include <string_view>

#include "core/digits.hpp"
#include "core/stack.hpp"
#include "numbers/model/expression_builder.hpp"
#include "numbers/model/numeral.hpp"
#include "suan/error.hpp"
#include "suan/numbers/rules.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan::numbers {
namespace {

using Token = ExpressionParts::Token;
using Tokens = std::span<const Token>;

void write_number(std::string& text, const Number& number, Style style) {
  if (is_short(number)) {
    const std::string_view digits = short_digits(number);
    const std::size_t end = text.size() + digits.size();
    text.append(digits.data(), kShortBytes).erase(end);
  } else if (number.sign() < 0 && style == Style::typeset) {
    text += "−" + (-number).to_string();
  } else {
    text += number.to_string();
  }
}

/// The tokens of the last whole operand in `tokens`.
Tokens last_operand(Tokens tokens) {
  std::size_t start = tokens.size();
  for (int missing = 1; missing > 0;) {
    const Token& token = tokens[--start];
    missing += token.is_number ? -1 : is_unary(token.op) ? 0 : 1;
  }
  return tokens.subspan(start);
}

class InfixWriter {
 public:
  explicit InfixWriter(Style style) : style_(style) {}

  std::string finish() { return std::move(text_); }

  void write(Tokens tokens, bool bracketed = false) {
    // A player may negate a number any number of times.
    if (tokens.size() > kMaxNumbers) require_stack();
    const Token& last = tokens.back();
    bracketed |= last.is_number && !allows(Values::natural, last.number);
    // Two signs never touch: 2*(-3), like a given negative number.
    bracketed |= last.op == Operator::negate && !text_.empty() && text_.back() != '(';
    if (bracketed) text_ += '(';
    if (last.is_number) {
      write_number(text_, last.number, style_);
    } else {
      write_step(last.op, tokens.first(tokens.size() - 1));
    }
    if (bracketed) text_ += ')';
  }

 private:
  [[gnu::always_inline]] void write_step(Operator op, Tokens operands) {
    if (info_of(op).notation == Notation::prefix) {
      write_sign(op);
      // A word is written as a call: sqrt(4).
      if (text_.back() >= 'a' && text_.back() <= 'z') return write(operands, true);
      return write_operand(op, operands, true);
    }
    if (op == Operator::decimal_point) {
      const std::size_t start = text_.size();
      write(operands);
      return move_point(text_, start);
    }
    const Tokens right = is_unary(op) ? Tokens() : last_operand(operands);
    write_operand(op, operands.first(operands.size() - right.size()), false);
    write_sign(op);
    if (!right.empty()) write_operand(op, right, true);
  }

  void write_operand(Operator op, Tokens operand, bool on_right) {
    write(operand, !operand.back().is_number && needs_brackets(op, operand.back().op, on_right));
  }

  void write_sign(Operator op) {
    const OperatorInfo& row = info_of(op);
    for (const char byte : style_ == Style::ascii ? row.ascii : row.typeset) text_ += byte;
  }

  Style style_;
  std::string text_;
};

}  // namespace

bool Step::has_right() const { return !is_unary(op); }

std::string Step::to_string(Style style) const {
  std::string text;
  if (op == Operator::join) {
    text = left.to_string() + " & " + right.to_string();
  } else if (op == Operator::negate) {
    // Without brackets it would read "−4 = −4".
    text = style == Style::ascii ? "-(" : "−(";
    write_number(text, left, style);
    text += ')';
  } else if (op == Operator::leading_zero) {
    text = to_decimal(right);
  } else if (op == Operator::decimal_point) {
    text = to_decimal(left);
    if (text.starts_with('(')) {
      text.insert(0, 1, '.');
    } else {
      move_point(text, 0);
    }
  } else {
    ExpressionBuilder builder(2);
    builder.push(left);
    if (!is_unary(op)) builder.push(right);
    text = builder.push(op).finish().to_string(style);
  }
  text += style == Style::ascii ? "=" : " = ";
  write_number(text, result, style);
  return text;
}

std::string Expression::to_string(Style style) const {
  InfixWriter writer(style);
  if (!postfix_.empty()) writer.write(postfix_);
  return writer.finish();
}

std::vector<Step> Expression::steps() const {
  std::vector<Step> steps;
  std::vector<Number> stack;
  for (const Token& token : postfix_) {
    if (token.is_number) {
      stack.push_back(token.number);
      continue;
    }
    Step step{.op = token.op, .left = {}, .right = {}, .result = {}};
    if (!is_unary(token.op)) {
      step.right = std::move(stack.back());
      stack.pop_back();
    }
    step.left = std::move(stack.back());
    const StepResult result = calculate(step.op, step.left, step.right);
    if (!result.value) throw Error("numbers.no_value"_msg(to_string()));
    stack.back() = step.result = *result.value;
    steps.push_back(std::move(step));
  }
  return steps;
}

Number Expression::value() const {
  if (postfix_.empty()) throw Error("numbers.empty_expression"_msg);
  return postfix_.size() == 1 ? postfix_[0].number : steps().back().result;
}

std::vector<Number> Expression::numbers() const {
  std::vector<Number> used;
  for (const Token& token : postfix_) {
    if (token.is_number) used.push_back(token.number);
  }
  return used;
}

}  // namespace suan::numbers
