// Runs the built command as a user would, from a shell in an empty folder.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace suan::test {

struct Finished {
  /// 128 and more if a signal ended it.
  int code;
  std::string out;
  std::string err;
};

std::string read_file(const std::string& path);

class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  /// A bash script, in which `suan` and `./run` are the built command, or else the one that the
  /// variable SUAN_UNDER_TEST names.
  Finished run(const std::string& script, std::string_view input = {}) const;

  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;
  bool has(const std::string& name) const;

 private:
  std::string root_;
};

testing::AssertionResult contains(const std::string& text, std::string_view part);

}  // namespace suan::test
