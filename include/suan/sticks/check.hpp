#pragma once

#include <string_view>
#include <vector>

#include "suan/error.hpp"
#include "suan/sticks/rules.hpp"
#include "suan/verdict.hpp"

namespace suan::sticks {

/// `read_as` is the new equation, also when the answer is a list of moves.
struct Verdict : suan::Verdict {
  /// The moves that lead to the new equation, if the rules allow any.
  std::vector<Move> moves;
};

/// Grades any text as an answer: the new equation, or a list of moves. If `change` sets no number
/// of matches, the answer must use the fewest that work. Throws `Error` only if the puzzle is bad.
Verdict check(std::string_view equation, std::string_view answer, const Rules& rules = {},
              const Change& change = {}, const CheckOptions& options = {});

}  // namespace suan::sticks
