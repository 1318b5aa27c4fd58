#include "draw/shapes.hpp"
#include "draw/svg.hpp"
#include "suan/draw.hpp"

namespace suan::draw {

Picture::Picture(Scene scene) : scene_(std::make_shared<const Scene>(std::move(scene))) {}

double Picture::width() const { return scene_->figure.width; }

double Picture::height() const { return scene_->figure.height; }

std::string Picture::to_svg() const { return draw::to_svg(*scene_); }

}  // namespace suan::draw
