// What the searches have in common, and the way into each. `SolutionSet` is their one caller.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "core/budget.hpp"
#include "sticks/model/board.hpp"
#include "sticks/model/equation.hpp"
#include "suan/number.hpp"

namespace suan::sticks {

struct RowShortcuts;

/// A search recurses once for each symbol that it changes, so this bounds its depth.
inline constexpr int kMaxHalfMoves = 1000;

/// Gets a row, which lasts only for the call, and returns whether to go on.
using RowSink = std::function<bool(std::string_view row)>;

/// What a search works on. All of it must outlive the search.
struct Problem {
  const Board& board;
  const Rules& rules;
  Meter& meter;
  Grammar grammar = grammar_of(board.slots(), rules);
};

/// The solutions on a rigid, upright board at one cost, which is not zero. Any call may throw
/// `Undecided`.
class OrderedSearch {
 public:
  virtual ~OrderedSearch() = default;

  /// Call it once, first.
  virtual Number count() = 0;
  /// Each solution, in byte order.
  virtual void list(const RowSink& sink) = 0;
};

// These three take sums: no `*` or `/` may be in reach.

/// For a cost within one move, and up to `kMaxOneMoveTerms` numbers.
std::unique_ptr<OrderedSearch> search_one_move(const Problem& problem, Cost cost);
std::unique_ptr<OrderedSearch> search_columns(const Problem& problem, Cost cost);
/// The fewest matches from `least` to `most` that give a solution.
std::optional<int> fewest_by_columns(const Problem& problem, Action action, int least, int most);

// These take any equation. Like those above, they find the solutions with one `=`.

std::unique_ptr<OrderedSearch> search_rows(const Problem& problem, Cost cost,
                                           RowShortcuts shortcuts);
/// What each path of exactly that cost spells, if it is true. Any board will do; the rows of a
/// loose or turned one come in no order, and may repeat.
void for_each_true_path(const Problem& problem, Cost cost, RowShortcuts shortcuts,
                        const RowSink& sink);

/// What each path of exactly that cost spells, if it has several `=` and is true. Any board will
/// do. The rows come in no order and may repeat, and `sink` can't stop them.
void for_each_true_chain(const Problem& problem, Cost cost, const RowSink& sink);
/// The same for a rigid board of three numbers and two signs.
void for_each_equal_numbers(const Problem& problem, Cost cost, const RowSink& sink);

enum class Equals { one, several };

/// False only if no choice of digits and signs, with so many `=`, makes a rigid board true.
bool lengths_may_balance(const Problem& problem, Equals equals);

}  // namespace suan::sticks
