// Counts the true sums of a shape without finding each, and lists the first in byte order.
//
// The count is the number of paths in column_walk.hpp. Byte order goes by numbers and not by
// columns, so the listing writes one number at a time, digit by digit. It keeps every state that
// the digits so far may have led to, whatever the number's length turns out to be, and drops those
// from which no path goes on. So it never enters a dead end, and each equation costs a few walks,
// however many come after it.
//
// Example: for a+b=c and 18 matches, a = 1 may stop, and it may go on to 10 or 11, but not to 12.
#include <algorithm>
#include <string>
#include <vector>

#include "core/stack.hpp"
#include "sticks/box/column_walk.hpp"
#include "sticks/model/equation.hpp"

namespace suan::sticks {
namespace {

class ColumnLister {
 public:
  ColumnLister(const BuildProblem& problem, EquationSink sink)
      : problem_(problem), sink_(sink), fills_(problem) {}

  void run() { list_operand(0, false, {}, problem_.matches); }

 private:
  /// The number that is being written.
  struct OpenOperand {
    std::size_t index;
    bool is_negative;
    /// Where it starts in the row, what the numbers before it add to each column, and the matches
    /// that they have left.
    std::size_t start;
    const std::vector<int>& known;
    int matches;
    ColumnWalk& walk;
  };

  // These return false once the sink has had enough.

  bool list_operand(std::size_t index, bool is_negative, const std::vector<int>& known,
                    int matches) {
    ColumnWalk walk(problem_, fills_, index + 1, known);
    const EquationShape::Operand& shape = problem_.operands[index];
    // Longer numbers may fill some columns before this one begins.
    MemoryReservation memory(problem_.meter.budget());
    WalkStates waiting;
    for (const WalkState& start : walk.starts(matches)) waiting.insert(start);
    std::vector<WalkState> ready;
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      const WalkState state = waiting.values()[i];
      memory.grow(4 * sizeof(WalkState));
      if (state.level <= shape.most_digits) ready.push_back(state);
      if (state.level == shape.fewest_digits) continue;
      walk.for_each_next(state, {}, [&](const WalkState& next, const BigCount&) {
        waiting.insert(next);
        return false;
      });
    }
    return extend({index, is_negative, row_.size(), known, matches, walk}, ready);
  }

  bool extend(const OpenOperand& operand, const std::vector<WalkState>& states) {
    require_stack();
    const bool is_last = operand.index + 1 == problem_.operands.size();
    const bool may_end = std::any_of(states.begin(), states.end(),
                                     [](const WalkState& state) { return state.level == 0; });
    if (may_end && is_last && !sink_(row_)) return false;
    for (const char symbol : problem_.font.symbols) {
      bool goes_on = true;
      if (!is_sign(symbol)) {
        goes_on = write_digit(operand, states, symbol);
      } else if (may_end && !is_last &&
                 problem_.operands[operand.index + 1].signs.find(symbol) != std::string::npos) {
        goes_on = write_sign(operand, symbol);
      }
      if (!goes_on) return false;
    }
    return true;
  }

  bool write_digit(const OpenOperand& operand, const std::vector<WalkState>& states, char digit) {
    const bool is_padding =
        digit == '0' && row_.size() == operand.start && !problem_.rules.leading_zeros;
    const ColumnWalk::Written written = {OperandSet{1} << operand.index, operand.is_negative,
                                         digit - '0', problem_.font.matches_in(digit)};
    WalkStates reached;
    for (const WalkState& state : states) {
      if (state.level == 0 || (is_padding && state.level > 1)) continue;
      operand.walk.for_each_next(state, written, [&](const WalkState& next, const BigCount&) {
        if (operand.walk.is_open(next)) reached.insert(next);
        return false;
      });
    }
    if (reached.size() == 0) return true;
    MemoryReservation memory(problem_.meter.budget());
    memory.grow(reached.bytes());
    row_ += digit;
    const bool goes_on = extend(operand, reached.values());
    row_.pop_back();
    return goes_on;
  }

  bool write_sign(const OpenOperand& operand, char sign) {
    const std::size_t length = row_.size() - operand.start;
    std::vector<int> known = operand.known;
    known.resize(std::max(known.size(), length));
    for (std::size_t column = 0; column < length; ++column) {
      const int digit = row_[row_.size() - 1 - column] - '0';
      known[column] += operand.is_negative ? -digit : digit;
    }
    row_ += sign;
    const int left =
        operand.matches - problem_.font.matches_in(std::string_view(row_).substr(operand.start));
    const std::size_t next = operand.index + 1;
    const bool goes_on = list_operand(next, fills_.is_negative(next, sign), known, left);
    row_.pop_back();
    return goes_on;
  }

  const BuildProblem& problem_;
  EquationSink sink_;
  ColumnFills fills_;
  std::string row_;
};

}  // namespace

Number count_by_columns(const BuildProblem& problem) {
  ColumnFills fills(problem);
  const std::vector<int> nothing_written;
  ColumnWalk walk(problem, fills, 0, nothing_written);
  BigCount total;
  for (const WalkState& start : walk.starts(problem.matches)) total.add(walk.count(start));
  return total.to_number();
}

void list_by_columns(const BuildProblem& problem, EquationSink sink) {
  ColumnLister(problem, sink).run();
}

}  // namespace suan::sticks
