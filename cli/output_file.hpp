#pragma once

#include <string>
#include <string_view>

namespace suan::cli {

/// A file that appears whole or not at all: it is written under another name, and renamed by
/// `commit`. A device, a pipe and "-" (standard output) are written to directly.
///
/// Every member throws `Error` with the system's reason. Writing to a pipe whose reader has gone
/// ends the process quietly, by SIGPIPE.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();

  bool is_terminal() const;

  /// Removes the drafts of all files, for a process that is about to end without unwinding.
  static void remove_drafts();

 private:
  [[noreturn]] void fail() const;
  void open_draft();

  std::string name_;
  std::string path_;
  std::string draft_;
  int descriptor_ = -1;
  bool owns_descriptor_ = false;
};

}  // namespace suan::cli
