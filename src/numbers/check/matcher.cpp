// Assigns cards to the numbers of an expression, by backtracking.
//
// There can be a choice: "(8/3)" is a card or a division, "44" a card or a join, and under a fixed
// order it matters which 4 is meant. So the search goes through the numbers from left to right, and
// tries every free card for each subtree that starts there. Each full assignment is held to the
// rules, so the player is right if any reading of the formula is. The lawful readings of a step are
// then played on the `Position`.
//
// Example: after 4+8=12 the cards are 4, 6 and 12. In (4+8)*(6-4) the subtree 4+8 takes the card
// 12, since it has that value and those numerals. Then 6 and 4 take the other two.
//
// Cards that are alike are tried once, so the usual cost is numbers × cards. Joins can make it
// exponential, and the evaluator's allowance of work bounds that.
#include "numbers/check/matcher.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <string>
#include <utility>
#include <vector>

#include "core/exact.hpp"

namespace suan::numbers {
namespace {

/// Of the numerals in a card as it would be written out: 8 and 3 for the given number -8/3.
std::uint64_t given_hash_of(const Card& card) {
  if (!card.is_given) return card.given_hash;
  const std::uint64_t top = hash_of(abs(card.value.numerator()));
  return card.value.is_integer() ? top : top + hash_of(card.value.denominator());
}

/// Equal results are told apart, since "(4+8)" may yet be written for only one of two 12s. Past so
/// many readings of a step they are not, or a long hand would have one for each order of its zeros.
constexpr std::size_t kMaxReadings = 16;

/// Its `match_…` members return true to end the search. They recurse once for each card, so what is
/// no part of that is kept out of line, to save stack.
class Matcher {
 public:
  Matcher(SyntaxTree& tree, std::size_t root, const Position& position, FormulaRole role,
          bool ignores_order, Evaluator& evaluator, Matching& found)
      : tree_(tree),
        root_(root),
        position_(position),
        is_step_(role == FormulaRole::step),
        fixed_order_(rules_.fixed_order && !ignores_order),
        evaluator_(evaluator),
        found_(found) {}

  /// Matches the numbers from the node `at` onwards.
  bool match_from(std::size_t at) {
    while (at <= root_ && tree_[at].kind != NodeKind::number) ++at;
    if (at > root_) return match_end();
    found_.unmatched_node = std::max(found_.unmatched_node, at);
    if (has_compound_card_) {
      evaluator_.spend(root_ - at);
      for (std::size_t above = root_; above > at; --above) {
        if (tree_[above].first == at && match_card(above)) return true;
      }
    }
    if (match_card(at)) return true;
    if (tree_[at].part == DecimalPart::optional_zero) return match_from(at + 1);
    const std::optional<Number>& value = tree_[at].outcome.value;
    return rules_.operators.join && tree_[at].token->kind == text::TokenKind::number && value &&
           value->is_integer() && match_join(at, value->to_string(), true);
  }

 private:
  std::span<const std::uint8_t> used() const { return {used_.data(), count_}; }

  /// A sum, so that the order of the numerals does not matter.
  std::uint64_t numeral_hash(std::size_t at) const {
    std::uint64_t hash = 0;
    for (std::size_t i = tree_[at].first; i <= at; ++i) {
      const std::optional<Number>& value = tree_[i].outcome.value;
      if (tree_[i].kind == NodeKind::number && value) hash += hash_of(*value);
    }
    return hash;
  }

  /// Whether a subtree that has the value of `card` is a way to write that card.
  [[gnu::noinline]] bool stands_for(std::size_t at, const Card& card) const {
    if (tree_[at].token != nullptr) return true;
    evaluator_.spend(at - tree_[at].first);
    const std::uint64_t hash = numeral_hash(at);
    if (card.is_given) return spells_number(tree_, at) && hash == given_hash_of(card);
    if (hash == card.given_hash || hash == card.written_hash) return true;
    // 4/12 may be written for the result 1/3, but 4/2 for the result 2 would hide a step.
    return spells_number(tree_, at) && (!card.value.is_integer() || tree_[at].first + 1 == at);
  }

  /// Whether trying `card` could give nothing that one of `others` has not.
  [[gnu::noinline]] bool is_like_any(const Card& card,
                                     const std::bitset<kMaxNumbers>& others) const {
    const bool origin_matters =
        rules_.operators.join || rules_.operators.decimal_point || !rules_.brackets;
    const bool history_matters =
        is_step_ && std::max(assignments_, found_.positions.size()) < kMaxReadings;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      const Card& other = cards_[index];
      if (!others[index] || other.value != card.value) continue;
      if (origin_matters && other.made_by != card.made_by) continue;
      if (!history_matters || other == card) return true;
    }
    return false;
  }

  /// Takes each free card that `fits` in turn, and calls `go_on` while it is taken.
  template <class Fits, class GoOn>
  bool match_each_card(Fits fits, GoOn go_on) {
    const bool follows = fixed_order_ && count_ > 0;
    const std::size_t begin = follows ? used_[count_ - 1] + 1U : 0;
    const std::size_t end =
        follows && rules_.use == Use::all ? std::min(begin + 1, cards_.size()) : cards_.size();
    const bool place_matters = fixed_order_ && is_step_;
    evaluator_.spend(cards_.size());
    std::bitset<kMaxNumbers> is_tried;
    for (std::size_t index = begin; index < end; ++index) {
      const Card& card = cards_[index];
      if (is_taken_[index] || !fits(card)) continue;
      if (!place_matters && is_tried.any() && is_like_any(card, is_tried)) continue;
      is_tried[index] = true;
      is_taken_[index] = true;
      used_[count_++] = static_cast<std::uint8_t>(index);
      const bool is_done = go_on(card);
      is_taken_[index] = false;
      --count_;
      if (is_done) return true;
    }
    return false;
  }

  /// Reads the subtree at `at` as one card.
  bool match_card(std::size_t at) {
    SyntaxNode& node = tree_[at];
    // A step must do something.
    if (!node.outcome.value || (is_step_ && at == root_)) return false;
    const Number& value = *node.outcome.value;
    const bool is_done = match_each_card(
        [&](const Card& card) { return card.value == value && stands_for(at, card); },
        [&](const Card& card) {
          node.card = &card;
          node.cards_taken = count_;
          return match_from(at + 1);
        });
    node.card = nullptr;
    return is_done;
  }

  /// Reads the number at `at`, of which `digits` are still to match, as cards side by side.
  bool match_join(std::size_t at, std::string_view digits, bool is_first) {
    if (digits.empty()) return match_from(at + 1);
    constexpr std::size_t kWorkPerDigit = 10;
    const bool is_done = match_each_card(
        [&](const Card& card) {
          if (card.made_by != Operator::join) return false;
          const std::string part = card.value.to_string();
          evaluator_.spend(kWorkPerDigit * part.size());
          return digits.starts_with(part) && !(is_first && part == digits);
        },
        [&](const Card& card) {
          if (is_first) tree_[at].card = &card;
          tree_[at].cards_taken = count_;
          return match_join(at, digits.substr(card.value.to_string().size()), false);
        });
    if (is_first) tree_[at].card = nullptr;
    return is_done;
  }

  /// Every number has its card. An answer needs one lawful assignment, and a step all of them.
  [[gnu::noinline]] bool match_end() {
    evaluator_.spend(root_ - tree_[root_].first);
    ++assignments_;
    if (!is_step_ && rules_.use == Use::all && count_ < cards_.size()) {
      if (found_.unused == nullptr) record_unused();
      return false;
    }
    const auto [violation, at] = first_violation();
    if (!found_.violation || violation > *found_.violation) {
      found_.violation = violation;
      found_.violating_node = at;
    }
    if (violation == Violation::none && is_step_ && fixed_order_ == rules_.fixed_order)
      record_position();
    return violation == Violation::none && !is_step_;
  }

  void record_unused() {
    std::size_t free = 0;
    while (is_taken_[free]) ++free;
    found_.unused = &cards_[free];
    for (const std::uint8_t index : used())
      found_.uses_of_unused += cards_[index].value == cards_[free].value ? 1 : 0;
  }

  void record_position() {
    Card made = {{}, {}, false, 0, numeral_hash(root_)};
    for (const std::uint8_t index : used()) made.given_hash += given_hash_of(cards_[index]);
    Position next = play(made);
    std::vector<Position>& known = found_.positions;
    evaluator_.spend((known.size() + 1 + root_ - tree_[root_].first) * cards_.size());
    const auto is_same = [&](const Position& other) {
      return PositionParts::cards(other) == PositionParts::cards(next);
    };
    if (std::none_of(known.begin(), known.end(), is_same)) known.push_back(std::move(next));
  }

  /// The cards and the steps between them, in postfix order.
  std::vector<std::size_t> nodes_to_play() const {
    std::vector<std::size_t> nodes;
    for (std::size_t at = root_ + 1; at-- > tree_[root_].first;) {
      if (tree_[at].card != nullptr) {
        nodes.push_back(std::exchange(at, tree_[at].first));
      } else if (tree_[at].kind != NodeKind::number && !is_mere_spelling(tree_, at)) {
        nodes.push_back(at);
      }
    }
    std::reverse(nodes.begin(), nodes.end());
    return nodes;
  }

  /// Plays the formula move by move. Each result gets the hashes of `made`, since only the last
  /// stays on the table.
  Position play(Card made) const {
    Position next = position_;
    // The places of the operands that wait for their step.
    std::vector<std::size_t> places;
    std::size_t taken = 0;
    const auto play_step = [&](const SyntaxNode& node, bool has_two_operands) {
      const std::size_t right = places.back();
      if (has_two_operands) places.pop_back();
      made.made_by = node.op;
      PositionParts::advance(next, {node.op, std::exchange(places.back(), right), right}, made);
    };
    for (const std::size_t at : nodes_to_play()) {
      const SyntaxNode& node = tree_[at];
      if (node.card == nullptr) {
        made.value = node.outcome.value.value_or(0);
        play_step(node, is_binary(node));
        continue;
      }
      places.push_back(position_.places()[used_[taken++]]);
      for (made.value = node.card->value; taken < node.cards_taken; ++taken) {
        places.push_back(position_.places()[used_[taken]]);
        made.value = calculate(node.op, made.value, cards_[used_[taken]].value).value.value_or(0);
        play_step(node, true);
      }
    }
    return next;
  }

  /// With its node. What lies inside a card is no step.
  std::pair<Violation, std::size_t> first_violation() const {
    std::pair<Violation, std::size_t> first = {Violation::none, 0};
    for (std::size_t at = root_ + 1; at-- > tree_[root_].first;) {
      if (tree_[at].card != nullptr) {
        at = tree_[at].first;
      } else {
        first = std::min(first, {violation_at(at), at});
      }
    }
    return first;
  }

  Violation violation_at(std::size_t at) const {
    const SyntaxNode& node = tree_[at];
    if (node.part == DecimalPart::optional_zero) return Violation::none;
    const auto origin = [](const SyntaxNode& operand) {
      if (operand.card != nullptr) return operand.card->origin();
      return Origin{operand.outcome.value.value_or(0), operand.op};
    };
    const SyntaxNode& right = tree_[at - 1];
    const bool may_swap = !fixed_order_ && right.card != nullptr;
    return std::min(violation_of_form(node.op, origin(tree_[left_of(tree_, at)]), origin(right),
                                      may_swap, rules_),
                    violation_of_value(node.outcome, rules_));
  }

  SyntaxTree& tree_;
  std::size_t root_;
  const Position& position_;
  const Cards& cards_ = PositionParts::cards(position_);
  const Rules& rules_ = position_.rules();
  bool is_step_;
  bool fixed_order_;
  Evaluator& evaluator_;
  Matching& found_;
  /// Whether some card may be written with a sign in it.
  bool has_compound_card_ = rules_.operators.decimal_point ||
                            std::any_of(cards_.begin(), cards_.end(), [](const Card& card) {
                              return !card.is_given || !allows(Values::natural, card.value);
                            });
  /// The indices of the cards that are taken, from left to right.
  std::array<std::uint8_t, kMaxNumbers> used_ = {};
  std::size_t count_ = 0;
  std::bitset<kMaxNumbers> is_taken_;
  std::size_t assignments_ = 0;
};

}  // namespace

Matching match(SyntaxTree& tree, std::size_t root, std::span<const Position> positions,
               FormulaRole role, Evaluator& evaluator, bool ignores_order) {
  Matching found;
  std::size_t unmatched_node = 0;
  for (const Position& position : positions) {
    Matcher(tree, root, position, role, ignores_order, evaluator, found)
        .match_from(tree[root].first);
    if (&position == &positions.front()) unmatched_node = found.unmatched_node;
  }
  found.unmatched_node = unmatched_node;
  return found;
}

}  // namespace suan::numbers
