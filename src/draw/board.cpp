#include "draw/board.hpp"

#include <algorithm>
#include <bit>

namespace suan::draw {
namespace {

using sticks::Font;
using sticks::StickSet;

constexpr double kRowPitch = sticks::kSlotHeight + 80;
constexpr double kGapInNumber = 44;
constexpr double kGapAtSign = 52;

Point to_point(sticks::Point point) { return {1.0 * point.x, 1.0 * point.y}; }

Point middle(const sticks::Stick& stick) {
  return between(to_point(stick.head), to_point(stick.tail));
}

struct Extent {
  double left = 0;
  double width = sticks::kSlotWidth;
  bool sign = false;
};

Extent extent(StickSet shown, const Font& font) {
  StickSet signs = 0;
  for (const char sign : {'+', '-', '=', '*', '/'}) signs |= font.glyph(sign);
  Extent extent = {.sign = (shown & ~signs) == 0};
  if (!font.roman() || shown == 0) return extent;
  // A digit keeps its whole slot, as on a display, but an I as wide as an X would split a numeral.
  double right = 0;
  extent.left = sticks::kSlotWidth;
  for (const int index : members(shown)) {
    const sticks::Stick& stick = font.sticks()[index];
    extent.left = std::min<double>(extent.left, std::min(stick.head.x, stick.tail.x));
    right = std::max<double>(right, std::max(stick.head.x, stick.tail.x));
  }
  extent.width = right - extent.left;
  return extent;
}

double gap(const Extent& before, const Extent& after) {
  return before.sign || after.sign ? kGapAtSign : kGapInNumber;
}

/// One past the last cell of the row that starts at `first`.
std::size_t row_end(const std::vector<Extent>& cells, std::size_t first, double most_width) {
  std::size_t last_sign = first;
  double width = cells[first].width;
  for (std::size_t i = first + 1; i < cells.size(); ++i) {
    if (cells[i].sign && !cells[i - 1].sign) last_sign = i;
    width += gap(cells[i - 1], cells[i]) + cells[i].width;
    if (width > most_width) return last_sign > first ? last_sign : i;
  }
  return cells.size();
}

}  // namespace

Board::Board(const std::vector<StickSet>& shown, const Font& font, double most_width)
    : shown_(shown), font_(font) {
  std::vector<Extent> cells;
  cells.reserve(shown.size());
  for (const StickSet sticks : shown) cells.push_back(extent(sticks, font));
  for (double y = 0; corners_.size() < cells.size(); y += kRowPitch) {
    const std::size_t first = corners_.size();
    const std::size_t end = row_end(cells, first, most_width);
    double x = 0;
    for (std::size_t i = first; i < end; ++i) {
      if (i > first) x += gap(cells[i - 1], cells[i]);
      corners_.push_back({x - cells[i].left, y});
      x += cells[i].width;
    }
    bounds_.width = std::max(bounds_.width, x);
    bounds_.height = y + sticks::kSlotHeight;
  }
}

Spot Board::spot(sticks::CellStick place) const {
  const sticks::Stick& stick = font_.sticks()[place.stick];
  const Point corner = corners_[place.cell];
  Spot spot = {corner + to_point(stick.head), corner + to_point(stick.tail),
               corner + middle(stick)};
  for (const int other : members(shown_[place.cell])) {
    if (other != place.stick && length(middle(font_.sticks()[other]) - middle(stick)) < 10) {
      spot.handle = between(spot.tail, spot.head, 0.2);
    }
  }
  return spot;
}

std::vector<int> members(StickSet set) {
  std::vector<int> indices;
  for (; set != 0; set &= set - 1) indices.push_back(std::countr_zero(set));
  return indices;
}

}  // namespace suan::draw
