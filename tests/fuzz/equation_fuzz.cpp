// Any text must be refused, or be a puzzle whose solutions the checker accepts. Two bytes choose
// the rules.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "suan/sticks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace suan::sticks;
  if (size < 2) return 0;
  Rules rules = preset(std::array{"classic", "digits", "mathsticks", "free"}[data[0] & 3]);
  if ((data[0] & 4) != 0) rules.font = Font::named("roman");
  rules.upside_down = (data[0] & 8) != 0;
  rules.chains = (data[1] & 1) != 0;
  Change change = {static_cast<Action>((data[0] >> 4 & 3) % 3), 1 + (data[0] >> 7)};
  if ((data[1] & 2) != 0) change = {change.action, 0, change.matches};
  std::string puzzle;
  try {
    puzzle = parse_equation({reinterpret_cast<const char*>(data) + 2, size - 2}, rules);
  } catch (const suan::Error&) {
    return 0;
  }
  if (parse_equation(puzzle, rules) != puzzle) std::abort();
  const SolveOptions options = {.change = change, .limit = 3, .limits = {.seconds = 0.01}};
  for (const Solution& one : solve(puzzle, rules, options).solutions) {
    if (!check(puzzle, one.equation, rules, change, {.strict = true}).correct()) std::abort();
  }
  return 0;
}
