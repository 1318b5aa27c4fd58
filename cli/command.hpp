#pragma once

#include <string_view>
#include <vector>

namespace suan::cli {

/// The whole command. `arguments` lack the program's name. Returns the exit code.
int run(const std::vector<std::string_view>& arguments);

}  // namespace suan::cli
