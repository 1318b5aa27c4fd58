#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace suan::cli {

/// Turns a stream of text into UTF-8. Bytes that the encoding lacks come out as invalid UTF-8, so
/// that their row is refused and the others are not.
class Decoder {
 public:
  /// Without a name, it tells UTF-8, UTF-16, UTF-32, GB18030 and Windows-1252 apart.
  explicit Decoder(const std::optional<std::string>& encoding = {});

  /// As much as can be decoded so far, which is every whole line. It lasts until the next call.
  /// Throws `Error` if the stream is not text.
  std::string_view decode(std::string_view bytes, bool is_last);

 private:
  /// `ascii` has seen nothing yet that tells the encodings apart.
  enum class State { start, ascii, utf8, converting };

  struct Close {
    void operator()(void* converter) const;
  };

  void read_start();
  void convert_from(const std::string& encoding);
  std::string_view convert(bool is_last);
  std::string_view release();

  State state_ = State::start;
  std::unique_ptr<void, Close> converter_;
  /// The bytes to skip when one is bad.
  std::size_t unit_ = 1;
  std::string held_;
  std::string decoded_;
};

}  // namespace suan::cli
