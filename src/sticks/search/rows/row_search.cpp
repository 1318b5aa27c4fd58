// Solves any equation by backtracking: it changes the row from left to right, in byte order.
//
// A branch is cut when the rest of the row can't spend exactly the matches that are left
// (cost_table.hpp), or when the prefix breaks the grammar. Rows are evaluated modulo a prime
// (evaluator.hpp), and once the matches are spent the unchanged rest is one dot product
// (suffix_forms.hpp). A residue that is not 0 refutes a row, and a row with the residue 0 is
// confirmed exactly, so the result is exact. K moves are up to 2K changes, so n symbols take about
// n^2K steps, less what the `RowShortcuts` save.
//
// Example: for one move in 2*3=9, making the 2 a 3 spends the move, and the suffix *3=9 holds.
// Keeping 2*3= leaves the move to the last number, which must be 6: the 9 becomes that for one
// move.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/stack.hpp"
#include "sticks/search/cost_table.hpp"
#include "sticks/search/rows/suffix_forms.hpp"
#include "sticks/search/rows/transposition_table.hpp"
#include "sticks/search/strategy.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan::sticks {
namespace {

class RowSearch final : public OrderedSearch {
 public:
  RowSearch(const Problem& problem, Cost cost, RowShortcuts shortcuts)
      : problem_(problem),
        evaluator_(problem.grammar),
        cost_(cost),
        ahead_(costs_ahead(problem.board, cost, problem.meter)),
        use_(std::move(shortcuts)),
        trail_memory_(problem.meter.budget()) {
    if (!ahead_.contains(0, cost)) return;
    if (cost.half_moves() > kMaxHalfMoves) throw Undecided("sticks.too_many_moves"_msg);
    if (use_.transpositions) transpositions_.emplace(problem.meter.budget());
    suffixes_.emplace(problem, use_);
    trail_.reserve(32);
  }

  Number count() override {
    BigCount total;
    if (suffixes_) visit(0, {}, cost_, total);
    return total.to_number();
  }

  void list(const RowSink& sink) override {
    // The rows of a rigid board are all as long as the puzzle.
    const std::size_t length = problem_.board.slots().size();
    for (std::size_t at = 0; at < kept_.size(); at += length) {
      if (!sink(std::string_view(kept_).substr(at, length))) return;
    }
    if (kept_all_) return;
    std::size_t skipped = kept_.size() / length;
    walk([&](std::string_view row) {
      if (skipped == 0) return sink(row);
      --skipped;
      return true;
    });
  }

  void walk(const RowSink& sink) {
    sink_ = &sink;
    stopped_ = false;
    BigCount total;
    if (suffixes_) visit(0, {}, cost_, total);
    sink_ = nullptr;
  }

 private:
  /// A node passed unchanged, with the solutions whose next change makes it sort earlier.
  struct Passed {
    std::size_t node;
    Prefix prefix;
    BigCount solutions;
  };

  /// In byte order, rows whose next change lowers a symbol come first, the leftmost first. Those
  /// whose next change raises one follow, the rightmost first.
  void visit(std::size_t node, Prefix prefix, Cost left, BigCount& total) {
    if (left.half_moves() == 1 && use_.last_half_move) return finish(node, prefix, left, total);
    require_stack();
    const std::size_t base = trail_.size();
    BigCount beyond;
    while (!stopped_ && ahead_.contains(node, left) && !recall(node, prefix, left, beyond)) {
      if (solves_last_number(node, prefix, left, beyond)) break;
      if (splits_on_zero(node, prefix, left, beyond)) break;
      const Menu& menu = problem_.board.menu(node);
      BigCount lowered;
      change(node, prefix, left, menu.changes_within(left) & menu.before_keep(), lowered);
      if (trail_.size() == trail_.capacity()) trail_memory_.grow(trail_.size(), sizeof(Passed));
      trail_.push_back({node, prefix, std::move(lowered)});
      problem_.meter.spend(8);
      if (!evaluator_.read(prefix, menu.keep())) break;
      node += menu.keep().nodes;
    }
    for (; trail_.size() > base; trail_.pop_back()) {
      node = trail_.back().node;
      prefix = trail_.back().prefix;
      beyond.add(trail_.back().solutions);
      const Menu& menu = problem_.board.menu(node);
      change(node, prefix, left, menu.changes_within(left) & ~menu.before_keep(), beyond);
      remember(node, prefix, left, beyond);
    }
    total.add(beyond);
  }

  /// The same for the last half-move, where nearly all the time goes. It needs no trail.
  void finish(std::size_t node, Prefix prefix, Cost left, BigCount& total) {
    std::vector<Edit> raising;
    while (!stopped_ && node < problem_.board.size()) {
      const Menu& menu = problem_.board.menu(node);
      const std::size_t earlier = raising.size();
      for_each_bit(menu.changes_within(left), [&](int index) {
        const Choice& choice = menu.choices()[index];
        Prefix changed = prefix;
        if (!evaluator_.read(changed, choice) ||
            !suffixes_->may_hold(node + choice.nodes, changed, {})) {
          return;
        }
        if ((menu.before_keep() & only(index)) != 0) return confirm({node, &choice}, total);
        raising.push_back({node, &choice});
      });
      std::reverse(raising.begin() + static_cast<std::ptrdiff_t>(earlier), raising.end());
      problem_.meter.spend(4);
      if (!evaluator_.read(prefix, menu.keep())) break;
      node += menu.keep().nodes;
    }
    for (; !raising.empty(); raising.pop_back()) confirm(raising.back(), total);
  }

  /// The rest of the row decides the last numeral, so its digits need no trying.
  bool solves_last_number(std::size_t node, Prefix prefix, Cost left, BigCount& total) {
    if (node != use_.last_number || left.half_moves() < 2) return false;
    if (!prefix.state.right_side) return true;
    const LinearFunction line = ModularEvaluator::imbalance_by_numeral(prefix);
    // Without a slope, as after a factor 0, every numeral will do or none.
    if (line.slope == 0) return line.constant != 0;
    Residue rest = quotient(negated(line.constant), line.slope);
    std::array<const Choice*, kMaxResidueDigits> digits = {};
    for (std::size_t slot = problem_.board.size(); slot-- > node; rest /= 10) {
      const Choice* digit = problem_.board.menu(slot).find(static_cast<char>('0' + rest % 10));
      if (digit == nullptr || !digit->cost.within(left)) return true;
      left = left - digit->cost;
      digits[slot - node] = digit;
    }
    if (rest != 0 || left != Cost{}) return true;
    const std::size_t earlier = edits_.size();
    bool readable = true;
    for (std::size_t slot = node; slot < problem_.board.size(); ++slot) {
      readable = readable && evaluator_.read(prefix, *digits[slot - node]);
      edits_.push_back({slot, digits[slot - node]});
    }
    if (readable && evaluator_.finish(prefix)) confirm(total);
    edits_.resize(earlier);
    return true;
  }

  /// With a factor 0, any change to the other factors is a solution, and there may be billions.
  /// Counting those apart lets them all transpose, though no longer in byte order.
  bool splits_on_zero(std::size_t node, Prefix prefix, Cost left, BigCount& total) {
    if (use_.near_zero.empty() || !use_.near_zero[node] || sink_ != nullptr ||
        prefix.state.role != ParseState::addend ||
        prefix.state.zero_factor != ParseState::unknown) {
      return false;
    }
    Prefix zero = prefix;
    zero.state.zero_factor = ParseState::promised;
    zero.values.product = 0;
    const bool keeping = std::exchange(kept_all_, false);
    visit(node, zero, left, total);
    kept_all_ = keeping && total.is_zero();
    prefix.state.zero_factor = ParseState::barred;
    visit(node, prefix, left, total);
    return true;
  }

  void change(std::size_t node, const Prefix& prefix, Cost left, std::uint32_t choices,
              BigCount& total) {
    for (; choices != 0 && !stopped_; choices &= choices - 1) {
      const Choice& choice = problem_.board.menu(node).choices()[std::countr_zero(choices)];
      const std::size_t next = node + choice.nodes;
      const Cost rest = left - choice.cost;
      Prefix changed = prefix;
      if (!ahead_.contains(next, rest) || !evaluator_.read(changed, choice)) continue;
      const bool near_end = rest.half_moves() <= (use_.half_move_suffixes ? 1 : 0);
      if (near_end && !suffixes_->may_hold(next, changed, rest)) continue;
      if (rest == Cost{}) {
        confirm({node, &choice}, total);
        continue;
      }
      edits_.push_back({node, &choice});
      visit(next, changed, rest, total);
      edits_.pop_back();
    }
  }

  void confirm(const Edit& last, BigCount& total) {
    edits_.push_back(last);
    confirm(total);
    edits_.pop_back();
  }

  /// Counts the row of `edits_`, whose residue is 0, if it is exactly true.
  void confirm(BigCount& total) {
    if (stopped_) return;
    const bool keeping = sink_ == nullptr && kept_all_;
    if (keeping || sink_ != nullptr || !use_.small_values) {
      spell(problem_.board.size());
      if (!use_.small_values && !balances(row_, problem_.grammar.roman)) {
        false_alarm_ = true;
        return;
      }
    }
    total.add(BigCount(1));
    if (sink_ != nullptr) stopped_ = !(*sink_)(row_);
    if (!keeping) return;
    kept_all_ = kept_.size() + row_.size() <= use_.kept_bytes;
    if (kept_all_) kept_ += row_;
  }

  void spell(std::size_t end) {
    problem_.board.spell(edits_, end, row_);
    problem_.meter.spend(use_.small_values ? row_.size() : 20 * row_.size());
  }

  Imbalance exact_up_to(std::size_t node) {
    if (use_.small_values || sink_ != nullptr) return {};
    spell(node);
    row_.resize(row_.find_last_of("+-=") + 1);
    return imbalance(row_, problem_.grammar.roman);
  }

  /// Whether what lies beyond is known, and need not be seen again.
  bool recall(std::size_t node, const Prefix& prefix, Cost left, BigCount& beyond) {
    if (!transpositions_ || !TranspositionTable::is_at(prefix)) return false;
    const TranspositionTable::Entry* known =
        transpositions_->find(TranspositionTable::key(node, prefix, left));
    if (known == nullptr) return false;
    if (known->solutions.is_zero()) return true;
    if (sink_ != nullptr || known->exact != exact_up_to(node)) return false;
    beyond = known->solutions;
    kept_all_ = false;
    return true;
  }

  void remember(std::size_t node, const Prefix& prefix, Cost left, const BigCount& beyond) {
    if (!transpositions_ || stopped_ || !TranspositionTable::is_at(prefix)) return;
    const TranspositionTable::Key key = TranspositionTable::key(node, prefix, left);
    if (beyond.is_zero()) {
      // A row that was refuted only exactly says nothing of others with the same residues.
      if (!false_alarm_) transpositions_->remember(key, beyond, {});
    } else if (sink_ == nullptr &&
               (use_.small_values || left.half_moves() > 1 || prefix.state.term_is_zero())) {
      // For the last half-move, searching again costs less than the exact value.
      transpositions_->remember(key, beyond, exact_up_to(node));
    }
  }

  const Problem& problem_;
  ModularEvaluator evaluator_;
  Cost cost_;
  CostTable ahead_;
  RowShortcuts use_;
  /// Unset if no path has the cost.
  std::optional<SuffixForms> suffixes_;
  std::optional<TranspositionTable> transpositions_;

  MemoryReservation trail_memory_;
  std::vector<Passed> trail_;
  std::vector<Edit> edits_;
  std::string row_;
  /// Whether some row had the residue 0 and was false.
  bool false_alarm_ = false;

  /// Null while counting.
  const RowSink* sink_ = nullptr;
  bool stopped_ = false;
  /// The first solutions end to end, and whether those are all so far.
  std::string kept_;
  bool kept_all_ = true;
};

}  // namespace

std::unique_ptr<OrderedSearch> search_rows(const Problem& problem, Cost cost,
                                           RowShortcuts shortcuts) {
  return std::make_unique<RowSearch>(problem, cost, std::move(shortcuts));
}

void for_each_true_path(const Problem& problem, Cost cost, RowShortcuts shortcuts,
                        const RowSink& sink) {
  RowSearch(problem, cost, std::move(shortcuts)).walk(sink);
}

}  // namespace suan::sticks
