// Any text gets a verdict, and one that is called right is among the solver's solutions. Two bytes
// choose the rules.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "suan/sticks/check.hpp"
#include "suan/sticks/hint.hpp"
#include "suan/sticks/solve.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace suan::sticks;
  if (size < 2) return 0;
  Rules rules = preset(std::array{"classic", "digits", "mathsticks", "free"}[data[0] & 3]);
  if ((data[0] & 4) != 0) rules.font = Font::named("roman");
  rules.upside_down = (data[0] & 8) != 0;
  rules.chains = (data[1] & 1) != 0;
  const std::string_view puzzle = rules.font.roman() ? "VI+II=V" : "6+4=4";
  Change change = {static_cast<Action>((data[0] >> 4 & 3) % 3), 1};
  if ((data[1] & 2) != 0) change = {change.action, 0, 2};
  const std::string_view text(reinterpret_cast<const char*>(data) + 2, size - 2);

  const Verdict verdict = check(puzzle, text, rules, change);
  if (verdict.message.empty()) std::abort();
  if (verdict.correct() && !verdict.claims_unsolvable) {
    const Result result = solve(puzzle, rules, {.change = change});
    const auto is_it = [&](const Solution& one) { return one.equation == verdict.read_as; };
    if (std::none_of(result.solutions.begin(), result.solutions.end(), is_it)) std::abort();
  }
  try {
    if (data[0] >= 0xC0) hint(puzzle, text, rules, change);
  } catch (const suan::Error&) {
    // Moves that can't be made are bad input.
  }
  return 0;
}
