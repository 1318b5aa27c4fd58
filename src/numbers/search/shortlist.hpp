// Lists the solutions of a hand of two to four numbers by trying every shape of expression.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "numbers/search/search.hpp"

namespace suan::numbers {

/// Up to regrouping and signs, four numbers have only 733 shapes. Working them all out in floating
/// point is quicker than any search, and the few that come near the target are then done exactly.
/// The rules must allow fractions and all of + − × ÷, and nothing given may be negative.
class Shortlist {
 public:
  static constexpr std::size_t kMostNumbers = 4;
  /// Up to this product of the numbers' weights, rounding stays far below the tolerance.
  static constexpr double kMostWeight = 0x1p24;

  explicit Shortlist(std::size_t count);

  std::size_t count() const { return count_; }
  Trees list(const std::vector<Number>& hand, const Number& target, Workspace& workspace);

 private:
  using ShapeId = std::uint16_t;

  /// A subtraction takes the smaller operand from the larger.
  struct Shape {
    ShapeId left;
    ShapeId right;
    Operator op;
  };

  /// Consecutive shapes with one operator, so that working them out has no branch.
  struct Run {
    std::size_t end;
    Operator op;
  };

  void add_shapes(Part part, Operator op, std::vector<std::vector<ShapeId>>& of_part);
  void pick(const std::vector<Number>& hand, double target);
  NodeId build(ShapeId id, NodeId leaves, Forest& forest) const;

  std::size_t count_;
  /// The numbers come first, and the shapes of the whole hand last.
  std::vector<Shape> shapes_;
  std::size_t first_whole_ = 0;
  std::vector<Run> runs_;
  std::vector<double> estimates_;
  std::vector<ShapeId> picked_;
};

}  // namespace suan::numbers
