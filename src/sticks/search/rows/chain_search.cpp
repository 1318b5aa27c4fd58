// Finds the true rows with two or more `=`, by backtracking from left to right.
//
// The other searches rest on one number, the imbalance, and a chain has one for each `=`. But it is
// true just if every side equals the first. So the evaluator (evaluator.hpp) is saved at the first
// `=`. At each later one the imbalance must be 0 modulo the prime, and the saved state is put back.
// A row that gets to the end is confirmed exactly.
//
// A branch is cut when the rest of the row can't spend exactly the matches that are left while it
// makes the `=` still lacking. That does most of the work, since a new `=` is dear. Once the
// matches are spent, one dot product tests the present side (suffix_forms.hpp). As in
// row_search.cpp, K moves take up to about n^2K steps for n symbols.
//
// Example: with one move, 7=7+7 lacks an `=`, and making one of the plus costs the whole move. So
// no change of a digit is tried, and the only row that is read is 7=7=7.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/stack.hpp"
#include "sticks/search/cost_table.hpp"
#include "sticks/search/fast_paths.hpp"
#include "sticks/search/rows/suffix_forms.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan::sticks {
namespace {

/// The fewest `=` in a chain.
constexpr std::size_t kChainEquals = 2;

/// Which set holds the costs of the paths from `node` on that make at least `lacking` `=`.
constexpr std::size_t chain_set(std::size_t node, std::size_t lacking) {
  return node * (kChainEquals + 1) + lacking;
}

std::size_t lacking_after(const Choice& choice, std::size_t lacking) {
  return choice.symbols[0] == '=' && lacking > 0 ? lacking - 1 : lacking;
}

CostTable chain_costs_ahead(const Board& board, Cost bound, Meter& meter) {
  const std::size_t sets = chain_set(board.size() + 1, 0);
  CostTable table(bound, sets, meter.budget());
  table.clear(0, sets);
  table.insert(chain_set(board.size(), 0), {});
  for (std::size_t node = board.size(); node-- > 0;) {
    for (const Choice& choice : board.menu(node).choices()) {
      if (!choice.readable() || !choice.cost.within(bound)) continue;
      for (std::size_t lacking = 0; lacking <= kChainEquals; ++lacking) {
        const std::size_t later = chain_set(node + choice.nodes, lacking_after(choice, lacking));
        table.add(chain_set(node, lacking), later, choice.cost);
      }
    }
    meter.spend(24 * table.words());
  }
  return table;
}

class ChainSearch {
 public:
  ChainSearch(const Problem& problem, Cost cost, const RowSink& sink)
      : problem_(problem),
        board_(problem.board),
        evaluator_(problem.grammar),
        ahead_(chain_costs_ahead(problem.board, cost, problem.meter)),
        computes_numbers_(!board_.loose() && fast_paths::last_number.is_on()),
        cost_(cost),
        sink_(sink) {}

  void run() {
    const Branch start = {.left = cost_};
    if (!can_finish(start)) return;
    if (cost_.half_moves() > kMaxHalfMoves) throw Undecided("sticks.too_many_moves"_msg);
    suffixes_.emplace(problem_, RowShortcuts{}, Equals::several);
    visit(start);
  }

 private:
  struct Branch {
    std::size_t node = 0;
    Cost left;
    std::size_t lacking = kChainEquals;
    /// The first side, and what has been read of the present one.
    Prefix prefix = {};
    /// As it was just after the first `=`.
    Prefix first_side = {};
  };

  bool can_finish(const Branch& branch) const {
    return ahead_.contains(chain_set(branch.node, branch.lacking), branch.left);
  }

  bool equals_first_side(Prefix prefix) const {
    return evaluator_.finish(prefix) && prefix.values.sum == 0;
  }

  /// False if no solution goes on like this. The branch can afford `choice`.
  bool take(Branch& branch, const Choice& choice) const {
    branch.node += choice.nodes;
    branch.left = branch.left - choice.cost;
    branch.lacking = lacking_after(choice, branch.lacking);
    if (!can_finish(branch)) return false;
    if (choice.symbols[0] != '=') return evaluator_.read(branch.prefix, choice);
    if (branch.prefix.state.right_side) {
      return equals_first_side(std::exchange(branch.prefix, branch.first_side));
    }
    if (!evaluator_.read(branch.prefix, choice)) return false;
    branch.first_side = branch.prefix;
    return true;
  }

  void visit(Branch branch) {
    require_stack();
    const std::size_t earlier = edits_.size();
    bool going = true;
    while (going && branch.node < board_.size()) {
      problem_.meter.spend(8);
      if (const std::optional<std::size_t> end = end_of_decided_number(branch)) {
        going = take_decided_number(branch, *end);
        continue;
      }
      const Menu& menu = board_.menu(branch.node);
      for_each_bit(menu.changes_within(branch.left),
                   [&](int index) { try_change(branch, menu.choices()[index]); });
      going = take(branch, menu.keep());
    }
    if (going && equals_first_side(branch.prefix)) confirm();
    edits_.resize(earlier);
  }

  void try_change(const Branch& from, const Choice& choice) {
    Branch branch = from;
    if (!take(branch, choice)) return;
    if (branch.left == Cost{} && !suffixes_->may_hold(branch.node, branch.prefix, {})) return;
    edits_.push_back({from.node, &choice});
    visit(branch);
    edits_.pop_back();
  }

  /// Where the number that starts here ends, if it must end a later side. The first side then
  /// decides it, so its digits need no trying.
  std::optional<std::size_t> end_of_decided_number(const Branch& branch) const {
    const ParseState state = branch.prefix.state;
    if (!computes_numbers_ || !state.right_side || state.in_numeral()) return std::nullopt;
    std::size_t end = branch.node;
    while (end < board_.size() && !is_sign(board_.slots()[end])) {
      if (++end - branch.node > kMaxResidueDigits) return std::nullopt;
    }
    // Without a slope, as after a factor 0, every number will do or none.
    if (end == branch.node || ModularEvaluator::imbalance_by_numeral(branch.prefix).slope == 0) {
      return std::nullopt;
    }
    if (end == board_.size()) return end;
    for (const Choice& sign : board_.menu(end).choices()) {
      if (sign.symbols[0] != '=' && !ahead_.empty(chain_set(end + 1, branch.lacking))) {
        return std::nullopt;
      }
    }
    return end;
  }

  bool take_decided_number(Branch& branch, std::size_t end) {
    const LinearFunction line = ModularEvaluator::imbalance_by_numeral(branch.prefix);
    std::string digits = std::to_string(quotient(negated(line.constant), line.slope));
    if (digits.size() > end - branch.node) return false;
    digits.insert(0, end - branch.node - digits.size(), '0');
    return std::all_of(digits.begin(), digits.end(), [&](char digit) {
      const Choice* choice = board_.menu(branch.node).find(digit);
      if (choice == nullptr || !choice->cost.within(branch.left)) return false;
      if (choice->cost != Cost{}) edits_.push_back({branch.node, choice});
      return take(branch, *choice);
    });
  }

  void confirm() {
    board_.spell(edits_, board_.size(), row_);
    problem_.meter.spend(20 * row_.size());
    if (chain_balances(row_, problem_.grammar.roman)) sink_(row_);
  }

  const Problem& problem_;
  const Board& board_;
  ModularEvaluator evaluator_;
  CostTable ahead_;
  bool computes_numbers_;
  Cost cost_;
  const RowSink& sink_;
  /// Unset if no chain has the cost.
  std::optional<SuffixForms> suffixes_;
  std::vector<Edit> edits_;
  std::string row_;
};

}  // namespace

void for_each_true_chain(const Problem& problem, Cost cost, const RowSink& sink) {
  ChainSearch(problem, cost, sink).run();
}

}  // namespace suan::sticks
