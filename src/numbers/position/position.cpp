// A position points at the last of a chain of immutable states, one for each move. So a copy
// shares its past with the original, and `undo` only steps back along the chain.
#include "suan/numbers/position.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "core/stack.hpp"
#include "numbers/model/expression_builder.hpp"
#include "numbers/position/diagnostics.hpp"
#include "numbers/position/position_solver.hpp"

namespace suan::numbers {

namespace {

/// The rule that a move breaks, and what it gives if it gets as far as that.
struct Trial {
  Violation violation;
  StepResult outcome = {};
};

/// `left` and `right` are indices of cards.
Trial try_move(Operator op, std::size_t left, std::size_t right, const Cards& cards,
               const Rules& rules) {
  const bool is_in_order = rules.use == Use::all ? right == left + 1 : right > left;
  if (rules.fixed_order && !is_unary(op) && !is_in_order) return {Violation::order};
  const Violation form =
      violation_of_form(op, cards[left].origin(), cards[right].origin(), !rules.fixed_order, rules);
  if (form != Violation::none) return {form};
  StepResult outcome = calculate(op, cards[left].value, cards[right].value);
  // √1 and 2! would be moves that pass.
  if (is_affix(op) && outcome.value == cards[left].value) return {Violation::no_effect};
  return {violation_of_value(outcome, rules), std::move(outcome)};
}

/// Calls `visit` with each legal move and its result, by operator, then by left card, then by right
/// card. Unless `both_ways`, a + b and a × b come only in the table's order.
template <class Visit>
void for_each_legal_move(const Position& position, bool both_ways, Visit visit) {
  const Cards& cards = PositionParts::cards(position);
  const std::vector<std::size_t>& places = position.places();
  for (const OperatorInfo& row : kOperators) {
    if (!allows(position.rules().operators, row.op)) continue;
    for (std::size_t left = 0; left < cards.size(); ++left) {
      for (std::size_t right = 0; right < cards.size(); ++right) {
        if (is_unary(row.op) != (left == right)) continue;
        if (!both_ways && row.is_commutative && left > right) continue;
        const Trial trial = try_move(row.op, left, right, cards, position.rules());
        if (trial.violation == Violation::none && trial.outcome.value)
          visit(Move{row.op, places[left], places[right]}, *trial.outcome.value);
      }
    }
  }
}

}  // namespace

struct Position::State {
  Cards cards;
  /// The place of each card.
  std::vector<std::size_t> places;
  /// Null at the start. Otherwise `move`, as it was played, led from there to here.
  std::shared_ptr<const State> previous;
  Move move;

  /// A reply may repeat √1 without end, so the chain is not freed by recursion.
  ~State() {
    while (previous.use_count() == 1) previous = std::shared_ptr(previous->previous);
  }

  /// `cards.size()` if no card is there.
  std::size_t index_of(std::size_t place) const {
    return std::find(places.begin(), places.end(), place) - places.begin();
  }

  const Card& card_at(std::size_t place) const { return cards[index_of(place)]; }

  Step step() const {
    return {move.op, previous->card_at(move.left).value,
            is_unary(move.op) ? Number() : previous->card_at(move.right).value,
            card_at(move.right).value};
  }

  void write(std::size_t place, const Rules& rules, ExpressionBuilder& builder) const {
    require_stack();
    if (card_at(place).is_given) {
      builder.push(card_at(place).value);
      return;
    }
    if (place != move.right) return previous->write(place, rules, builder);
    const auto origin = [&](std::size_t at) { return previous->card_at(at).origin(); };
    // Where brackets are forbidden, 5 + (1+2) is written 1+2+5.
    const bool swaps = violation_of_form(move.op, origin(move.left), origin(move.right), false,
                                         rules) == Violation::brackets;
    previous->write(swaps ? move.right : move.left, rules, builder);
    if (!is_unary(move.op)) previous->write(swaps ? move.left : move.right, rules, builder);
    builder.push(move.op);
  }

  template <class Item, class Member>
  std::vector<Item> history(Member member) const {
    std::vector<Item> items;
    for (const State* state = this; state->previous; state = state->previous.get())
      items.push_back(std::invoke(member, state));
    std::reverse(items.begin(), items.end());
    return items;
  }
};

const Cards& PositionParts::cards(const Position& position) { return position.state_->cards; }

Step PositionParts::last_step(const Position& position) { return position.state_->step(); }

void PositionParts::advance(Position& position, const Move& move, Card made) {
  const Position::State& now = *position.state_;
  const std::size_t left = now.index_of(move.left);
  const std::size_t right = now.index_of(move.right);
  const auto next = std::make_shared<Position::State>();
  next->cards.reserve(now.cards.size());
  next->places.reserve(now.cards.size());
  const auto keep = [&](std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < to; ++i) {
      if (i == left || i == right) continue;
      next->cards.push_back(now.cards[i]);
      next->places.push_back(now.places[i]);
    }
  };
  // The result goes last, or under a fixed order replaces its operands and all between them.
  const bool is_fixed = position.rules().fixed_order;
  keep(0, is_fixed ? left : now.cards.size());
  next->cards.push_back(std::move(made));
  next->places.push_back(move.right);
  if (is_fixed) keep(right, now.cards.size());
  next->move = move;
  next->previous = std::exchange(position.state_, next);
}

std::vector<Position> PositionParts::successors(const Position& position) {
  std::vector<Position> all;
  all.reserve(3 * position.places().size() * position.places().size());
  for_each_legal_move(position, false, [&](const Move& move, const Number& result) {
    advance(all.emplace_back(position), move, {result, move.op, false});
  });
  return all;
}

std::vector<LegalStep> PositionParts::legal_steps(const Position& position) {
  std::vector<LegalStep> all;
  const Position::State& now = *position.state_;
  all.reserve(3 * now.cards.size() * (now.cards.size() - 1));
  for_each_legal_move(position, false, [&](const Move& move, const Number& result) {
    const Number& left = now.card_at(move.left).value;
    all.push_back({move, {move.op, left, now.card_at(move.right).value, result}});
  });
  return all;
}

Position::Position(Puzzle puzzle, const Rules& rules) {
  validate(puzzle);
  auto start = std::make_shared<State>();
  start->cards.reserve(puzzle.numbers.size());
  for (const Number& number : puzzle.numbers) start->cards.push_back({number});
  start->places.resize(puzzle.numbers.size());
  std::iota(start->places.begin(), start->places.end(), 0);
  state_ = std::move(start);
  game_ = std::make_shared<Game>(Game{std::move(puzzle), rules});
}

std::vector<Number> Position::numbers() const {
  std::vector<Number> values;
  values.reserve(state_->cards.size());
  for (const Card& card : state_->cards) values.push_back(card.value);
  return values;
}

const std::vector<std::size_t>& Position::places() const { return state_->places; }
std::vector<Move> Position::moves() const { return state_->history<Move>(&State::move); }
std::vector<Step> Position::steps() const { return state_->history<Step>(&State::step); }

bool Position::is_won() const {
  const Cards& cards = state_->cards;
  return (rules().use == Use::any || cards.size() == 1) &&
         std::any_of(cards.begin(), cards.end(),
                     [&](const Card& card) { return card.value == puzzle().target; });
}

Expression Position::expression(std::size_t place) const {
  if (state_->index_of(place) == state_->cards.size()) throw Error("move.no_number"_msg(place));
  ExpressionBuilder builder;
  state_->write(place, rules(), builder);
  return builder.finish();
}

std::vector<Move> Position::legal_moves() const {
  std::vector<Move> moves;
  for_each_legal_move(*this, true, [&](const Move& move, const Number&) { moves.push_back(move); });
  return moves;
}

suan::Verdict Position::play(const Move& move, Language language) {
  const Cards& cards = state_->cards;
  const Move played = {move.op, move.left, is_unary(move.op) ? move.left : move.right};
  const std::size_t left = state_->index_of(played.left);
  const std::size_t right = state_->index_of(played.right);
  if (std::max(left, right) == cards.size() || is_unary(move.op) != (left == right)) {
    return {Reason::wrong_numbers,
            text::say(language, "move.wrong_numbers"_msg, {brief(numbers(), language)}), ""};
  }
  const Trial trial = try_move(move.op, left, right, cards, rules());
  if (trial.violation == Violation::none && trial.outcome.value) {
    PositionParts::advance(*this, played, {*trial.outcome.value, move.op, false});
    return {Reason::ok, "", ""};
  }
  const std::string text = Step{move.op, cards[left].value, cards[right].value, {}}.to_string();
  Diagnostic diagnostic = describe(trial.violation, move.op, text.substr(0, text.rfind('=')),
                                   trial.outcome, *this, language);
  return {diagnostic.reason, std::move(diagnostic.message), ""};
}

bool Position::undo() {
  if (!state_->previous) return false;
  state_ = state_->previous;
  return true;
}

std::optional<bool> Position::solvable(const Limits& limits) const {
  Solver solver(rules());
  return solvable(solver, limits);
}

std::optional<bool> Position::solvable(Solver& solver, const Limits& limits) const {
  if (solver.rules() != rules()) return solvable(limits);
  return PositionSolver(solver, limits).is_solvable({this, 1});
}

}  // namespace suan::numbers
