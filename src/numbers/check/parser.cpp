// A recursive-descent parser, with one function for each line of this grammar:
//
//   chain   = sum {("=" | "≠") sum}
//   sum     = product {("+" | "-") product}
//   product = factor {["*" | "/"] factor}          with no sign, a multiplication is implied
//   factor  = "-" factor | operand ["^" factor]
//   operand = {"√"} primary {"&" primary} ["!" | "!!"]
//   primary = number | "(" sum ")" | "\frac" primary primary
//
// It accepts signs that the rules may forbid, so that the player is told of the rule and not of bad
// syntax. It reads each token once, and limits on length and depth protect the stack.
#include "numbers/check/parser.hpp"

#include <algorithm>

namespace suan::numbers {
namespace {

using text::Token;
using text::TokenKind;

constexpr std::size_t kMaxTokens = 4000;
constexpr int kMaxNesting = 200;
constexpr SyntaxError kTooLong = {"verdict.too_long"_msg, {}, Reason::too_large};

SyntaxError unsupported_sign(std::string_view sign) {
  return {"syntax.unsupported"_msg, sign, Reason::operator_not_allowed};
}

/// After an error it sees no more tokens, so every loop ends. What is no part of the recursion is
/// kept out of line, so that the deepest formula takes little stack.
class Parser {
 public:
  Parser(std::span<const Token> tokens, const ParseOptions& options, SyntaxTree& tree)
      : at_(tokens.data()),
        begin_(at_),
        end_(at_ + tokens.size()),
        options_(options),
        tree_(tree) {}

  std::optional<SyntaxError> chain() {
    for (bool is_denied = false;; ++at_) {
      sum();
      if (error_) return error_;
      tree_.back().is_side = true;
      tree_.back().is_denied = is_denied;
      if (at_ == end_) return std::nullopt;
      if (next() != TokenKind::equals && next() != TokenKind::unequal) return unexpected_token();
      is_denied = next() == TokenKind::unequal;
    }
  }

 private:
  TokenKind next() const { return at_ < end_ ? at_->kind : TokenKind::end; }

  bool accept(TokenKind kind) {
    if (next() != kind) return false;
    ++at_;
    return true;
  }

  [[gnu::noinline]] void fail(const SyntaxError& error) {
    if (!error_) error_ = error;
    at_ = end_;
  }

  /// What is wrong with a token that follows a whole operand.
  SyntaxError unexpected_token() const {
    if (next() == TokenKind::stray) return {"syntax.stray"_msg, at_->text};
    return {next() == TokenKind::close ? "syntax.unopened"_msg : "syntax.no_sign"_msg, at_->text};
  }

  /// Adds the node whose operands start at `first`.
  [[gnu::noinline]] void add(Operator op, std::size_t first, NodeKind kind = NodeKind::operation) {
    SyntaxNode& node = tree_.emplace_back();
    node.kind = kind;
    node.op = op;
    node.first = static_cast<std::uint32_t>(first);
  }

  void sum() {
    const std::size_t first = tree_.size();
    product();
    while (next() == TokenKind::plus || next() == TokenKind::minus) {
      const Operator op = (at_++)->kind == TokenKind::plus ? Operator::add : Operator::subtract;
      product();
      add(op, first);
    }
  }

  /// "(4+8)(6-4)", "2(5+7)" or "(5+7)2", but not "4 6".
  bool is_implied() const {
    if (options_.strict) return false;
    const TokenKind kind = next();
    if (kind == TokenKind::card) return !at_->spaced || at_[-1].kind == TokenKind::close;
    if (kind == TokenKind::number) return at_[-1].kind == TokenKind::close;
    return kind == TokenKind::open || kind == TokenKind::root || kind == TokenKind::fraction;
  }

  void product() {
    const std::size_t first = tree_.size();
    factor();
    while (true) {
      const bool divides = accept(TokenKind::over);
      if (!divides && !accept(TokenKind::times) && !is_implied()) return;
      factor();
      add(divides ? Operator::divide : Operator::multiply, first);
    }
  }

  void factor() {
    const std::size_t first = tree_.size();
    if (++depth_ > kMaxNesting) return fail(kTooLong);
    if (accept(TokenKind::minus)) {
      factor();
      add(Operator::negate, first, NodeKind::negation);
    } else {
      operand();
      if (accept(TokenKind::power)) {
        factor();
        add(Operator::power, first);
      }
    }
    --depth_;
  }

  /// "√4!" is the root of 4!, and "sqrt(4)!" the factorial of a root.
  void operand() {
    const std::size_t first = tree_.size();
    std::size_t roots = 0;
    while (accept(TokenKind::root)) ++roots;
    if (roots > kMaxNesting) return fail(kTooLong);
    const bool is_call = roots > 0 && next() == TokenKind::open;
    const bool is_fraction = is_fraction_card();
    primary();
    if (is_fraction && accept(TokenKind::over)) {
      primary();
      add(Operator::divide, first);
    }
    // No other unsupported sign gets this far.
    while (accept(TokenKind::unsupported)) {
      primary();
      add(Operator::join, first);
    }
    if (is_call) add(Operator::square_root, first);
    if (accept(TokenKind::factorial)) factorial(first);
    for (roots -= is_call ? 1 : 0; roots > 0; --roots) add(Operator::square_root, first);
  }

  [[gnu::noinline]] void factorial(std::size_t first) {
    const bool is_double = options_.operators.double_factorial && accept(TokenKind::factorial);
    add(is_double ? Operator::double_factorial : Operator::factorial, first);
    // Only an exclamation can end in "= 24!!".
    const bool ends_claim = first > 0 && tree_[first - 1].is_side && tree_.size() == first + 2;
    if (next() == TokenKind::factorial && !ends_claim)
      fail(unsupported_sign(is_double ? "!!!" : "!!"));
    while (accept(TokenKind::factorial)) {
    }
  }

  [[gnu::noinline]] bool is_fraction_card() const {
    if (options_.fractions.empty() || end_ - at_ < 3 || at_[1].kind != TokenKind::over)
      return false;
    if (at_[0].value < 0 || at_[2].value <= 0 || at_[1].spaced || at_[2].spaced) return false;
    const Number value = Number(at_[0].value) / at_[2].value;
    return !value.is_integer() &&
           std::any_of(options_.fractions.begin(), options_.fractions.end(), [&](const Card& card) {
             return card.value == value || card.value == -value;
           });
  }

  void primary() {
    const std::size_t first = tree_.size();
    const TokenKind kind = next();
    if (kind == TokenKind::number && options_.operators.decimal_point &&
        at_->text.find('.') != std::string_view::npos) {
      decimal();
    } else if (kind == TokenKind::number || kind == TokenKind::card) {
      add(Operator::join, first, NodeKind::number);
      tree_.back().token = at_++;
    } else if (kind == TokenKind::open) {
      const Token& open = *at_++;
      sum();
      close_bracket(open);
    } else if (accept(TokenKind::fraction)) {
      if (++depth_ > kMaxNesting) return fail(kTooLong);
      primary();
      primary();
      add(Operator::divide, first);
      --depth_;
    } else {
      fail_for_lack_of_number();
    }
  }

  [[gnu::noinline]] void fail_for_lack_of_number() {
    if (next() == TokenKind::stray) return fail({"syntax.stray"_msg, at_->text});
    const bool blames_last = at_ > begin_ && (at_ == end_ || at_[-1].kind != TokenKind::open);
    fail({"syntax.no_number"_msg, blames_last ? at_[-1].text : at_ < end_ ? at_->text : ""});
  }

  /// Takes a decimal apart into the steps that spell it, as model/numeral.hpp has them: its zeros
  /// that lead, the rest of its digits, and then a move of the point for each place.
  [[gnu::noinline]] void decimal() {
    const Token& token = *at_++;
    const std::string_view text = token.text;
    if (tree_.size() + 3 * text.size() > 2 * kMaxTokens) return fail(kTooLong);
    const std::size_t point = text.find('.');
    const std::size_t body = std::min(text.find_first_not_of("0."), text.size() - 1);
    const std::size_t zeros = body > point ? body - 1 : 0;
    const std::size_t first = tree_.size();
    const auto add_part = [&](Operator op, std::size_t from, NodeKind kind, DecimalPart part) {
      add(op, from, kind);
      tree_.back().token = &token;
      tree_.back().part = part;
    };
    const auto add_step = [&](Operator op, std::size_t from) {
      add_part(op, from, NodeKind::operation, DecimalPart::none);
    };
    for (std::size_t i = 0; i <= zeros; ++i) {
      add_part(Operator::join, first + i, NodeKind::number,
               i == zeros  ? DecimalPart::digits
               : i < point ? DecimalPart::optional_zero
                           : DecimalPart::zero);
    }
    for (std::size_t i = std::max(body, point + 1); i < text.size(); ++i)
      add_step(Operator::decimal_point, first + zeros);
    for (std::size_t i = zeros; i-- > 0;) {
      add_step(Operator::leading_zero, first + i);
      if (i >= point) add_step(Operator::decimal_point, first + i);
    }
  }

  [[gnu::noinline]] void close_bracket(const Token& open) {
    if (next() == TokenKind::close && at_->letter == open.letter) {
      ++at_;
    } else if (next() == TokenKind::end || next() == TokenKind::close ||
               next() == TokenKind::equals) {
      fail({"syntax.unclosed"_msg, {&open.letter, 1}});
    } else {
      fail(unexpected_token());
    }
  }

  const Token* at_;
  const Token* begin_;
  const Token* end_;
  const ParseOptions& options_;
  SyntaxTree& tree_;
  int depth_ = 0;
  std::optional<SyntaxError> error_;
};

}  // namespace

std::optional<SyntaxError> parse(std::span<const Token> tokens, const ParseOptions& options,
                                 SyntaxTree& tree) {
  if (tokens.size() > kMaxTokens) return kTooLong;
  for (const Token& token : tokens) {
    if (token.kind == TokenKind::unsupported && !(options.operators.join && token.text == "&"))
      return unsupported_sign(token.text);
  }
  tree.clear();
  tree.reserve(tokens.size());
  return Parser(tokens, options, tree).chain();
}

}  // namespace suan::numbers
