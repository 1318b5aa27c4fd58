// Any text must be refused, or be a font that comes back from its own text, solves and draws.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "suan/draw.hpp"
#include "suan/sticks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace suan::sticks;
  if (size == 0) return 0;
  Rules rules = {.free = (data[0] & 1) != 0, .upside_down = (data[0] & 2) != 0};
  try {
    rules.font = Font::parse({reinterpret_cast<const char*>(data) + 1, size - 1});
  } catch (const suan::Error&) {
    return 0;
  }
  if (Font::parse(rules.font.to_string()) != rules.font) std::abort();
  const std::string_view puzzle = rules.font.roman() ? "VI+I=V" : "7+1=9";
  const Change change = {.matches = 1};
  for (const Solution& one : solve(puzzle, rules, {.change = change, .limit = 2}).solutions) {
    if (!check(puzzle, one.equation, rules, change).correct()) std::abort();
    suan::draw::picture(puzzle, rules, {.solution = one.equation}).to_svg();
  }
  return 0;
}
