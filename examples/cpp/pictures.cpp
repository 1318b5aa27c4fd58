#include <fstream>
#include <suan/draw.hpp>

int main() {
  std::ofstream("puzzle.svg") << suan::draw::picture("6+4=4", {}, {.solution = "8-4=4"}).to_svg();

  const suan::numbers::GenerateOptions hands = {.dealing = {.count = 20, .seed = 7}};
  const auto pages = suan::draw::sheet(hands, {}, {.title = "Class 4"});
  std::ofstream("page-1.svg") << pages.front().to_svg();
}
