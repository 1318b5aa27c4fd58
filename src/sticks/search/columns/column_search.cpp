// Solves sums and differences in time linear in the length of their numbers.
//
// An outer loop tries every way to change the signs, which gives each number a weight of 1 or -1
// and leaves some cost for the digits. Different signs give different rows, so the counts add up,
// and a heap merges the listings. The digits go to one_move.hpp, or else to carry_table.hpp. The
// loop is exponential in the number of moves, with the number of signs as its base.
//
// Example: with one move, 56+39=99 has two choices of signs. They stay, which leaves the whole move
// to the digits; or + becomes -, which leaves the digits a match to place.
#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/stack.hpp"
#include "sticks/search/columns/one_move.hpp"
#include "sticks/search/columns/sum_enumerator.hpp"
#include "sticks/search/search.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan::sticks {
namespace {

/// Tries every way to change the signs that leaves an equation.
class SignChoices {
 public:
  using Visit = std::function<void(const Sum&)>;

  static void for_each(const Problem& problem, Cost bound, const Visit& visit) {
    SignChoices(problem, visit).change_from(0, bound);
  }

 private:
  SignChoices(const Problem& problem, const Visit& visit) : problem_(problem), visit_(visit) {
    const std::string& puzzle = problem.board.slots();
    sum_.addends = addends_of(puzzle);
    slots_.reserve(2 * sum_.addends.size() + 1);
    std::size_t slot = 0;
    for (const Addend& addend : sum_.addends) {
      for (; slot <= addend.start; ++slot) {
        slots_.push_back(slot);
        outline_ += puzzle[slot];
      }
      slot = addend.start + addend.length;
    }
  }

  void change_from(std::size_t first, Cost left) {
    require_stack();
    if (sum_.sign_edits.size() > kMaxHalfMoves) throw Undecided("sticks.too_many_moves"_msg);
    problem_.meter.spend(outline_.size());
    if (is_well_formed(outline_, problem_.grammar.leading_plus)) {
      auto addend = sum_.addends.begin();
      for_each_term(outline_, [&](const Term& term) { addend++->weight = term.weight(); });
      sum_.left = left;
      visit_(sum_);
    }
    for (std::size_t at = first; at < outline_.size(); ++at) {
      if (!is_sign(outline_[at])) continue;
      const Menu& menu = problem_.board.menu(slots_[at]);
      for_each_bit(menu.changes_within(left), [&](int index) {
        const Choice& choice = menu.choices()[index];
        outline_[at] = choice.symbols[0];
        sum_.sign_edits.push_back({slots_[at], &choice});
        change_from(at + 1, left - choice.cost);
        sum_.sign_edits.pop_back();
      });
      outline_[at] = menu.keep().symbols[0];
    }
  }

  const Problem& problem_;
  const Visit& visit_;
  /// The row with each number cut to its first digit, and the slot of each symbol of that.
  std::string outline_;
  std::vector<std::size_t> slots_;
  Sum sum_;
};

class OneMoveSearch final : public OrderedSearch {
 public:
  OneMoveSearch(const Problem& problem, Cost cost)
      : problem_(problem),
        cost_(cost),
        solver_(problem.board.slots(), problem.board, problem.grammar.leading_zeros,
                problem.meter) {}

  Number count() override {
    SignChoices::for_each(problem_, cost_, [&](const Sum& sum) { solver_.solve(sum); });
    return solver_.count();
  }

  void list(const RowSink& sink) override {
    std::string row;
    for (const Patch& patch : solver_.solutions()) {
      row = problem_.board.slots();
      patch.apply(row.data());
      if (!sink(row)) return;
    }
  }

 private:
  const Problem& problem_;
  Cost cost_;
  OneMoveSolver solver_;
};

/// Adds up the ways from the top column down. Only states that lead to a solution are entered, so
/// no partial count exceeds the total, and big integers are needed only for big answers.
BigCount count_solutions(ColumnCache& cache, const Sum& sum) {
  const std::string& puzzle = cache.problem().board.slots();
  const CarryTable table(cache, sum, 0, puzzle, sum.left);
  if (!table.balances_at(sum.left)) return {};

  using Reached = std::pair<CarryState, BigCount>;
  Meter& meter = cache.problem().meter;
  MemoryReservation memory(meter.budget());
  memory.grow(table.states(), sizeof(std::uint32_t) + 2 * sizeof(Reached));
  // One more than each state's position in `lower`, or 0.
  std::vector<std::uint32_t> positions(table.states());
  std::vector<Reached> upper;
  std::vector<Reached> lower;
  upper.emplace_back(CarryState{0, sum.left}, BigCount(1));
  for (std::size_t index = table.columns(); index-- > 0;) {
    const Column column = cache.column(sum, 0, puzzle, index);
    for (const Reached& above : upper) {
      const auto add = [&](const CarryState& below, const BigCount& ways) {
        std::uint32_t& position = positions[table.index_of(below)];
        if (position == 0) {
          lower.emplace_back(CarryState(below), BigCount());
          position = static_cast<std::uint32_t>(lower.size());
        }
        lower[position - 1].second.add_product(above.second, ways);
        return true;
      };
      table.descend(index, above.first, column.total, *column.all, add);
      meter.spend(column.all->effects.size());
    }
    for (const Reached& below : lower) positions[table.index_of(below.first)] = 0;
    upper.swap(lower);
    lower.clear();
  }
  return std::move(upper.front().second);
}

class ColumnSearch final : public OrderedSearch {
 public:
  ColumnSearch(const Problem& problem, Cost cost)
      : cost_(cost), cache_(problem, cost), memory_(problem.meter.budget()) {}

  Number count() override {
    BigCount total;
    SignChoices::for_each(cache_.problem(), cost_, [&](const Sum& sum) {
      const BigCount ways = count_solutions(cache_, sum);
      if (ways.is_zero()) return;
      total.add(ways);
      memory_.grow(sum.addends.size() + sum.sign_edits.size() + 8, sizeof(Addend));
      solvable_.push_back(sum);
    });
    return total.to_number();
  }

  void list(const RowSink& sink) override {
    using Listing = std::unique_ptr<SumEnumerator>;
    const auto later = [](const Listing& a, const Listing& b) { return a->row() > b->row(); };
    std::vector<Listing> heap;
    for (const Sum& sum : solvable_) {
      heap.push_back(std::make_unique<SumEnumerator>(cache_, sum));
      std::push_heap(heap.begin(), heap.end(), later);
    }
    while (!heap.empty() && sink(heap.front()->row())) {
      std::pop_heap(heap.begin(), heap.end(), later);
      if (heap.back()->advance()) {
        std::push_heap(heap.begin(), heap.end(), later);
      } else {
        heap.pop_back();
      }
    }
  }

 private:
  Cost cost_;
  ColumnCache cache_;
  MemoryReservation memory_;
  std::vector<Sum> solvable_;
};

}  // namespace

std::unique_ptr<OrderedSearch> search_one_move(const Problem& problem, Cost cost) {
  return std::make_unique<OneMoveSearch>(problem, cost);
}

std::unique_ptr<OrderedSearch> search_columns(const Problem& problem, Cost cost) {
  return std::make_unique<ColumnSearch>(problem, cost);
}

// One table answers for every cost up to its bound, so the bound grows by half at a time.
std::optional<int> fewest_by_columns(const Problem& problem, Action action, int least, int most) {
  std::optional<int> fewest;
  for (int last = 0; !fewest && least <= most; least = last + 1) {
    last = std::min(most, least + least / 2);
    const Cost bound = cost_of(action, last);
    ColumnCache cache(problem, bound);
    SignChoices::for_each(problem, bound, [&](const Sum& sum) {
      const Cost signs = bound - sum.left;
      const CarryTable table(cache, sum, 0, problem.board.slots(), sum.left);
      for (int matches = least; matches < fewest.value_or(last + 1); ++matches) {
        const Cost cost = cost_of(action, matches);
        if (signs.within(cost) && table.balances_at(cost - signs)) fewest = matches;
      }
    });
  }
  return fewest;
}

}  // namespace suan::sticks
