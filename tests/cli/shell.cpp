#include "cli/shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace suan::test {

std::string read_file(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

Shell::Shell() : root_(std::filesystem::temp_directory_path() / "suan-test-XXXXXX") {
  if (mkdtemp(root_.data()) == nullptr) throw std::runtime_error("can't make " + root_);
  std::filesystem::create_directory(root_ + "/bin");
  std::filesystem::create_directory(root_ + "/work");
  const char* const other_build = std::getenv("SUAN_UNDER_TEST");
  const char* const command = other_build != nullptr ? other_build : SUAN_COMMAND;
  std::filesystem::create_symlink(command, root_ + "/bin/suan");
  std::filesystem::create_symlink(command, root_ + "/work/run");
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

Finished Shell::run(const std::string& script, std::string_view input) const {
  write("../script", script);
  write("../in", input);
  const std::string command =
      "cd '" + root_ + "/work' && PATH='" + root_ +
      "/bin':$PATH exec timeout 120 bash ../script < ../in > ../out 2> ../err";
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"),
          read("../err")};
}

void Shell::write(const std::string& name, std::string_view bytes) const {
  std::ofstream(root_ + "/work/" + name, std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const {
  return read_file(root_ + "/work/" + name);
}

bool Shell::has(const std::string& name) const {
  return std::filesystem::exists(root_ + "/work/" + name);
}

testing::AssertionResult contains(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no " << part << " in:\n" << text.substr(0, 600);
}

}  // namespace suan::test
