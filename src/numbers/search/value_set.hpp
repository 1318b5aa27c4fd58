// The set of values that some numbers make.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "numbers/search/bit_filter.hpp"

namespace suan::numbers {

/// Values in the order in which they were added, with a hash index that grows as needed.
template <class Arithmetic>
class ValueSet {
 public:
  using Value = typename Arithmetic::Value;
  static constexpr std::uint32_t kAbsent = 0xFFFF'FFFF;

  const std::vector<Value>& values() const { return values_; }

  /// Empties the set, and makes room for about `expected` values.
  void reset(std::size_t expected) {
    values_.clear();
    index(expected);
  }

  void insert(const Value& value) {
    std::uint32_t& slot = slots_[slot_of(value, Arithmetic::hash(value))];
    if (slot != kAbsent) return;
    slot = static_cast<std::uint32_t>(values_.size());
    values_.push_back(value);
    if (2 * values_.size() > slots_.size()) index(2 * values_.size());
  }

  /// A copy of just the right size, ready for `position_of`.
  ValueSet frozen() const {
    ValueSet copy;
    copy.values_ = values_;
    copy.index(values_.size());
    copy.filter_ = BitFilter(values_.size() / 3);
    for (const Value& value : values_) copy.filter_.add(Arithmetic::hash(value));
    return copy;
  }

  /// Most misses end here: it stays in the cache, and keeps the branch predictable.
  BitFilter::View filter() const { return filter_.view(); }

  /// Where `value` stands in `values()`, or `kAbsent`.
  std::uint32_t position_of(const Value& value) const {
    const std::uint64_t hash = Arithmetic::hash(value);
    return filter().may_hold(hash) ? slots_[slot_of(value, hash)] : kAbsent;
  }

  bool contains(const Value& value) const { return position_of(value) != kAbsent; }

  std::size_t bytes() const {
    return sizeof(*this) + values_.capacity() * sizeof(Value) + slots_.size() * 4 + filter_.bytes();
  }

 private:
  std::size_t slot_of(const Value& value, std::uint64_t hash) const {
    auto at = static_cast<std::size_t>(hash >> shift_);
    while (slots_[at] != kAbsent && !(values_[slots_[at]] == value)) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return at;
  }

  void index(std::size_t expected) {
    const int bits = 64 - std::countl_zero(std::uint64_t{expected + expected / 2} | 3);
    shift_ = 64 - bits;
    slots_.assign(std::size_t{1} << bits, kAbsent);
    for (std::uint32_t i = 0; i < values_.size(); ++i) {
      auto at = static_cast<std::size_t>(Arithmetic::hash(values_[i]) >> shift_);
      while (slots_[at] != kAbsent) at = (at + 1) & (slots_.size() - 1);
      slots_[at] = i;
    }
  }

  BitFilter filter_;
  std::vector<Value> values_;
  std::vector<std::uint32_t> slots_;
  int shift_ = 0;
};

}  // namespace suan::numbers
