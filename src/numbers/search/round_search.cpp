// The backward search for rounds like Countdown's: five or six small cards, of which any may be
// left out, and steps that are positive and whole.
//
// It takes the steps of `BackwardSearch` in the same order, and so finds the same trees. But such a
// round takes only a few hundred look-ups, nearly all of which miss, so its time would go on cache
// misses and mispredicted branches. Here the table of a part is one block of bits, for the
// remainders of its values by 4,096. A set bit only means "maybe", and the search that then derives
// the value is exact. The tables form a trie, so a hand finds each of its own in one step.
//
// Five cards have no table. Whether they may make a goal is asked in one pass without a branch,
// which leaves out the steps that only regroup another: x + (a − b) is (x + a) − b, and x × (a ÷ b)
// is (x × a) ÷ b. So beside the sum or difference of a pair it tries only × and ÷, and beside their
// product or quotient only + and −. The two exceptions are (a × b) ÷ x and (a + b) − b.
//
// Example: for 2 3 7 25 100 to make 768 with the pair 2 3 on one side, 7 25 100 must make 768 ± 6,
// 768 × 5, 768 or 768 ÷ 6. Their table has none of those bits.
#include "numbers/search/round_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/indexed_set.hpp"
#include "core/int128.hpp"
#include "numbers/search/arithmetic.hpp"
#include "numbers/search/fast_paths.hpp"

namespace suan::numbers {
namespace {

constexpr int kMaxTabledCards = 4;
/// The tables are dropped before they would name more different cards than this.
constexpr std::size_t kMaxKnownCards = 32;
/// So that the sum of two values fits 32 bits.
constexpr std::int64_t kMaxRoundValue = std::int64_t{1} << 31;

/// One multiplication by its reciprocal gives a quotient, and whether that is exact (Lemire's
/// test). It finds no quotient by 1, which is also the product.
struct Divisor {
  Divisor() = default;
  explicit Divisor(std::uint32_t divisor)
      : value(divisor), reciprocal(~std::uint64_t{0} / divisor + 1) {}

  /// For a multiple, and only for one, it is at most `reciprocal` − 1.
  std::uint64_t fraction_of(std::uint32_t x) const { return x * reciprocal; }

  std::uint32_t value = 0;
  std::uint64_t reciprocal = 0;
};

/// What a part of up to four cards makes.
struct RoundTable {
  using Value = std::uint32_t;
  static constexpr Value kBits = 4096;
  /// Three cards have three splits, in which a card meets four values in four ways.
  static constexpr std::size_t kMaxValues = 48;

  /// In the order in which they came. Four cards are never the smaller side, and keep none.
  std::span<const Value> values() const { return {kept.data(), count}; }

  void add_bit(Value value) { bits[value % kBits / 64] |= std::uint64_t{1} << value % 64; }
  void add(Value value) {
    const std::span<const Value> known = values();
    if (may_hold(value) && std::find(known.begin(), known.end(), value) != known.end()) return;
    add_bit(value);
    kept[count++] = value;
  }

  bool may_hold(Value value) const { return (probe(value) & 1) != 0; }

  // The lowest bit of a probe says whether the table may hold a value. Probes are joined with `|`,
  // so that many share one branch.
  [[gnu::always_inline]] std::uint64_t probe(Value value) const {
    return bits[value % kBits / 64] >> value % 64;
  }
  [[gnu::always_inline]] std::uint64_t probe_sums(Value a, Value b) const {
    return probe(a + b) | probe(static_cast<Value>(std::abs(static_cast<std::int32_t>(a - b))));
  }
  /// A product that is too large goes to the first word, which is in the processor's cache.
  [[gnu::always_inline]] std::uint64_t probe_product(Value a, Value b) const {
    const std::uint64_t made = std::uint64_t{a} * b;
    return probe(static_cast<Value>(made) & (0U - static_cast<Value>(made <= bound)));
  }
  [[gnu::always_inline]] std::uint64_t probe_products(Value a, const Divisor& b) const {
    const Uint128 scaled = Uint128{b.reciprocal} * a;
    const bool divides = low_word(scaled) < b.reciprocal;
    return probe_product(a, b.value) |
           (probe(static_cast<Value>(scaled >> 64)) & static_cast<std::uint64_t>(divides));
  }

  /// No value is larger.
  Value bound = 1;
  std::uint32_t count = 0;
  /// Of two cards; one card is its own sum. A difference or quotient that is not allowed repeats
  /// the sum or product.
  Divisor sum;
  Divisor difference;
  Value product = 0;
  Value quotient = 0;
  /// The first four are never zero, so that they can be divided by.
  std::array<Value, kMaxValues> kept = {1, 1, 1, 1};
  std::array<std::uint64_t, kBits / 64> bits = {};
  /// By known card: the table of these cards and that one, which is no less than any of them.
  std::array<RoundTable*, kMaxKnownCards> with_card = {};
};

class RoundSearch final : public TargetSearch {
 public:
  RoundSearch(const Rules& rules, Workspace& workspace)
      : arithmetic_(rules), workspace_(workspace) {
    untabled_.bound = kMaxRoundValue - 1;
    untabled_.bits.fill(~std::uint64_t{0});
    table_.fill(&untabled_);
    table_[0] = &empty_;
    workspace_.subparts.prepare(kMaxSmallHand);
  }

  [[gnu::flatten]] void set_hand(const std::vector<Number>& numbers, const Strategy& /*strategy*/,
                                 Meter& meter) override {
    constexpr std::size_t kMaxCached = (8 << 20) / sizeof(RoundTable);
    if (tables_.size() > kMaxCached || known_cards_.size() + kMaxSmallHand > kMaxKnownCards ||
        !fast_paths::table_cache.is_on()) {
      known_cards_.reset();
      empty_ = {};
      tables_.clear();
    }
    hand_ = &numbers;
    leaves_ = kNoNode;
    equals_ = EqualNumbers(numbers);
#pragma GCC unroll 6
    for (std::size_t i = 0; i < kMaxSmallHand; ++i) {
      if (i == numbers.size()) break;
      cards_[i] = static_cast<Value>(WholeArithmetic::from(numbers[i]));
      const std::uint32_t card = known_cards_.insert(cards_[i]);
      const Part top = Part{1} << i;
#pragma GCC unroll 32
      for (Part rest = 0; rest < top; ++rest) {
        if (size_of(rest) >= kMaxTabledCards) continue;
        RoundTable* const known = table_[rest]->with_card[card];
        table_[top | rest] = known;
        if (known == nullptr) [[unlikely]] {
          make_table(top | rest, cards_[i], card, meter);
        }
      }
    }
  }

  [[gnu::flatten]] NodeId find(Parts parts, const Number& target) override {
    const auto goal = static_cast<Value>(WholeArithmetic::from(target));
    has_tried_fewer_ = parts.size() == first_numbers(hand_->size());
    const std::size_t word = goal % RoundTable::kBits / 64;
    const std::uint64_t bit = std::uint64_t{1} << goal % 64;
    const auto may_hold = [this, word, bit](Part part) {
      return (table_[part]->bits[word] & bit) != 0;
    };
    for (auto at = parts.begin(); (at = std::find_if(at, parts.end(), may_hold)) != parts.end();
         ++at) {
      if (!equals_.takes_from_bottom(*at) || !may_make(*at, goal)) continue;
      if (const NodeId found = find(*at, goal); found != kNoNode) return found;
    }
    return kNoNode;
  }

  Trees list(Part part, const Number& target) override {
    const auto goal = static_cast<Value>(WholeArithmetic::from(target));
    if (leaves_ == kNoNode) {
      constexpr std::size_t kUsualGoals = 128;
      listed_goals_.reset(kUsualGoals);
      listed_.clear();
      leaves_ = workspace_.forest.size();
      for (const Number& number : *hand_) workspace_.forest.leaf(number);
    }
    return equals_.takes_from_bottom(part) && may_make(part, goal) ? list(part, goal) : Trees{};
  }

 private:
  using Value = RoundTable::Value;

  /// The tables within `part` are there already. `high` is its highest card, known as `card`.
  [[gnu::noinline]] void make_table(Part part, Value high, std::uint32_t card, Meter& meter) {
    meter.keep(sizeof(RoundTable));
    RoundTable& table = *tables_.emplace_back(std::make_unique<RoundTable>());
    RoundTable& without_top = *table_[part ^ Part{1} << highest_of(part)];
    table.bound = without_top.bound * std::max<Value>(high, 2);
    if (size_of(part) == 1) {
      table.add(high);
      table.sum = Divisor(high);
    } else if (size_of(part) == 2) {
      const Value low = without_top.kept[0];
      table.sum = Divisor(high + low);
      table.difference = high > low ? Divisor(high - low) : table.sum;
      table.product = high * low;
      table.quotient = high % low == 0 ? high / low : table.product;
    }
    const auto combine = [&](auto add) {
      for (const Part side : workspace_.subparts.smaller_sides(part)) {
        if (!equals_.takes_from_top(side, part)) continue;
        for (const Value a : table_[side]->values()) {
          for (const Value b : table_[part ^ side]->values()) arithmetic_.combine(a, b, add);
        }
      }
    };
    if (size_of(part) < kMaxTabledCards) {
      combine([&](std::uint64_t made) { table.add(static_cast<Value>(made)); });
    } else {
      combine([&](std::uint64_t made) { table.add_bit(static_cast<Value>(made)); });
    }
    table_[part] = without_top.with_card[card] = &table;
  }

  /// False only if `part` can't make `goal`. Without `tries_sums`, five cards may also be ruled
  /// out if their last step would have to be + or −.
  [[gnu::always_inline]] bool may_make(Part part, std::uint64_t goal,
                                       bool tries_sums = true) const {
    const RoundTable& table = *table_[part];
    if (!table.may_hold(static_cast<Value>(goal)) || goal == 0 || goal > table.bound) return false;
    return &table != &untabled_ || size_of(part) > kMaxTabledCards + 1 ||
           (tries_sums ? five_may_make<true>(part, static_cast<Value>(goal))
                       : five_may_make<false>(part, static_cast<Value>(goal)));
  }

  template <bool kTriesSums>
  [[gnu::noinline]] bool five_may_make(Part part, Value goal) const {
    constexpr std::size_t kPairs = 10;
    const Parts sides = workspace_.subparts.smaller_sides(part);
    if (goal > table_[sides[0]]->bound * table_[part ^ sides[0]]->bound) return false;
    // A known operand that is a multiple of the goal is rare, and is taken for a hit.
    const Divisor by_goal(goal);
    std::uint64_t least = ~std::uint64_t{0};
    std::uint64_t hits = 0;
    for (const Part side : sides.subspan(kPairs)) {
      const RoundTable& rest = *table_[part ^ side];
      const Divisor& card = table_[side]->sum;
      if (kTriesSums) hits |= rest.probe_sums(goal, card.value);
      hits |= rest.probe_products(goal, card);
      least = std::min(least, by_goal.fraction_of(card.value));
    }
    // Most goals that can be made are made so.
    if ((hits & 1) != 0) return true;
    for (const Part side : sides.first(kPairs)) {
      const RoundTable& rest = *table_[part ^ side];
      const RoundTable& pair = *table_[side];
      hits |= rest.probe_products(goal, pair.sum) | rest.probe_products(goal, pair.difference);
      if (kTriesSums)
        hits |= rest.probe_sums(goal, pair.product) | rest.probe_sums(goal, pair.quotient);
      // The difference is less than the sum, and both are mostly less than the goal.
      least = std::min(least, by_goal.fraction_of(pair.product));
      if (pair.sum.value >= goal) [[unlikely]] {
        least = std::min({least, by_goal.fraction_of(pair.sum.value),
                          by_goal.fraction_of(pair.difference.value)});
      }
    }
    return (hits & 1) != 0 || least <= by_goal.reciprocal - 1;
  }

  /// Bit i says whether `table` may hold what gives `goal` with value i of `operands`.
  [[gnu::always_inline]] static std::uint64_t probe_each(const RoundTable& table, Value goal,
                                                         const RoundTable& operands, int cards) {
    const auto probe = [&](std::size_t i) __attribute__((always_inline)) {
      const Value high = std::max(goal, operands.kept[i]);
      const Value low = goal ^ operands.kept[i] ^ high;
      return ((table.probe(high + low) | table.probe(high - low) | table.probe_product(high, low) |
               (table.probe(high / low) & static_cast<std::uint64_t>(high % low == 0))) &
              1)
             << i;
    };
    if (cards == 1) return probe(0);
    // A pair has two to four values. Probing four spares a branch that would be mispredicted.
    if (cards == 2)
      return (probe(0) | probe(1) | probe(2) | probe(3)) & ((1U << operands.count) - 1);
    std::uint64_t hits = 0;
    for (std::size_t i = 0; i < operands.count; ++i) hits |= probe(i);
    return hits;
  }

  /// Visits each last step that may be open, with its smaller side, until `visit` returns true.
  /// With `skips_regrouped`, it may leave out a tree that an earlier step has in another grouping.
  template <class Visit>
  [[gnu::always_inline]] void for_each_step(Part part, Value goal, bool skips_regrouped,
                                            Visit&& visit) const {
    for (const Part side : workspace_.subparts.smaller_sides(part)) {
      // Three cards have too many values to probe them for nothing.
      if (size_of(side) > 2 && !equals_.takes_from_top(side, part)) continue;
      const Part rest = part ^ side;
      const RoundTable& operands = *table_[side];
      std::uint64_t hits = probe_each(*table_[rest], goal, operands, size_of(side));
      if (hits == 0 || !equals_.takes_from_top(side, part)) continue;
      for (; hits != 0; hits &= hits - 1) {
        const Value known = operands.kept[static_cast<std::size_t>(std::countr_zero(hits))];
        const auto attempt = [&](std::uint64_t needed, LastStep step)
            __attribute__((always_inline)) {
          const bool is_sum = step.op == Operator::add || step.op == Operator::subtract;
          return may_make(rest, needed, !(is_sum && skips_regrouped)) &&
                 visit(side, known, static_cast<Value>(needed), step);
        };
        if (arithmetic_.invert(goal, known, LastSteps::all, attempt)) return;
      }
    }
  }

  [[gnu::always_inline]] NodeId find(Part part, Value goal) {
    if (size_of(part) > 2) return find_step(part, goal);
    if (size_of(part) == 2) return find_in_pair(part, goal);
    return goal == cards_[lowest_of(part)] ? workspace_.forest.leaf(goal) : kNoNode;
  }

  /// The commonest step needs no look-up. Its cases are in the order of `invert`.
  [[gnu::flatten, gnu::noinline]] NodeId find_in_pair(Part part, Value goal) {
    const Value high = table_[part & (part - 1)]->sum.value;
    const Value low = table_[part & (0U - part)]->sum.value;
    const bool is_quotient = goal * std::uint64_t{low} == high;
    const Operator op = goal == high * low   ? Operator::multiply
                        : goal == high + low ? Operator::add
                        : goal == high - low ? Operator::subtract
                                             : Operator::divide;
    if (op == Operator::divide && !is_quotient) return kNoNode;
    Forest& forest = workspace_.forest;
    const NodeId right = forest.leaf(low);
    return forest.step(op, forest.leaf(high), right, goal);
  }

  [[gnu::noinline]] NodeId find_step(Part part, Value goal) {
    NodeId found = kNoNode;
    // A lone card is split off last. By then (x ± y) ± card was tried as x ± (y ± card), unless
    // that bracket is zero, and then x was tried alone.
    for_each_step(part, goal, has_tried_fewer_,
                  [&](Part side, Value known, Value needed, LastStep step) {
                    NodeId right = find(part ^ side, needed);
                    if (right == kNoNode) return false;
                    NodeId left = find(side, known);
                    if (!step.known_is_left) std::swap(left, right);
                    found = workspace_.forest.step(step.op, left, right, goal);
                    return true;
                  });
    return found;
  }

  Trees list(Part part, Value goal) {
    if (size_of(part) == 1)
      return goal == cards_[lowest_of(part)] ? Lister::only(leaves_ + lowest_of(part)) : Trees{};
    const std::uint32_t position =
        listed_goals_.insert(std::uint64_t{equals_.representative(part)} << 32 | goal);
    if (position < listed_.size()) return listed_[position];
    listed_.emplace_back();
    Lister& lister = workspace_.lister;
    const std::size_t opened = lister.open();
    for_each_step(part, goal, false, [&](Part side, Value known, Value needed, LastStep step) {
      // A step that gives back one of its operands only pads a shorter solution.
      Trees right = known == goal || needed == goal ? Trees{} : list(part ^ side, needed);
      if (right.empty()) return false;
      Trees left = list(side, known);
      if (!step.known_is_left) std::swap(left, right);
      lister.add_step(step.op, left, right);
      return false;
    });
    return listed_[position] = lister.close(opened, goal);
  }

  const WholeArithmetic arithmetic_;
  Workspace& workspace_;
  IndexedSet<std::uint64_t> known_cards_;
  std::vector<std::unique_ptr<RoundTable>> tables_;
  /// The root of the trie.
  RoundTable empty_;
  /// Stands for the table of five or six cards, and may hold anything.
  RoundTable untabled_;

  const std::vector<Number>* hand_ = nullptr;
  EqualNumbers equals_;
  /// The search goes through all the parts by size.
  bool has_tried_fewer_ = false;
  std::array<Value, kMaxSmallHand> cards_ = {};
  std::array<RoundTable*, std::size_t{1} << kMaxSmallHand> table_ = {};

  /// Where the hand starts in the forest, once it is being listed.
  NodeId leaves_ = kNoNode;
  /// A part and a goal in one word, in the order of `listed_`.
  IndexedSet<std::uint64_t> listed_goals_;
  std::vector<Trees> listed_;
};

}  // namespace

[[gnu::flatten]] bool is_round(const Puzzle& puzzle, const Rules& rules) {
  const std::size_t count = puzzle.numbers.size();
  if (count <= kMaxTabledCards || count > kMaxSmallHand || rules.use != Use::any ||
      rules.values != Values::positive || rules.operators != Operators{} || rules.fixed_order ||
      !rules.brackets) {
    return false;
  }
  const auto is_small = [](std::int64_t x) { return x > 0 && x < kMaxRoundValue - kNeighbours; };
  std::int64_t bound = 1;
  for (const Number& number : puzzle.numbers) {
    const std::int64_t card = number.to_int64().value_or(0);
    if (!is_small(card) || (bound *= card + 1) >= kMaxRoundValue) return false;
  }
  return is_small(puzzle.target.to_int64().value_or(0));
}

std::unique_ptr<TargetSearch> make_round_search(const Rules& rules, Workspace& workspace) {
  return std::make_unique<RoundSearch>(rules, workspace);
}

}  // namespace suan::numbers
