#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "suan/numbers/solve.hpp"

namespace suan::numbers {

struct HintOptions {
  Language language = Language::english;
  /// Fill `Hints::winning_steps`, which takes a search for each possible step.
  bool list_winning_steps = true;
  /// For all the searches together.
  Limits limits = {};
};

struct Hints {
  /// Whether the target can be reached from the player's position. Not set if undecided.
  std::optional<bool> solvable;
  /// The player has made the target already.
  bool finished = false;
  /// The numbers that are left.
  std::vector<Number> left;
  /// Says how things stand, and gives nothing away.
  std::string message;
  /// Each reveals more: the shape, the numbers to combine, the step. Empty unless there is a step
  /// to take.
  std::vector<std::string> hints;
  /// The last step of the solution that the hints lead to, such as 3 × 8 = 24.
  std::optional<Step> shape;
  /// The next step of that solution.
  std::optional<Step> step;
  /// Every next step after which the puzzle can be solved. Not set if a limit cut the list short.
  std::optional<std::vector<Step>> winning_steps;
  /// The player's step, counted from 1, that turned a solvable position into an unsolvable one.
  std::optional<std::size_t> first_dead_end;
};

/// Hints for the position after `steps`, such as "8/3; 3-8/3", or "" for the start. Throws `Error`
/// if the puzzle is bad, or a step is unreadable, wrong or against the rules.
Hints hint(const Puzzle& puzzle, std::string_view steps = {}, const Rules& rules = {},
           const HintOptions& options = {});

/// The same under the rules of `solver`, whose cache speeds up a batch.
Hints hint(const Puzzle& puzzle, std::string_view steps, Solver& solver,
           const HintOptions& options = {});

}  // namespace suan::numbers
