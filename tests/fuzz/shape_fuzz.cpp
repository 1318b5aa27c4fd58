// Any text must be refused, or be a shape whose puzzles the checker can grade. One byte chooses the
// other options.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "suan/sticks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace suan::sticks;
  if (size == 0) return 0;
  const Rules rules = {.font = Font::named((data[0] & 1) != 0 ? "roman" : "standard"),
                       .chains = (data[0] & 4) != 0};
  const GenerateOptions options = {.dealing = {.limits = {.seconds = 0.01}},
                                   .shape = {reinterpret_cast<const char*>(data) + 1, size - 1},
                                   .signs = (data[0] & 2) != 0 ? "+-*/" : "+-",
                                   .most_digits = 1 + (data[0] >> 5)};
  std::vector<Deal> deals;
  try {
    deals = generate(options, rules);
  } catch (const suan::Error&) {
    return 0;
  } catch (const suan::Undecided&) {
    return 0;
  }
  const Deal& deal = deals.at(0);
  if (!deal.solution || !check(deal.equation, deal.solution->equation, rules).correct()) {
    std::abort();
  }
  return 0;
}
