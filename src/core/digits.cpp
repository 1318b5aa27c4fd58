#include "core/digits.hpp"

namespace suan {

constinit const std::array<std::array<char, kShortBytes>, kShortNumbers> kShortDigits = [] {
  std::array<std::array<char, kShortBytes>, kShortNumbers> all = {};
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::size_t size = i < 10 ? 1 : i < 100 ? 2 : 3;
    for (std::size_t place = size, rest = i; place-- > 0; rest /= 10)
      all[i][place] = static_cast<char>('0' + rest % 10);
    all[i].back() = static_cast<char>(size);
  }
  return all;
}();

}  // namespace suan
