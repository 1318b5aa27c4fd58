#include "draw/shapes.hpp"

#include <cmath>

namespace suan::draw {

double length(Point vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

double degrees(Point vector) {
  constexpr double degrees_per_radian = 57.29577951308232;
  return std::atan2(vector.y, vector.x) * degrees_per_radian;
}

Curve Curve::until(double share) const {
  const Point first = between(from, leaving, share);
  const Point middle = between(leaving, arriving, share);
  const Point second = between(first, middle, share);
  const Point third = between(middle, between(arriving, to, share), share);
  return {from, first, second, between(second, third, share)};
}

Path& Path::move(Point to) {
  pieces.push_back({Verb::move, {to}});
  return *this;
}

Path& Path::line(Point to) {
  pieces.push_back({Verb::line, {to}});
  return *this;
}

Path& Path::curve(Point first, Point second, Point to) {
  pieces.push_back({Verb::curve, {first, second, to}});
  return *this;
}

Path& Path::close() {
  pieces.push_back({Verb::close, {}});
  return *this;
}

Path line(Point from, Point to, const Paint& paint) { return Path{paint}.move(from).line(to); }

Path rounded_box(const Box& box, double radius, const Paint& paint) {
  // With control points this far along its tangents, a cubic is a quarter of a circle.
  constexpr double bend = 0.5523;
  const std::array<Point, 4> corners = {{{box.right(), box.top},
                                         {box.right(), box.bottom()},
                                         {box.left, box.bottom()},
                                         {box.left, box.top}}};
  Path path{paint};
  path.move({box.left + radius, box.top});
  Point heading = {radius, 0};
  for (const Point corner : corners) {
    const Point before = corner - heading;
    heading = {-heading.y, heading.x};
    const Point after = corner + heading;
    path.line(before).curve(between(before, corner, bend), between(after, corner, bend), after);
  }
  return path.close();
}

Path circle(Point centre, double radius, const Paint& paint) {
  return rounded_box(Box{centre.x, centre.y, 0, 0}.inset(-radius), radius, paint);
}

Shape::Shape(Path path) : kind_(std::make_shared<const Kind>(std::move(path))) {}

Shape::Shape(Text text) : kind_(std::make_shared<const Kind>(std::move(text))) {}

Shape::Shape(Group group) : kind_(std::make_shared<const Kind>(std::move(group))) {}

const Shape::Kind& Shape::kind() const { return *kind_; }

Figure with_margin(Figure figure, double margin) {
  Figure framed{figure.width + 2 * margin, figure.height + 2 * margin};
  framed.add(std::move(figure), {margin, margin});
  return framed;
}

Figure scaled(Figure figure, double scale) {
  Figure resized{figure.width * scale, figure.height * scale};
  resized.add(std::move(figure), {}, scale);
  return resized;
}

}  // namespace suan::draw
