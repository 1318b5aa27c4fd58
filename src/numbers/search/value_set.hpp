// The set of values that some numbers make.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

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
    copy.filter_.resize(copy.slots_.size() * kFilterBitsPerSlot / 64);
    for (const Value& value : values_) {
      const std::uint64_t bit = Arithmetic::hash(value) >> (copy.shift_ - kFilterShift);
      copy.filter_[bit / 64] |= std::uint64_t{1} << bit % 64;
    }
    return copy;
  }

  /// Where `value` stands in `values()`, or `kAbsent`. Most misses end at a small bit filter,
  /// which stays in the cache and keeps the branch predictable.
  std::uint32_t position_of(const Value& value) const {
    const std::uint64_t hash = Arithmetic::hash(value);
    const std::uint64_t bit = hash >> (shift_ - kFilterShift);
    if ((filter_[bit / 64] >> bit % 64 & 1) == 0) [[likely]] {
      return kAbsent;
    }
    return slots_[slot_of(value, hash)];
  }

  bool contains(const Value& value) const { return position_of(value) != kAbsent; }

  std::size_t bytes() const {
    return sizeof(*this) + values_.capacity() * sizeof(Value) + slots_.size() * 4 +
           filter_.size() * 8;
  }

 private:
  static constexpr int kFilterShift = 4;
  static constexpr std::size_t kFilterBitsPerSlot = 1 << kFilterShift;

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

  int shift_ = 0;
  std::vector<std::uint64_t> filter_;
  std::vector<Value> values_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace suan::numbers
