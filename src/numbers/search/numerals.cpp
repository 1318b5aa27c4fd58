#include "numbers/search/numerals.hpp"

#include "suan/error.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan::numbers {
namespace {

constexpr std::uint64_t kStepsPerPiece = 200;
/// Each piece is a level of recursion, here and wherever its tree is walked.
constexpr std::size_t kMaxPlaces = 100;
constexpr std::size_t kMaxPieces = kMaxPlaces + 2 * kMaxSearched;

constexpr Part only(int place) { return Part{1} << place; }

}  // namespace

void Numerals::for_each(Part part, Visitor visit) {
  zeros_ = 0;
  for (Part rest = part; rules_.operators.decimal_point && rest != 0; rest &= rest - 1) {
    const Origin& card = hand_[lowest_of(rest)];
    if (card.value == 0 && card.made_by == Operator::join) zeros_ |= only(lowest_of(rest));
  }
  if (!rules_.operators.join && size_of(part & ~zeros_) > 1) return;
  for (Part choices = part; choices != 0; choices &= choices - 1) {
    first_ = lowest_of(choices);
    if (equals_.takes_from_top(only(first_), part))
      extend(hand_[first_], part ^ only(first_), visit);
    // Only zeros that lead can stand before the first digit.
    if (rules_.fixed_order && (zeros_ & only(first_)) == 0) break;
  }
}

void Numerals::extend(const Origin& head, Part rest, Visitor visit) {
  meter_.spend(kStepsPerPiece);
  // ".0" says no more than "0".
  const bool is_idle = head.value == 0 && !pieces_.empty() && is_unary(pieces_.back().op);
  if (rest == 0 && !is_idle) visit(head.value);

  const Part before = rules_.fixed_order ? rest & (only(first_) - 1) : 0;
  for (Part choices = rest ^ before; rules_.operators.join && choices != 0;
       choices &= choices - 1) {
    const int next = lowest_of(choices);
    if (equals_.takes_from_top(only(next), rest))
      try_piece({Operator::join, next}, head, rest ^ only(next), visit);
    if (rules_.fixed_order) break;
  }
  const Part may_lead = rules_.fixed_order ? before : zeros_;
  if (!rules_.operators.decimal_point || (rest & ~may_lead) != 0) return;
  try_piece({Operator::decimal_point, first_}, head, rest, visit);
  if (rest != 0)
    try_piece({Operator::leading_zero, highest_of(rest)}, head, rest ^ only(highest_of(rest)),
              visit);
}

void Numerals::try_piece(Piece piece, const Origin& head, Part rest, Visitor visit) {
  const bool leads = piece.op == Operator::leading_zero;
  const Origin& left = leads ? hand_[piece.place] : head;
  const Origin& right = leads ? head : hand_[piece.place];
  if (!may_spell(piece.op, left, right)) return;
  StepResult outcome = take_step(rules_, piece.op, left.value, right.value);
  if (outcome.fault != Fault::none || !outcome.value) return;
  if (pieces_.size() == kMaxPieces) throw Undecided("numbers.note.too_many_places"_msg(kMaxPlaces));
  pieces_.push_back(piece);
  extend({*std::move(outcome.value), piece.op}, rest, visit);
  pieces_.pop_back();
}

NodeId Numerals::tree(Forest& forest) const {
  NodeId made = forest.leaf(hand_[first_].value);
  for (const auto [op, place] : pieces_) {
    const NodeId card = is_unary(op) ? kNoNode : forest.leaf(hand_[place].value);
    made = op == Operator::leading_zero ? forest.try_step(rules_, op, card, made)
                                        : forest.try_step(rules_, op, made, card);
  }
  return made;
}

}  // namespace suan::numbers
