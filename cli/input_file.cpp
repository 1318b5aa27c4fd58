#include "cli/input_file.hpp"

#include <system_error>

#include "cli/terminal.hpp"

namespace suan::cli {
namespace {

constexpr std::size_t kReadBytes = 1 << 16;

}  // namespace

InputFile::InputFile(const std::string& path, const std::optional<std::string>& encoding)
    : path_(path), buffer_(new char[kReadBytes]), decoder_(encoding) {
  using platform::File;
  try {
    file_ =
        path == "-" ? File(File::Standard::input) : File(platform::to_path(path), File::Mode::read);
    size_ = file_.size();
  } catch (const std::system_error& error) {
    fail(system_reason(error.code()));
  }
}

std::string_view InputFile::read() {
  if (!buffer_) {
    has_ended_ = true;
    return text_;
  }
  try {
    const std::size_t count = has_ended_ ? 0 : file_.read({buffer_.get(), kReadBytes});
    has_ended_ = count == 0;
    bytes_read_ += count;
    // Windows can't replace a file that is open, and --output may name this one.
    if (has_ended_) file_ = {};
    return decoder_.decode({buffer_.get(), count}, has_ended_);
  } catch (const std::system_error& error) {
    fail(system_reason(error.code()));
  } catch (const Error& error) {
    fail(error.message());
  }
}

std::string InputFile::read_all(std::size_t most_bytes) {
  std::string text;
  while (!has_ended_) {
    text += read();
    if (text.size() > most_bytes) fail("file.too_long"_msg(most_bytes >> 10));
  }
  return text;
}

void InputFile::fail(const Message& reason) const {
  throw Error(path_ == "-" ? "file.cannot_read_input"_msg(reason)
                           : "file.cannot_read"_msg(path_, reason));
}

}  // namespace suan::cli
