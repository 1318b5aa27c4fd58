#include "suan/numbers/solve.hpp"

#include <algorithm>

#include "numbers/search/general_search.hpp"
#include "numbers/tidy.hpp"

namespace suan::numbers {

class Solver::Engine {
 public:
  explicit Engine(const Rules& given) : rules(given) {}

  Result solve(const Puzzle& puzzle, const SolveOptions& options) {
    validate(puzzle);
    Budget budget(options.limits);
    Meter meter(budget);
    Result result;
    if (puzzle.numbers.size() > kMostSearched) return result;
    std::vector<Number> hand = puzzle.numbers;
    if (!rules.fixed_order) std::sort(hand.begin(), hand.end());
    workspace_.forest.truncate(0);
    workspace_.lister.start(meter);
    search_->deal(hand, meter);
    std::vector<Part> parts{first_numbers(hand.size())};
    if (rules.use == Use::any) parts = workspace_.subparts.all_of(hand.size());
    try {
      if (options.all) {
        for (const Part part : parts) {
          workspace_.lister.add_solutions(search_->list(part, puzzle.target),
                                          rules.use == Use::any);
        }
        const auto& roots = workspace_.lister.distinct();
        result.count = roots.size();
        for (const NodeId root : roots) {
          if (result.solutions.size() < options.limit)
            result.solutions.push_back(tidier_.write(root));
        }
      } else if (const NodeId root = search_->find(parts, puzzle.target); root != kNoNode) {
        result.solutions.push_back(tidier_.write(root));
      }
      const bool solved = !result.solutions.empty() || result.count.value_or(0) > 0;
      if (!solved && rules.closest) {
        Nearest nearest{puzzle.target};
        for (const Part part : parts) search_->approach(part, nearest);
        if (nearest.node != kNoNode) result.closest = tidier_.write(nearest.node);
      }
      result.status = solved ? Status::solved : Status::unsolvable;
    } catch (const Undecided& limit) {
      result.note = limit.what();
    }
    return result;
  }

  const Rules rules;

 private:
  Workspace workspace_;
  Tidier tidier_{workspace_.forest, rules};
  std::unique_ptr<Search> search_ = make_general_search(rules, workspace_);
};

Solver::Solver(const Rules& rules) : engine_(std::make_unique<Engine>(rules)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Rules& Solver::rules() const { return engine_->rules; }

Result Solver::solve(const Puzzle& puzzle, const SolveOptions& options) {
  return engine_->solve(puzzle, options);
}

Result solve(const Puzzle& puzzle, const Rules& rules, const SolveOptions& options) {
  return Solver(rules).solve(puzzle, options);
}

}  // namespace suan::numbers
