// Integers of 128 bits, for products of two words. Compilers have them only for 64-bit targets.
#pragma once

#include <cstdint>

#ifndef __SIZEOF_INT128__
#include <boost/multiprecision/cpp_int.hpp>
#endif

namespace suan {

#ifdef __SIZEOF_INT128__
__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;
#else
using Int128 = boost::multiprecision::int128_t;
using Uint128 = boost::multiprecision::uint128_t;
#endif

/// Boost leaves a cast of a value that doesn't fit unspecified, hence the mask.
[[gnu::always_inline]] inline std::uint64_t low_word(const Uint128& x) {
  return static_cast<std::uint64_t>(x & ~std::uint64_t{0});
}

}  // namespace suan
