// Any bytes as a file in some encoding. Plain ASCII lines must come out as they went in.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "cli/decoder.hpp"
#include "suan/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
  const std::size_t piece = data[0] + std::size_t{1};
  suan::cli::Decoder decoder;
  std::string text;
  try {
    for (std::size_t at = 0; at < bytes.size(); at += piece)
      text += decoder.decode(bytes.substr(at, piece), false);
    text += decoder.decode({}, true);
  } catch (const suan::Error&) {
    return 0;
  }
  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  if (std::all_of(bytes.begin(), bytes.end(), is_plain) && text != bytes) std::abort();
  return 0;
}
