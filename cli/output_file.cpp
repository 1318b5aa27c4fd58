#include "cli/output_file.hpp"

#include <array>
#include <atomic>
#include <random>

#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace suan::cli {
namespace {

using platform::File;
using platform::Path;

/// The paths to remove if the process is interrupted: the records, and a picture beside them.
std::array<std::atomic<const Path::value_type*>, 4> drafts;

void replace_draft(const Path::value_type* old_path, const Path::value_type* new_path) {
  for (auto& draft : drafts) {
    const Path::value_type* expected = old_path;
    if (draft.compare_exchange_strong(expected, new_path)) return;
  }
}

/// So that a symbolic link stays one, even if its target is yet to be made.
Path through_links(Path path) {
  constexpr int kMaxLinks = 40;
  std::error_code fault;
  for (int i = 0; i < kMaxLinks && std::filesystem::is_symlink(path, fault); ++i)
    path = path.parent_path() / std::filesystem::read_symlink(path, fault);
  return path;
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(path) {
  if (path == "-" || path == "/dev/stdout") {
    file_ = File(File::Standard::output);
    return;
  }
  if (path.empty()) fail(std::make_error_code(std::errc::no_such_file_or_directory));
  try {
    path_ = platform::to_path(path);
    if (platform::is_stream(path_)) {
      file_ = File(path_, File::Mode::append);
    } else {
      platform::require_writable(path_);
      open_draft();
    }
  } catch (const std::system_error& error) {
    discard_draft();
    fail(error.code());
  }
}

void OutputFile::open_draft() {
  platform::on_interrupt(remove_drafts);
  path_ = through_links(path_);
  std::random_device random;
  draft_ = path_.parent_path() /
           (".suan-" + std::to_string(random()) + "-" + std::to_string(random()) + ".part");
  // Listed before it exists, so that no interrupt comes in between.
  replace_draft(nullptr, draft_.c_str());
  file_ = File(draft_, File::Mode::create_new);
  std::error_code fault;
  const auto earlier = std::filesystem::status(path_, fault).permissions();
  if (!fault) std::filesystem::permissions(draft_, earlier & std::filesystem::perms::all, fault);
}

void OutputFile::discard_draft() noexcept {
  file_ = {};
  if (draft_.empty()) return;
  platform::remove_file(draft_.c_str());
  replace_draft(draft_.c_str(), nullptr);
}

void OutputFile::write(std::string_view bytes) try {
  file_.write(bytes);
} catch (const std::system_error& error) {
  fail(error.code());
}

void OutputFile::commit() try {
  if (draft_.empty()) return;
  file_.sync_and_close();
  std::filesystem::rename(draft_, path_);
  replace_draft(draft_.c_str(), nullptr);
  draft_.clear();
} catch (const std::system_error& error) {
  fail(error.code());
}

void OutputFile::remove_drafts() {
  for (const auto& draft : drafts) {
    if (const Path::value_type* path = draft) platform::remove_file(path);
  }
}

void OutputFile::fail(const std::error_code& fault) const {
  const Message reason = system_reason(fault);
  throw Error(name_ == "-" ? "file.cannot_write_output"_msg(reason)
                           : "file.cannot_write"_msg(name_, reason));
}

}  // namespace suan::cli
