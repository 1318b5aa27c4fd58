#pragma once

#include <string>
#include <string_view>
#include <system_error>

#include "cli/platform/platform.hpp"

namespace suan::cli {

/// A file that appears whole or not at all: it is written under another name, and renamed by
/// `commit`. A device, a pipe and "-" (standard output) are written to directly.
///
/// Every member throws `Error` with the system's reason. Writing to a pipe whose reader has gone
/// ends the process quietly.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() { discard_draft(); }

  void write(std::string_view bytes);
  void commit();

  bool is_terminal() const { return file_.is_terminal(); }

  /// Removes the drafts of all files, for a process that is about to end without unwinding.
  static void remove_drafts();

 private:
  [[noreturn]] void fail(const std::error_code& fault) const;
  void open_draft();
  void discard_draft() noexcept;

  std::string name_;
  platform::Path path_;
  platform::Path draft_;
  platform::File file_;
};

}  // namespace suan::cli
