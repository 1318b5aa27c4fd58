#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/decoder.hpp"
#include "cli/platform/platform.hpp"
#include "commands/batch.hpp"

namespace suan::cli {

/// A text file in any encoding, read as UTF-8. Every member throws `Error`, naming the file.
class InputFile final : public commands::Input {
 public:
  /// "-" is standard input.
  explicit InputFile(const std::string& path, const std::optional<std::string>& encoding = {});
  /// Text that stands for a file.
  struct Text {
    std::string text;
  };
  explicit InputFile(Text given) : text_(std::move(given.text)) {}

  std::string_view read() override;
  bool has_ended() const override { return has_ended_; }

  std::string read_all(std::size_t most_bytes);

  std::uint64_t size() const override { return size_; }
  std::uint64_t bytes_read() const override { return bytes_read_; }

 private:
  [[noreturn]] void fail(const Message& reason) const;

  std::string path_;
  platform::File file_;
  std::string text_;
  std::unique_ptr<char[]> buffer_;
  Decoder decoder_;
  bool has_ended_ = false;
  std::uint64_t size_ = 0;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace suan::cli
