// Grades a formula in four passes: parse it, evaluate it, match its numbers with the cards, and
// check what it claims.
//
// A formula is a chain of sides, as in 24 = (4+8)*(6-4) = 12*2. The answer is the first side whose
// numbers and signs fit the puzzle, or else the longest. Every other side is a claim about its
// value, which is looked at only once the answer itself is right.
#include "numbers/check/validator.hpp"

#include <algorithm>

#include "numbers/check/fast_paths.hpp"
#include "numbers/check/plain_expression.hpp"
#include "text/verdict.hpp"

namespace suan::numbers {
namespace {

using text::excerpt;
using text::say;
using text::TokenKind;

bool has_fraction(const Cards& cards) {
  return std::any_of(cards.begin(), cards.end(),
                     [](const Card& card) { return !card.value.is_integer(); });
}

/// The root of the first of the longest sides.
std::size_t longest_side(const SyntaxTree& tree) {
  const auto size_of = [&](std::size_t at) { return at - tree[at].first; };
  std::size_t longest = tree.size() - 1;
  for (std::size_t end = tree.size(); end > 0; end = tree[end - 1].first) {
    if (size_of(end - 1) >= size_of(longest)) longest = end - 1;
  }
  return longest;
}

/// Where the number at `at` is written with a minus or a fraction bar, the node for all of it.
std::size_t whole_number_at(const SyntaxTree& tree, std::size_t at, std::size_t root,
                            const Position& position) {
  const Cards& cards = PositionParts::cards(position);
  const bool minus_is_step = position.rules().operators.negate;
  constexpr std::size_t kMaxExtraNodes = 3;
  for (std::size_t above = std::min(root, at + kMaxExtraNodes); above > at; --above) {
    const std::optional<Number>& value = tree[above].outcome.value;
    if (tree[above].first > at || !value || !spells_number(tree, above)) continue;
    const bool is_held = std::any_of(cards.begin(), cards.end(),
                                     [&](const Card& card) { return card.value == value; });
    const bool is_negative = tree[above].kind == NodeKind::negation;
    if (is_held ? is_negative || !value->is_integer() : is_negative && !minus_is_step) return above;
  }
  return at;
}

}  // namespace

Diagnostic compare_with_target(const Number& value, const Number& target, Language language) {
  static const text::Wording right("answer.right"_msg);
  static const text::Wording misses("answer.misses"_msg);
  std::string made, wanted;
  if (value == target) return {Reason::ok, right(language, {brief(value, made)})};
  return {Reason::wrong_value, misses(language, {brief(value, made), brief(target, wanted)})};
}

Diagnostic describe_count(const Number& number, std::size_t uses,
                          const std::vector<Number>& numbers, FormulaRole role, Language language) {
  using text::Wording;
  static const struct {
    Wording not_given{"uses.not_given"_msg}, not_left{"uses.not_left"_msg};
    Wording count_given{"uses.count_given"_msg}, count_left{"uses.count_left"_msg};
    Wording unused{"uses.unused"_msg};
    Wording once{"uses.once"_msg}, twice{"uses.twice"_msg}, times{"uses.times"_msg};
  } says;
  const auto held = static_cast<std::size_t>(std::count(numbers.begin(), numbers.end(), number));
  const bool is_step = role == FormulaRole::step;
  const auto tell = [&](const Wording& wording, std::string_view first = {},
                        std::string_view second = {}) {
    std::string spelled;
    return Diagnostic{Reason::wrong_numbers,
                      wording(language, {brief(number, spelled), first, second})};
  };
  if (held == 0 || uses == held)
    return tell(is_step ? says.not_left : says.not_given, brief(numbers, language));
  if (uses == 0) return tell(says.unused);
  const std::string times = uses > 2 ? says.times(language, {text::in_words(language, uses)})
                                     : (uses == 1 ? says.once : says.twice)(language);
  return tell(is_step ? says.count_left : says.count_given, times, text::in_words(language, held));
}

std::span<const Position> Validator::start() const {
  if (!start_) start_.emplace(puzzle_, rules_);
  return {&*start_, 1};
}

Grade Validator::grade_answer(const text::Formula& formula, bool strict) {
  if (Verdict plain; !strict && plain_expression_path.is_on() &&
                     check_plain_formula(puzzle_, formula.tokens, rules_, language_, plain)) {
    return {
        {plain.reason, std::move(plain.message)}, std::move(plain.read_as), std::move(plain.value)};
  }
  return grade(formula, {.strict = strict}, start(), FormulaRole::answer);
}

Grade Validator::grade_step(const text::Formula& formula, std::span<const Position> positions) {
  Grade step = grade(formula, {}, positions, FormulaRole::step);
  const Cards& cards = PositionParts::cards(positions.front());
  if (!step.is_right() && has_fraction(cards)) {
    Grade other = grade(formula, {.fractions = cards}, positions, FormulaRole::step);
    if (other.is_right() || step.reason == Reason::wrong_numbers) step = std::move(other);
  }
  if (!step.is_right() || formula.left.empty() || agrees_with_note(formula.left, step)) return step;
  const std::string left = brief(step.positions.front().numbers(), language_);
  return {{Reason::false_claim, say(language_, "working.left"_msg, {left})}, std::move(step.text)};
}

Grade Validator::grade(const text::Formula& formula, ParseOptions options,
                       std::span<const Position> positions, FormulaRole role) {
  evaluator_.spend(formula.tokens.size());
  options.operators = rules_.operators;
  if (const auto error = parse(formula.tokens, options, tree_)) {
    return {{error->reason, say(language_, error->key,
                                {excerpt(error->culprit), allowed_signs(rules_.operators)})}};
  }
  evaluator_.evaluate(tree_);
  const std::size_t longest = longest_side(tree_);
  Grade result;
  std::size_t root = longest;
  for (std::size_t at = 0; at < tree_.size(); ++at) {
    if (!tree_[at].is_side) continue;
    if (at != longest && tree_[at].kind != NodeKind::operation && spells_number(tree_, at))
      continue;
    Grade side = grade_side(at, positions, role);
    const bool fits =
        side.reason != Reason::wrong_numbers && side.reason != Reason::operator_not_allowed;
    if (!fits && at != longest) continue;
    result = std::move(side);
    root = at;
    if (fits) break;
  }
  result.text = to_string(tree_);
  if (!result.value) return result;
  if (role == FormulaRole::answer && *result.value != puzzle_.target) {
    return {compare_with_target(*result.value, puzzle_.target, language_), std::move(result.text),
            std::move(result.value)};
  }
  if (Diagnostic claim = check_claims(root); claim.reason != Reason::ok) {
    return {std::move(claim), std::move(result.text)};
  }
  return result;
}

Grade Validator::grade_side(std::size_t root, std::span<const Position> positions,
                            FormulaRole role) {
  const Position& likeliest = positions.front();
  // A sign that no card can contain is against the rules whichever cards are meant.
  for (std::size_t at = tree_[root].first; at <= root; ++at) {
    const SyntaxNode& node = tree_[at];
    const bool is_allowed = node.kind == NodeKind::number || allows(rules_.operators, node.op);
    if (!is_allowed && !spells_number(tree_, at))
      return {describe_node(Violation::sign, at, likeliest)};
  }
  Matching matching = match(tree_, root, positions, role, evaluator_);
  if (matching.violation == Violation::none) {
    return {{}, {}, tree_[root].outcome.value, std::move(matching.positions)};
  }
  if (matching.violation) {
    return {describe_node(*matching.violation, matching.violating_node, likeliest)};
  }
  if (rules_.fixed_order) {
    matching = match(tree_, root, positions.first(1), role, evaluator_, true);
    if (matching.violation) return {describe_node(Violation::order, root, likeliest)};
  }
  return {describe_mismatch(matching, root, likeliest, role)};
}

Diagnostic Validator::describe_node(Violation violation, std::size_t at,
                                    const Position& position) const {
  const SyntaxNode& node = tree_[at];
  return describe(violation, node.op, to_string(tree_, at), node.outcome, position, language_);
}

Diagnostic Validator::describe_mismatch(const Matching& matching, std::size_t root,
                                        const Position& position, FormulaRole role) const {
  if (matching.unused != nullptr) {
    return describe_count(matching.unused->value, matching.uses_of_unused, position.numbers(), role,
                          language_);
  }
  const std::size_t unmatched = whole_number_at(tree_, matching.unmatched_node, root, position);
  const std::optional<Number>& value = tree_[unmatched].outcome.value;
  if (!value) return describe_node(Violation::value, unmatched, position);
  std::size_t uses = 0;
  for (std::size_t at = tree_[root].first; at <= root; ++at) {
    const bool is_alike =
        tree_[at].kind == tree_[unmatched].kind && tree_[at].outcome.value == value;
    if (is_alike && spells_number(tree_, at)) ++uses;
  }
  return describe_count(*value, uses, position.numbers(), role, language_);
}

Diagnostic Validator::check_claims(std::size_t root) const {
  const Number value = tree_[root].outcome.value.value_or(0);
  for (std::size_t at = 0; at < tree_.size(); ++at) {
    const SyntaxNode& side = tree_[at];
    if (!side.is_side) continue;
    // "25 ≠ 4*6" is true as well.
    const bool is_denied = side.is_denied ? at > root : at < root && tree_[root].is_denied;
    const bool exclaims = at + 1 == tree_.size() && side.kind == NodeKind::operation &&
                          info_of(side.op).notation == Notation::postfix &&
                          tree_[at - 1].outcome.value == value;
    if ((side.outcome.value == value || exclaims) != is_denied) continue;

    const std::string claimed = excerpt(to_string(tree_, at));
    const bool is_rounded = !value.is_integer() && claimed.find('.') != std::string::npos;
    const text::Key key = side.outcome.value == value ? "claim.does_equal"_msg
                          : !spells_number(tree_, at) ? "claim.sides_differ"_msg
                          : is_rounded                ? "claim.rounded"_msg
                                                      : "claim.other_value"_msg;
    return {Reason::false_claim,
            say(language_, key, {excerpt(to_string(tree_, root)), brief(value), claimed})};
  }
  return {};
}

bool Validator::agrees_with_note(std::span<const text::Token> note, const Grade& step) {
  std::vector<Number> listed;
  for (std::size_t i = 0; i < note.size(); ++i) {
    if (note[i].kind != TokenKind::number) continue;
    const std::optional<Number> value = evaluator_.value_of(note[i]);
    if (!value || listed.size() > kMaxNumbers) return false;
    const TokenKind before = i > 0 ? note[i - 1].kind : TokenKind::end;
    const bool is_denominator =
        before == TokenKind::over && i > 1 && (i == 2 || note[i - 3].kind != TokenKind::over);
    if (is_denominator && !listed.empty() && *value != 0) {
      listed.back() = listed.back() / *value;
    } else {
      listed.push_back(before == TokenKind::minus ? -*value : *value);
    }
  }
  const auto agrees = [&](const Position& position) {
    std::vector<Number> unlisted = position.numbers();
    evaluator_.spend(unlisted.size() * listed.size());
    for (const Number& number : listed) {
      const auto found = std::find(unlisted.begin(), unlisted.end(), number);
      if (found == unlisted.end()) return false;
      unlisted.erase(found);
    }
    // The note may leave out the result, and numbers that need not be used.
    return unlisted.empty() || rules_.use == Use::any ||
           (unlisted.size() == 1 && unlisted[0] == step.value);
  };
  return std::any_of(step.positions.begin(), step.positions.end(), agrees);
}

}  // namespace suan::numbers
