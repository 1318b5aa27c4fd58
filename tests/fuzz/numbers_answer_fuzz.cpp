// Any text gets a verdict, and one that is called right is right. Two bytes choose the puzzle and
// the rules.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "suan/numbers/check.hpp"
#include "suan/numbers/hint.hpp"

namespace {

using namespace suan::numbers;

Puzzle puzzle_of(unsigned choice) {
  const std::array<Puzzle, 4> puzzles = {
      {{{4, 4, 6, 8}}, {{3, 8}}, {{0, 1, 1}, 10}, {{suan::Number::parse("1/2"), -3, 2}, 1}}};
  return puzzles[choice % puzzles.size()];
}

Rules rules_of(unsigned bits) {
  constexpr std::array kOperators = {"+-*/", "+-*/^j", "+-*/n", "+-*/^r!j.nd"};
  return {.use = static_cast<Use>(bits & 1),
          .values = static_cast<Values>(bits >> 1 & 3),
          .operators = Operators::parse(kOperators[bits >> 6]),
          .fixed_order = (bits & 16) != 0,
          .brackets = (bits & 32) == 0};
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const Puzzle puzzle = puzzle_of(data[0]);
  const Rules rules = rules_of(data[1]);
  // Under the sanitizers, a search of four cards with every operator takes seconds.
  if (rules.operators.factorial && puzzle.numbers.size() > 3) return 0;
  const std::string_view text(reinterpret_cast<const char*>(data) + 2, size - 2);
  const Verdict verdict = check(puzzle, text, rules, {.strict = (data[0] & 0xF0) == 0xF0});
  if (verdict.message.empty()) std::abort();
  if (verdict.correct() && !verdict.claims_unsolvable) {
    const bool is_solvable = solve(puzzle, rules).status == suan::Status::solved;
    if (!is_solvable || verdict.value != puzzle.target) std::abort();
  }
  try {
    if ((data[0] & 0x0C) == 0x0C) hint(puzzle, text, rules, {.list_winning_steps = false});
  } catch (const suan::Error&) {
    // Steps that are wrong are bad input.
  }
  return 0;
}
