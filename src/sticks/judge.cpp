// One move among the digits of a sum. It changes at most two digits, and they must cancel the
// imbalance, so they lie at that number's lowest and highest digits that are not zero.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <vector>

#include "sticks/board.hpp"
#include "sticks/equation.hpp"
#include "sticks/search/lease.hpp"
#include "sticks/search/residue.hpp"
#include "suan/sticks/solve.hpp"

namespace suan::sticks {
namespace {

constexpr Cost kOneMove = {1, 1};

const Rules& contest_rules() {
  static const Rules rules = preset("digits");
  return rules;
}

const Menu& menu_of(char digit) {
  static const Board board("0123456789", contest_rules());
  return board.menu(static_cast<std::size_t>(digit - '0'));
}

/// Turns the sums of columns into digits, and returns the carry that is left: 0, or -1 if the
/// total is negative.
int carry_through(std::vector<int>& columns) {
  int carry = 0;
  for (int& column : columns) {
    const int total = column + carry;
    carry = total / 10 - (total % 10 < 0 ? 1 : 0);
    column = total - 10 * carry;
  }
  return carry;
}

class OneMove {
 public:
  OneMove(std::string_view puzzle, const Limits& limits)
      : puzzle_(puzzle), budget_(limits), meter_(budget_), lease_(budget_) {
    terms_.reserve(4);
    changes_.reserve(64);
    for_each_term(puzzle, [&](const Term& term) {
      terms_.push_back(term);
      columns_ = std::max(columns_, term.numeral.size());
    });
  }

  /// In byte order.
  std::vector<std::string> solutions() {
    int sign = 1;
    const std::vector<int> digits = imbalance_digits(sign);
    const auto not_zero = [](int digit) { return digit != 0; };
    const auto lowest = std::find_if(digits.begin(), digits.end(), not_zero) - digits.begin();
    const auto end = digits.rend() - std::find_if(digits.rbegin(), digits.rend(), not_zero);
    if (end == 0) {
      // In a true sum, two changes cancel only within a column.
      for (std::size_t column = 0; column < columns_; ++column) {
        changes_.clear();
        add_changes(column, 1);
        match(0);
      }
    } else {
      Residue imbalance = 0;
      Residue unit = 1;
      // Two changes in the column below may sum to 10, and one in the column above may be borrowed.
      for (std::ptrdiff_t column = std::max<std::ptrdiff_t>(lowest - 1, 0); column <= end;
           ++column) {
        if (column <= lowest || column + 1 >= end) add_changes(column, unit);
        if (column < end) imbalance = plus(imbalance, times(unit, digits[column]));
        unit = times(unit, 10);
      }
      match(sign > 0 ? negated(imbalance) : imbalance);
    }
    std::sort(found_.begin(), found_.end());
    return std::move(found_);
  }

 private:
  struct DigitChange {
    std::size_t slot;
    char digit;
    Cost cost;
    Residue adds;
  };

  /// The size of the left side minus the right, from the units up.
  std::vector<int> imbalance_digits(int& sign) const {
    std::vector<int> digits(columns_ + std::numeric_limits<int>::digits10);
    for (const Term& term : terms_) {
      const int weight = term.weight();
      auto column = digits.begin();
      for (auto digit = term.numeral.rbegin(); digit != term.numeral.rend(); ++digit) {
        *column++ += weight * (*digit - '0');
      }
    }
    if (carry_through(digits) < 0) {
      sign = -1;
      for (int& digit : digits) digit = -digit;
      carry_through(digits);
    }
    return digits;
  }

  /// `unit` is what a 1 in the column is worth.
  void add_changes(std::size_t column, Residue unit) {
    for (const Term& term : terms_) {
      if (column >= term.numeral.size()) continue;
      const char& digit = term.numeral[term.numeral.size() - 1 - column];
      const Menu& menu = menu_of(digit);
      for_each_bit(menu.changes_within(kOneMove), [&](int index) {
        const Choice& choice = menu.choices()[index];
        const int change = term.weight() * (choice.symbols[0] - digit);
        const Residue size = times(unit, static_cast<Residue>(std::abs(change)));
        changes_.push_back({static_cast<std::size_t>(&digit - puzzle_.data()), choice.symbols[0],
                            choice.cost, change < 0 ? negated(size) : size});
      });
    }
    meter_.spend(4 * terms_.size());
  }

  void match(Residue wanted) {
    for (const DigitChange& first : changes_) {
      if (first.cost == kOneMove && first.adds == wanted) confirm(first, first);
      if (first.cost.placed != 0) continue;
      const Residue rest = plus(wanted, negated(first.adds));
      for (const DigitChange& second : changes_) {
        if (second.adds == rest && second.cost.taken == 0 && second.slot != first.slot) {
          confirm(first, second);
        }
      }
      meter_.spend(changes_.size());
    }
  }

  void confirm(const DigitChange& first, const DigitChange& second) {
    std::string row(puzzle_);
    row[first.slot] = first.digit;
    row[second.slot] = second.digit;
    meter_.spend(row.size());
    if (find_flaw(row, {.leading_plus = true}) != Flaw::none) return;
    // Once here, and once in the output.
    lease_.grow(2, row.size() + sizeof(std::string));
    found_.push_back(std::move(row));
  }

  std::string_view puzzle_;
  Budget budget_;
  Meter meter_;
  Lease lease_;
  std::vector<Term> terms_;
  std::size_t columns_ = 0;
  std::vector<DigitChange> changes_;
  std::vector<std::string> found_;
};

std::vector<std::string> solve_product(std::string_view puzzle, const Limits& limits) {
  Result result = solve(puzzle, contest_rules(),
                        {.change = {.matches = 1},
                         .limit = std::numeric_limits<std::size_t>::max(),
                         .limits = limits});
  if (result.status == Status::undecided) throw Undecided(result.note);
  std::vector<std::string> rows;
  rows.reserve(result.solutions.size());
  for (Solution& solution : result.solutions) rows.push_back(std::move(solution.equation));
  return rows;
}

}  // namespace

void judge(std::string_view equation, std::string& output, const Limits& limits) {
  const std::string puzzle = parse_equation(equation, contest_rules());
  const std::vector<std::string> rows =
      has_product(puzzle) ? solve_product(puzzle, limits) : OneMove(puzzle, limits).solutions();
  for (const std::string& row : rows) (output += row) += '\n';
  if (rows.empty()) output += "-1\n";
}

}  // namespace suan::sticks
