#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/decoder.hpp"

namespace suan::cli {

/// A text file in any encoding, read as UTF-8. Every member throws `Error`, naming the file.
class InputFile {
 public:
  /// "-" is standard input.
  explicit InputFile(const std::string& path, const std::optional<std::string>& encoding = {});
  static InputFile of_text(std::string text) { return InputFile(Text{std::move(text)}); }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Whatever has arrived, waiting only if nothing has. It lasts until the next call.
  std::string_view read();
  bool has_ended() const { return has_ended_; }

  std::string read_all(std::size_t most_bytes);

  /// 0 for a pipe or a terminal.
  std::uint64_t size() const { return size_; }
  std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  struct Text {
    std::string text;
  };
  explicit InputFile(Text given) : text_(std::move(given.text)) {}

  [[noreturn]] void fail(std::string_view reason) const;

  std::string name_;
  int descriptor_ = -1;
  std::string text_;
  std::unique_ptr<char[]> buffer_;
  Decoder decoder_;
  bool has_ended_ = false;
  std::uint64_t size_ = 0;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace suan::cli
