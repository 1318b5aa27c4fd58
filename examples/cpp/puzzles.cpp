#include <iostream>
#include <suan/numbers.hpp>
#include <suan/sticks.hpp>

int main() {
  try {
    const suan::numbers::Puzzle hand = {.numbers = {3, 3, 8, 8}, .target = 24};
    for (const auto& step : suan::numbers::solve(hand).solutions.at(0).steps()) {
      std::cout << step.to_string() << '\n';
    }

    const auto verdict = suan::numbers::check(hand, "8 × 3");
    std::cout << suan::name(verdict.reason) << '\n';

    const auto result = suan::sticks::solve("6+4=4", suan::sticks::preset("classic"));
    for (const auto& solution : result.solutions) std::cout << solution.equation << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
