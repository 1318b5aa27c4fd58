#include "sticks/rows/row_search.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sticks/rows/crossroads.hpp"
#include "sticks/rows/endings.hpp"
#include "sticks/search/cost_table.hpp"

namespace suan::sticks {
namespace {

/// The search recurses once for each symbol that it changes.
constexpr int kMostHalfMoves = 1000;
/// The endings with a half-move take quadratic room.
constexpr std::size_t kMostSlotsForHalfMoveEndings = 300;
/// Counting keeps the first solutions up to this size, so that listing need not search again.
constexpr std::size_t kMostKeptBytes = 1 << 20;

/// Whether no row that the board spells can have an imbalance as large as the prime.
bool residues_decide(const Job& job) {
  const std::string& slots = job.board.slots();
  if (job.board.loose()) return false;
  if (slots.size() <= 18) return true;
  if (allows_products(slots, job.rules)) return false;
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char symbol : slots) {
    run = is_sign(symbol) ? 0 : run + 1;
    longest = std::max(longest, run);
  }
  static_assert(kMostSymbols * 100'000'000'000ULL < kPrime);
  return longest <= 11;
}

/// Marks the first slot of each long product in which a factor is, or can easily become, 0. Empty
/// if there is none.
std::vector<bool> long_products_near_zero(const Board& board) {
  constexpr std::size_t kLong = 10;
  const std::string_view slots = board.slots();
  std::vector<bool> marked;
  if (board.loose() || !has_product(slots)) return marked;
  for (std::size_t start = 0; start < slots.size();) {
    const std::string_view product = slots.substr(start, slots.find_first_of("+-=", start) - start);
    bool near_zero = false;
    for_each_term(product, [&](const Term& factor) {
      const auto zeros = std::count(factor.numeral.begin(), factor.numeral.end(), '0');
      near_zero = near_zero || factor.numeral.size() - zeros <= 1;
    });
    if (near_zero && product.size() >= kLong && has_product(product)) {
      marked.resize(slots.size());
      marked[start] = true;
    }
    start += product.size() + 1;
  }
  return marked;
}

class RowSearch final : public Search {
 public:
  RowSearch(const Job& job, Cost cost)
      : job_(job),
        reader_(job.grammar),
        cost_(cost),
        ahead_(costs_ahead(job.board, cost, job.meter)),
        residues_decide_(residues_decide(job)),
        trail_lease_(job.meter.budget()) {
    if (!ahead_.contains(0, cost)) return;
    if (cost.half_moves() > kMostHalfMoves) throw Undecided("too many matches move to search");
    const std::string& slots = job.board.slots();
    near_zero_ = long_products_near_zero(job.board);
    if (std::count_if(slots.begin(), slots.end(), is_sign) >= 4 || !near_zero_.empty()) {
      crossroads_.emplace(job.meter.budget());
    }
    // Where small sums meet at crossroads, a look-up there beats trying every ending.
    half_move_endings_ = cost.half_moves() >= 3 && slots.size() <= kMostSlotsForHalfMoveEndings &&
                         (slots.size() > 12 || cost.half_moves() > 4) &&
                         !(crossroads_ && residues_decide_);
    endings_.emplace(job, half_move_endings_);
    trail_.reserve(kTrailStep);
  }

  Number count() override {
    Tally total;
    if (endings_) visit(0, {}, cost_, total);
    return total.to_number();
  }

  void list(const RowSink& sink) override {
    // The rows of a rigid board are all as long as the puzzle.
    const std::size_t length = job_.board.slots().size();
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
    Tally total;
    if (endings_) visit(0, {}, cost_, total);
    sink_ = nullptr;
  }

 private:
  static constexpr std::size_t kTrailStep = 32;

  /// A node passed unchanged, with the solutions whose next change makes it sort earlier.
  struct Passed {
    std::size_t node;
    Reading reading;
    Tally solutions;
  };

  /// In byte order, rows whose next change lowers a symbol come first, the leftmost first. Those
  /// whose next change raises one follow, the rightmost first.
  void visit(std::size_t node, Reading reading, Cost left, Tally& total) {
    const std::size_t base = trail_.size();
    Tally beyond;
    while (!stopped_ && ahead_.contains(node, left) && !recall(node, reading, left, beyond)) {
      if (splits_on_zero(node, reading, left, beyond)) break;
      const Menu& menu = job_.board.menu(node);
      Tally lowered;
      change(node, reading, left, menu.changes_within(left) & menu.before_keep(), lowered);
      if (trail_.size() == trail_.capacity()) trail_lease_.grow(trail_.size(), sizeof(Passed));
      trail_.push_back({node, reading, std::move(lowered)});
      job_.meter.spend(8);
      if (!reader_.read(reading, menu.keep())) break;
      node += menu.keep().nodes;
    }
    for (; trail_.size() > base; trail_.pop_back()) {
      node = trail_.back().node;
      reading = trail_.back().reading;
      beyond.add(trail_.back().solutions);
      const Menu& menu = job_.board.menu(node);
      change(node, reading, left, menu.changes_within(left) & ~menu.before_keep(), beyond);
      remember(node, reading, left, beyond);
    }
    total.add(beyond);
  }

  /// With a factor 0, any change to the other factors is a solution, and there may be billions.
  /// Counting those apart lets them all meet at crossroads, though no longer in byte order.
  bool splits_on_zero(std::size_t node, Reading reading, Cost left, Tally& total) {
    if (near_zero_.empty() || !near_zero_[node] || sink_ != nullptr ||
        reading.mode.role != Mode::addend || reading.mode.zero_factor != Mode::unknown) {
      return false;
    }
    Reading zero = reading;
    zero.mode.zero_factor = Mode::promised;
    zero.values.product = 0;
    const bool keeping = std::exchange(kept_all_, false);
    visit(node, zero, left, total);
    kept_all_ = keeping && total.is_zero();
    reading.mode.zero_factor = Mode::barred;
    visit(node, reading, left, total);
    return true;
  }

  void change(std::size_t node, const Reading& reading, Cost left, std::uint32_t choices,
              Tally& total) {
    for (; choices != 0 && !stopped_; choices &= choices - 1) {
      const Choice& choice = job_.board.menu(node).choices()[std::countr_zero(choices)];
      const std::size_t next = node + choice.nodes;
      const Cost rest = left - choice.cost;
      Reading changed = reading;
      if (!ahead_.contains(next, rest) || !reader_.read(changed, choice)) continue;
      const bool near_end = rest.half_moves() <= (half_move_endings_ ? 1 : 0);
      if (near_end && !endings_->may_hold(next, changed, rest)) continue;
      edits_.push_back({node, &choice});
      if (rest == Cost{}) {
        confirm(total);
      } else {
        visit(next, changed, rest, total);
      }
      edits_.pop_back();
    }
  }

  void confirm(Tally& total) {
    const bool keeping = sink_ == nullptr && kept_all_;
    if (keeping || sink_ != nullptr || !residues_decide_) {
      spell(job_.board.size());
      if (!residues_decide_ && !balances(row_, job_.grammar.roman)) {
        false_alarm_ = true;
        return;
      }
    }
    total.add(Tally(1));
    if (sink_ != nullptr) stopped_ = !(*sink_)(row_);
    if (!keeping) return;
    kept_all_ = kept_.size() + row_.size() <= kMostKeptBytes;
    if (kept_all_) kept_ += row_;
  }

  void spell(std::size_t end) {
    job_.board.spell(edits_, end, row_);
    job_.meter.spend(residues_decide_ ? row_.size() : 20 * row_.size());
  }

  Imbalance exact_up_to(std::size_t node) {
    if (residues_decide_ || sink_ != nullptr) return {};
    spell(node);
    row_.resize(row_.find_last_of("+-=") + 1);
    return imbalance(row_, job_.grammar.roman);
  }

  /// Whether what lies beyond is known, and need not be seen again.
  bool recall(std::size_t node, const Reading& reading, Cost left, Tally& beyond) {
    if (!crossroads_ || !Crossroads::is_at(reading)) return false;
    const Crossroads::Beyond* known = crossroads_->find(Crossroads::key(node, reading, left));
    if (known == nullptr) return false;
    if (known->solutions.is_zero()) return true;
    if (sink_ != nullptr || known->exact != exact_up_to(node)) return false;
    beyond = known->solutions;
    kept_all_ = false;
    return true;
  }

  void remember(std::size_t node, const Reading& reading, Cost left, const Tally& beyond) {
    if (!crossroads_ || stopped_ || !Crossroads::is_at(reading)) return;
    const Crossroads::Key key = Crossroads::key(node, reading, left);
    if (beyond.is_zero()) {
      // A row that was refuted only exactly says nothing of others with the same residues.
      if (!false_alarm_) crossroads_->remember(key, beyond, {});
    } else if (sink_ == nullptr &&
               (residues_decide_ || left.half_moves() > 1 || reading.mode.term_is_zero())) {
      // For the last half-move, searching again costs less than the exact value.
      crossroads_->remember(key, beyond, exact_up_to(node));
    }
  }

  Job job_;
  Reader reader_;
  Cost cost_;
  CostTable ahead_;
  bool residues_decide_;
  bool half_move_endings_ = false;
  std::vector<bool> near_zero_;
  /// Unset if no path has the cost.
  std::optional<Endings> endings_;
  std::optional<Crossroads> crossroads_;

  Lease trail_lease_;
  std::vector<Passed> trail_;
  std::vector<Edit> edits_;
  std::string row_;
  bool false_alarm_ = false;

  /// Null while counting.
  const RowSink* sink_ = nullptr;
  bool stopped_ = false;
  std::string kept_;
  bool kept_all_ = true;
};

}  // namespace

std::unique_ptr<Search> search_rows(const Job& job, Cost cost) {
  return std::make_unique<RowSearch>(job, cost);
}

void for_each_true_path(const Job& job, Cost cost, const RowSink& sink) {
  RowSearch(job, cost).walk(sink);
}

}  // namespace suan::sticks
