// Finds whether a position can still be won, and by which next moves.
//
// The order of moves does not matter, only which places end up emptied and filled. So a position
// can be won just if its two sets of places lie within those of some solution, and then any place
// still to empty, with any still to fill, is a winning move. The solver lists the solutions, and
// each is tested in turn. The hints lead to the likeliest that fits, so the listing goes on through
// those that a rating compares. It ends there or at the first fit, unless all winning moves are
// wanted.
//
// Example: 6+4=4 has two solutions. Once the upright of the plus is picked up, only 8-4=4 empties
// that place, and what it has left to do is to fill the upper right of the 6.
#include "suan/sticks/hint.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "core/budget.hpp"
#include "core/stack.hpp"
#include "sticks/check/reading.hpp"
#include "sticks/check/wording.hpp"
#include "sticks/model/board.hpp"
#include "sticks/model/equation.hpp"
#include "sticks/model/places.hpp"
#include "sticks/model/rearrange.hpp"
#include "sticks/position/replay.hpp"
#include "sticks/rating/solution_cost.hpp"
#include "sticks/search/fewest_first.hpp"
#include "text/ascii.hpp"
#include "text/verdict.hpp"

namespace suan::sticks {
namespace {

constexpr std::size_t kMaxWinningMoves = 100'000;

/// Gathers into `hints` the next moves of each solution that a position is a part of.
class Continuations {
 public:
  Continuations(const Position& position, Hints& hints) : position_(position), hints_(hints) {
    for (const auto& [from, to] : position.net_moves()) {
      if (from) emptied_.insert(key(from));
      if (to) filled_.insert(key(to));
      if (to && to->gap > 1) spaced_gaps_.insert(to->slot);
    }
  }

  /// The solutions of one number of matches come next.
  void begin(const Result& counted) {
    const std::size_t most = solutions_compared(position_.equation());
    const std::int64_t count = counted.count.value_or(0).to_int64().value_or(INT64_MAX);
    to_compare_ = std::cmp_less(count, most) ? static_cast<std::size_t>(count) : most;
  }

  void consider(const Solution& solution, Meter& meter) {
    cost_ = generation::kImpossible;
    if (to_compare_ > 0) {
      --to_compare_;
      cost_ = solution_cost(position_.equation(), solution, position_.rules().font);
    }
    consider_spacings(solution.moves, spaced_gaps_.begin(), 1);
    if (!is_loose(position_.rules())) return;
    // Where symbols appear and vanish, a new I may lie on either side of an old one.
    const auto ways = all_ways(position_.equation(), solution.equation, position_.rules(), &meter);
    may_have_missed_ = may_have_missed_ || ways.size() >= kMaxWays;
    for (const Rearrangement& way : ways) consider_spacings(way.moves, spaced_gaps_.begin(), 1);
  }

  bool may_find_likelier() const { return to_compare_ > 0; }
  bool may_have_missed() const { return may_have_missed_; }
  bool is_full() const { return moves_.size() > kMaxWinningMoves; }

  /// From left to right.
  std::vector<Move> moves() const {
    std::vector<Move> moves;
    moves.reserve(moves_.size());
    for (const auto& entry : moves_) moves.push_back(entry.second);
    return moves;
  }

 private:
  // A solution's new symbols stand at the start of their gap, but the player may have left room.
  void consider_spacings(const std::vector<Move>& way, std::set<std::size_t>::const_iterator slot,
                         int first_room) {
    if (filled_.size() > way.size()) return;
    require_stack();
    if (slot == spaced_gaps_.end()) return consider_as_laid(way);
    consider_spacings(way, std::next(slot), 1);
    for (int room = first_room; room < kGapRoom; ++room) {
      std::vector<Move> shifted = way;
      int last = 0;
      for (auto& [from, to] : shifted) {
        if (to && to->slot == *slot && to->gap >= room) last = std::max(last, ++to->gap);
      }
      if (last > 0 && last <= kGapRoom) consider_spacings(shifted, slot, room + 1);
    }
  }

  /// What a way has yet to empty, or to fill. Where either bar will do, both are among the places.
  struct Undone {
    std::vector<Place> places;
    std::size_t matches = 0;
    /// Whether all that the player has done belongs to the way.
    bool fits = false;
  };

  Undone undone(const std::vector<Move>& way, std::optional<Place> Move::*end,
                const std::set<PlaceKey>& done) const {
    Undone rest;
    std::size_t used = 0;
    for (const Move& move : way) {
      const std::optional<Place>& place = move.*end;
      if (!place) continue;
      const auto other = other_bar(position_.equation(), way, *place, position_.rules().font);
      if (done.contains(key(place)) || (other && done.contains(key(other)))) {
        ++used;
        continue;
      }
      ++rest.matches;
      rest.places.push_back(*place);
      if (other) rest.places.push_back(*other);
    }
    rest.fits = used == done.size();
    return rest;
  }

  void consider_as_laid(const std::vector<Move>& way) {
    Undone to_empty = undone(way, &Move::from, emptied_);
    Undone to_fill = undone(way, &Move::to, filled_);
    if (!to_empty.fits || !to_fill.fits) return;
    const std::size_t left = std::max(to_empty.matches, to_fill.matches);
    // Solutions come with the fewest matches first, so the first that fits is the nearest.
    if (!hints_.moves_left) hints_.moves_left = static_cast<int>(left);
    hints_.solvable = true;
    hints_.finished = hints_.moves_left == 0;
    // Half a move is completed first.
    if (to_empty.matches < left) to_empty.places.clear();
    if (to_fill.matches < left) to_fill.places.clear();
    if (left > 0 && std::cmp_equal(left, hints_.moves_left.value_or(0)) &&
        (!hints_.move || cost_ < least_cost_)) {
      hints_.move = every_move(to_empty.places, to_fill.places, 1).front();
      least_cost_ = cost_;
    }
    if (is_full()) return;
    for (const Move& move : every_move(to_empty.places, to_fill.places, kMaxWinningMoves + 1)) {
      moves_.try_emplace({key(move.from), key(move.to)}, move);
    }
  }

  PlaceKey key(const std::optional<Place>& place) const {
    return place ? key_of(*place, position_.rules().font) : PlaceKey();
  }

  const Position& position_;
  Hints& hints_;
  std::set<PlaceKey> emptied_;
  std::set<PlaceKey> filled_;
  /// The slots before which the player has used more than the first place of the gap.
  std::set<std::size_t> spaced_gaps_;
  std::map<std::pair<PlaceKey, PlaceKey>, Move> moves_;
  bool may_have_missed_ = false;
  std::size_t to_compare_ = 0;
  /// Of the solution at hand, and of the one that the hints lead to.
  generation::Cost cost_ = 0;
  generation::Cost least_cost_ = 0;
};

std::vector<std::string> reveal(const Move& move, const Position& position, Language language) {
  const ShownSymbols shown(position);
  std::vector<std::string> hints;
  const auto add = [&](text::Key key, const Message& name) {
    hints.push_back(key(name).in(language));
  };
  if (const auto& from = move.from) {
    add("sticks_hint.from_symbol"_msg, shown.name_symbol(from->slot, from->gap));
    add("sticks_hint.from_place"_msg, shown.name_source(*from));
  }
  if (const auto& to = move.to) {
    if (!move.from) add("sticks_hint.to_symbol"_msg, shown.name_symbol(to->slot, to->gap));
    add("sticks_hint.to_place"_msg, shown.name_destination(*to));
  }
  return hints;
}

std::string summarise(const Hints& hints, Status status, Action action, Language language) {
  if (!hints.solvable) return say(language, "sticks_hint.undecided"_msg);
  if (hints.finished) return say(language, "sticks_hint.finished"_msg);
  if (const auto left = hints.moves_left)
    return say(language, "sticks_hint.solvable"_msg, {name_change(language, action, *left)});
  return say(language,
             status == Status::unsolvable ? "sticks_hint.unsolvable"_msg : "sticks_hint.stuck"_msg);
}

std::vector<Move> read_played(std::string_view text, std::string_view puzzle, const Rules& rules,
                              Action action, Budget& budget) {
  if (text.size() > max_answer_bytes(puzzle)) throw Error("sticks_hint.too_long"_msg);
  const std::string ascii = text::to_ascii(text);
  const MoveList list = find_moves(ascii, puzzle, rules.font, action);
  if (list.places > 0 || text::trimmed(ascii).empty()) return list.known_moves();
  Meter meter(budget);
  meter.spend(text.size());
  try {
    if (auto way = rearrange(puzzle, normalise(ascii, rules.font), rules, &meter))
      return way->moves;
  } catch (const Error&) {
    // The message below covers both ways to give a position.
  }
  throw Error("sticks_hint.unreadable"_msg(text::excerpt(ascii)));
}

/// All the work is on one clock: a long puzzle takes a while even to read.
Hints hint_within(Budget& budget, std::string_view equation, const std::vector<Move>& moves,
                  const Rules& rules, const Change& change, const HintOptions& options) {
  const Position position = replay(equation, moves, rules);
  Hints hints;
  Continuations continuations(position, hints);
  Meter meter(budget);
  SolveOptions search = {.change = change,
                         .limit = std::numeric_limits<std::size_t>::max(),
                         .limits = budget.limits_left()};
  search.on_counted = [&](const Result& counted) { continuations.begin(counted); };
  search.on_solution = [&](const Solution& solution) {
    // The solver does not count the time that is spent on each solution here.
    if (hints.solvable || !moves.empty()) budget.check();
    continuations.consider(solution, meter);
    if (!hints.solvable) return true;
    return !hints.finished && (continuations.may_find_likelier() ||
                               (options.list_winning_moves && !continuations.is_full()));
  };
  Status status = Status::undecided;
  try {
    meter.spend(equation.size());
    status = solve_fewest_first(position.equation(), rules, search).status;
  } catch (const Undecided&) {
    // The hints say so.
  }
  if (status != Status::undecided && !continuations.may_have_missed()) {
    hints.solvable = hints.solvable.has_value();
    if (options.list_winning_moves && !continuations.is_full())
      hints.winning_moves = continuations.moves();
  }
  if (hints.move) hints.hints = reveal(*hints.move, position, options.language);
  hints.message = summarise(hints, status, change.action, options.language);
  return hints;
}

}  // namespace

Hints hint(std::string_view equation, std::string_view moves, const Rules& rules,
           const Change& change, const HintOptions& options) {
  if (moves.empty()) return hint_after(equation, {}, rules, change, options);
  Budget budget(options.limits, equation.size());
  const std::string puzzle = parse_equation(equation, rules);
  std::vector<Move> played;
  try {
    played = read_played(moves, puzzle, rules, change.action, budget);
  } catch (const Undecided&) {
    Hints undecided;
    undecided.message = summarise(undecided, Status::undecided, change.action, options.language);
    return undecided;
  }
  return hint_within(budget, puzzle, played, rules, change, options);
}

Hints hint_after(std::string_view equation, const std::vector<Move>& moves, const Rules& rules,
                 const Change& change, const HintOptions& options) {
  Budget budget(options.limits, equation.size());
  return hint_within(budget, equation, moves, rules, change, options);
}

}  // namespace suan::sticks
