#include "numbers/search/hand.hpp"

#include <algorithm>
#include <numeric>

namespace suan::numbers {
namespace {

// The large numbers come first: they bring a target down soonest.
void sort_by_size(std::vector<Part>& parts, bool ascending) {
  std::sort(parts.begin(), parts.end(), [=](Part a, Part b) {
    return size_of(a) != size_of(b) ? (size_of(a) < size_of(b)) == ascending : a > b;
  });
}

}  // namespace

void Subparts::list_sides(Part part) {
  std::vector<Part> sides;
  for (Part side = (part - 1) & part; side != 0; side = (side - 1) & part) {
    const Part other = part ^ side;
    if (size_of(side) < size_of(other) || (size_of(side) == size_of(other) && side > other)) {
      sides.push_back(side);
    }
  }
  sort_by_size(sides, false);
  sides_[part] = std::move(sides);
}

const std::vector<Part>& Subparts::all_of(std::size_t count) {
  std::vector<Part>& parts = all_[count];
  if (parts.empty()) {
    parts.resize(first_numbers(count));
    std::iota(parts.begin(), parts.end(), 1);
    sort_by_size(parts, true);
  }
  return parts;
}

}  // namespace suan::numbers
