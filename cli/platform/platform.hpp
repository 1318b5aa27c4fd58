// All that the command asks of the operating system. posix.cpp and windows.cpp implement it.
//
// Names and text are UTF-8 on every system. A failure throws `std::system_error`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace suan::cli::platform {

using Path = std::filesystem::path;

/// Readies the process, and returns its arguments without the program's name.
std::vector<std::string> start(int argc, char** argv);

/// `clean_up` runs when Ctrl-C, a closed pipe or the like ends the process. It may call only
/// `remove_file`.
void on_interrupt(void (*clean_up)());
/// Ignores a failure.
void remove_file(const Path::value_type* path) noexcept;

Path to_path(std::string_view name);
/// Whether `path` is a device, a pipe or the like, which another file can't take the place of.
bool is_stream(const Path& path);
/// Throws if the file is there and can't be written.
void require_writable(const Path& path);

class File {
 public:
  enum class Standard { input, output, error };
  enum class Mode { read, append, create_new };

  File() = default;
  /// The stream stays open after the `File` has gone.
  explicit File(Standard stream);
  File(const Path& path, Mode mode);
  File(File&& other) noexcept
      : handle_(std::exchange(other.handle_, kNone)),
        is_owner_(std::exchange(other.is_owner_, false)) {}
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(is_owner_, other.is_owner_);
    return *this;
  }
  ~File();

  /// Waits for at least one byte, and returns how many it read. That is 0 only at the end.
  std::size_t read(std::span<char> buffer) const;
  /// Writing to a pipe whose reader has gone ends the process quietly.
  void write(std::string_view bytes) const;
  /// Closes the file once it is on the disk. A full disk may show only now.
  void sync_and_close();

  /// 0 unless it is a regular file.
  std::uint64_t size() const;
  bool is_terminal() const;
  /// Whether it is a terminal that takes the codes for colour and for the cursor.
  bool takes_control_codes() const;

 private:
  static constexpr std::intptr_t kNone = -1;

  std::intptr_t handle_ = kNone;
  bool is_owner_ = false;
};

}  // namespace suan::cli::platform
