// The leading minus, the decimal point and the double factorial, and the games that use them.
#include "numbers/expect.hpp"
#include "numbers/model/expression_builder.hpp"

namespace suan::numbers {
namespace {

using Lines = std::vector<std::string>;

Rules allowing(std::string_view signs) { return {.operators = Operators::parse(signs)}; }

std::string first_solution(const Puzzle& puzzle, const Rules& rules) {
  const Result result = solve(puzzle, rules);
  return result.solutions.empty() ? "" : result.solutions[0].to_string();
}

TEST(Operators, AreNamedByOneLetterEach) {
  EXPECT_EQ(Operators::parse("d.nj!r^/*-+").to_string(), "+-*/^r!jn.d");
  EXPECT_THROW(Operators::parse("+0"), Error);
}

TEST(Operators, FactorialsStayBelowTheBound) {
  EXPECT_EQ(calculate(Operator::factorial, 20).value, 2'432'902'008'176'640'000);
  EXPECT_EQ(calculate(Operator::factorial, 21).fault, Fault::too_large);
  EXPECT_EQ(calculate(Operator::double_factorial, 33).value, 6'332'659'870'762'850'625);
  EXPECT_EQ(calculate(Operator::double_factorial, 34).fault, Fault::too_large);
  EXPECT_EQ(calculate(Operator::double_factorial, Number::parse("1" + std::string(30, '0'))).fault,
            Fault::too_large);
  EXPECT_EQ(calculate(Operator::double_factorial, -1).fault, Fault::value_not_allowed);
  EXPECT_EQ(first_solution({{3}, 720}, allowing("!d")), "(3!)!");
  EXPECT_EQ(first_solution({{3}, 48}, allowing("!d")), "(3!)!!");
}

TEST(Operators, AMinusIsWrittenOnlyWhereItIsNeeded) {
  const Rules rules = allowing("+-*/n");
  EXPECT_EQ(first_solution({{3, 4}, -7}, rules), "-4-3");
  EXPECT_EQ(first_solution({{3, 5}, -2}, rules), "3-5");
  EXPECT_EQ(first_solution({{-3, -5}, -8}, rules), "(-3)+(-5)");
  EXPECT_EQ(first_solution({{-3, 8}, 24}, rules), "-8*(-3)");
  EXPECT_EQ(first_solution({{2, 3}, Number(1) / 8}, allowing("^n")), "2^(-3)");
  ExpressionBuilder inside;
  inside.push(2)
      .push(3)
      .push(Operator::negate)
      .push(4)
      .push(Operator::multiply)
      .push(Operator::add);
  EXPECT_EQ(inside.finish().to_string(), "2+(-3)*4");
  Rules in_a_row = rules;
  in_a_row.fixed_order = true;
  in_a_row.brackets = false;
  EXPECT_EQ(first_solution({{2, 3, 7}, 19}, in_a_row), "-2+3*7");
}

TEST(Operators, AMinusMakesNoNewSolutionOfAnOldOne) {
  EXPECT_EQ(solve({{5, 5, 7, 7}, -24}, allowing("+-*/n"), {.all = true}).count, 4U);
}

TEST(Operators, ANumeralIsSpelledStepByStep) {
  const Result result = solve({{0, 2}, Number(1) / 50}, allowing("."));
  ASSERT_EQ(result.solutions.size(), 1U);
  EXPECT_EQ(result.solutions[0].to_string(), ".02");
  Lines steps;
  for (const Step& step : result.solutions[0].steps()) steps.push_back(step.to_string());
  EXPECT_EQ(steps, (Lines{".2=1/5", "0.2=1/5", ".02=1/50"}));
  EXPECT_EQ(first_solution({{100}, 1}, allowing(".")), "1.00");
  EXPECT_EQ(first_solution({{4, 4}, Number(22) / 5}, allowing("j.")), "4.4");
  EXPECT_EQ(first_solution({{4, 4}, Number(22) / 5}, allowing(".")), "");
}

TEST(Operators, ADecimalPastTheLongestIsLeftUndecided) {
  const Number nines = Number::parse(std::string(80, '9'));
  EXPECT_EQ(solve({{nines}, 7}, allowing("j.")).status, Status::unsolvable);
  const Result result = solve({{nines, nines}, 7}, allowing("j."));
  EXPECT_EQ(result.status, Status::undecided);
  EXPECT_EQ(result.note, "decimals of more than 100 places were not tried");
}

TEST(Operators, SlowFourFoursAndTheYearGame) {
  const auto unsolved = [](std::string_view name, const std::vector<Number>& hand) {
    const Preset game = preset(name);
    Solver solver(game.rules);
    std::vector<int> targets;
    for (int target = game.lowest_target; target <= game.highest_target; ++target) {
      const Result result = solver.solve({hand, target});
      if (result.solutions.empty()) targets.push_back(target);
      for (const Expression& found : result.solutions)
        expect_legal(found, hand, target, game.rules);
    }
    return targets;
  };
  EXPECT_EQ(unsolved("four-fours", {4, 4, 4, 4}), (std::vector{73, 77, 87, 93, 99}));
  EXPECT_EQ(unsolved("year", {2, 0, 2, 6}), std::vector<int>());
  EXPECT_EQ(first_solution({{2, 0, 2, 6}, 17}, preset("year").rules), "20-6/2");
}

TEST(Fewest, SlowIsInDoubtAfterALimit) {
  const Rules rules{.use = Use::any, .operators = Operators::parse("+-*/^r!j")};
  const Result result =
      solve({{2, 3, 5, 7, 11, 13, 17, 19, 23}, 98765}, rules, {.limits = {.megabytes = 2}});
  ASSERT_EQ(result.status, Status::solved);
  EXPECT_TRUE(result.note.ends_with("; a solution with fewer numbers was not ruled out"))
      << result.note;
}

}  // namespace
}  // namespace suan::numbers
