// All the targets of a range that one hand reaches with whole steps, in one pass.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "numbers/census/deck.hpp"
#include "numbers/search/hand.hpp"
#include "suan/numbers/rules.hpp"

namespace suan::numbers {

/// Bit i of the words stands for the value i.
using Bits = std::vector<std::uint64_t>;

class Sweep {
 public:
  /// Whether a sweep can take these hands, and finds only what the rules allow.
  static bool suits(const Rules& rules, const std::vector<Number>& deck, std::size_t size,
                    std::int64_t lowest, std::int64_t highest);

  Sweep(const Rules& rules, const std::vector<Number>& cards, std::int64_t lowest,
        std::int64_t highest);

  /// Right from the lowest target to the highest; other bits mean nothing.
  const Bits& reached(const HandWalk::Hand& hand);

 private:
  using Value = std::uint32_t;

  /// A value of the smaller side of a split. Adding a sum is adding its terms one at a time, which
  /// a split with a smaller side covers; the same goes for products.
  struct Operand {
    Value value;
    bool is_sum;
    bool is_product;
  };

  struct Table {
    /// Ascending. Under `Use::any`, without those that fewer of the numbers make.
    std::vector<Value> values;
    /// The values up to twice the highest target.
    Bits low_values;
    /// The values again, for parts of at most half a hand.
    std::vector<Operand> operands;
  };

  const Table& table(Part part);
  Table make_table(Part part);
  void collect(const Operand& operand, const std::vector<Value>& others);
  std::vector<Operand> describe(Part part, const std::vector<Value>& values);
  void mark_sums(Value a, const Table& others);
  void mark_products(Value a, const std::vector<Value>& others);
  void mark_quotients_of(Value a, const std::vector<Value>& others);
  void mark(Value value) { marked_[value < highest_ + 1 ? value : highest_ + 1] = 1; }

  const bool uses_any_;
  const bool allows_zero_;
  const Value lowest_;
  const Value highest_;
  std::vector<Value> cards_;
  Subparts subparts_;

  HandWalk::Hand hand_;
  Twins twins_;
  std::vector<const Table*> of_part_;
  std::deque<Table> tables_;
  boost::unordered_flat_map<std::uint64_t, const Table*> by_cards_;
  std::size_t bytes_ = 0;

  // A table in the making: its common values as bits, and the rare large ones in a list.
  Bits collected_;
  std::vector<Value> collected_large_;
  std::vector<Value> listed_;
  // Plain stores of bytes are quicker than setting bits. Shifts go straight into `reached_`.
  std::vector<std::uint8_t> marked_;
  Bits reached_;
};

}  // namespace suan::numbers
