#include "numbers/search/shortlist.hpp"

#include <cmath>
#include <functional>

namespace suan::numbers {
namespace {

// Two different values differ by at least 1/weight of their size, so cancelling multiplies a
// rounding error of 2^-53 by about `kMostWeight` at worst.
constexpr double kTolerance = 0x1p-16;

}  // namespace

Shortlist::Shortlist(std::size_t count) : count_(count), shapes_(count) {
  std::vector<std::vector<ShapeId>> of_part(std::size_t{1} << count);
  for (std::size_t i = 0; i < count; ++i) of_part[Part{1} << i] = {static_cast<ShapeId>(i)};
  for (std::size_t size = 2; size <= count; ++size) {
    first_whole_ = shapes_.size();
    for (const Operator op :
         {Operator::add, Operator::subtract, Operator::multiply, Operator::divide}) {
      for (Part part = 1; part < of_part.size(); ++part) {
        if (static_cast<std::size_t>(size_of(part)) == size) add_shapes(part, op, of_part);
      }
      runs_.push_back({shapes_.size(), op});
    }
  }
  estimates_.resize(first_whole_);
}

// A chain is grouped in one way only: the member with the highest number against all the others.
void Shortlist::add_shapes(Part part, Operator op, std::vector<std::vector<ShapeId>>& of_part) {
  const auto add = [&](ShapeId left, ShapeId right) {
    of_part[part].push_back(static_cast<ShapeId>(shapes_.size()));
    shapes_.push_back({left, right, op});
  };
  for (Part side = (part - 1) & part; side > (part ^ side); side = (side - 1) & part) {
    for (const ShapeId member : of_part[side]) {
      if (member >= count_ && chain_of(shapes_[member].op) == chain_of(op)) continue;
      for (const ShapeId others : of_part[part ^ side]) {
        // Dividing by a quotient is multiplying by another, whose shape is there too.
        const bool is_quotient = others >= count_ && shapes_[others].op == Operator::divide;
        if (op != Operator::divide || !is_quotient) add(member, others);
        if (op == Operator::divide) add(others, member);
      }
    }
  }
}

void Shortlist::pick(const std::vector<Number>& hand, double target) {
  double* const values = estimates_.data();
  const Shape* const shapes = shapes_.data();
  const double tolerance = target * kTolerance;
  picked_.clear();
  for (std::size_t i = 0; i < count_; ++i) values[i] = approximate(hand[i]);
  std::size_t begin = count_;
  for (const Run& run : runs_) {
    const auto run_with = [&, end = run.end](auto step) {
      if (begin < first_whole_) {
#pragma GCC unroll 4
        for (std::size_t i = begin; i < end; ++i) {
          values[i] = step(values[shapes[i].left], values[shapes[i].right]);
        }
        return;
      }
#pragma GCC unroll 4
      for (std::size_t i = begin; i < end; ++i) {
        const double value = step(values[shapes[i].left], values[shapes[i].right]);
        if (std::abs(value - target) <= tolerance) [[unlikely]] {
          picked_.push_back(static_cast<ShapeId>(i));
        }
      }
    };
    if (run.op == Operator::add) run_with(std::plus<>());
    if (run.op == Operator::subtract) run_with([](double a, double b) { return std::abs(a - b); });
    if (run.op == Operator::multiply) run_with(std::multiplies<>());
    if (run.op == Operator::divide) run_with(std::divides<>());
    begin = run.end;
  }
}

NodeId Shortlist::build(ShapeId id, NodeId leaves, Forest& forest) const {
  if (id < count_) return leaves + id;
  const Shape& shape = shapes_[id];
  NodeId left = build(shape.left, leaves, forest);
  NodeId right = build(shape.right, leaves, forest);
  if (left == kNoNode || right == kNoNode) return kNoNode;
  if (shape.op == Operator::subtract && forest[left].value < forest[right].value) {
    std::swap(left, right);
  }
  const Number& a = forest[left].value;
  const Number& b = forest[right].value;
  if (shape.op == Operator::divide && b.sign() == 0) return kNoNode;
  return forest.step(shape.op, left, right, work_out(shape.op, a, b));
}

Trees Shortlist::list(const std::vector<Number>& hand, const Number& target, Workspace& workspace) {
  pick(hand, approximate(target));
  if (picked_.empty()) return {};
  Forest& forest = workspace.forest;
  const NodeId leaves = forest.size();
  for (const Number& number : hand) forest.leaf(number);

  const std::size_t opened = workspace.lister.open();
  for (const ShapeId id : picked_) {
    const NodeId tree = build(id, leaves, forest);
    if (tree != kNoNode && forest[tree].value == target) workspace.lister.add_tree(tree);
  }
  return workspace.lister.close(opened, target);
}

}  // namespace suan::numbers
