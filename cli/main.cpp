#include "cli/command.hpp"
#include "cli/platform/platform.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> arguments = suan::cli::platform::start(argc, argv);
  return suan::cli::run({arguments.begin(), arguments.end()});
}
