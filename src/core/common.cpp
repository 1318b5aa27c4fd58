#include "suan/common.hpp"

namespace suan {

std::string_view version() { return SUAN_VERSION; }

std::string_view name(Status status) {
  if (status == Status::solved) return "solved";
  return status == Status::unsolvable ? "unsolvable" : "undecided";
}

}  // namespace suan
