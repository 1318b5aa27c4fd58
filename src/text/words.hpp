// Small helpers for the text of requests and of messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/ascii.hpp"
#include "text/catalogue/catalogue.hpp"

namespace suan::text {

/// The parts of `text` between `separator`s. None if it is empty.
std::vector<std::string_view> split(std::string_view text, char separator);

template <class Parts>
std::string joined(const Parts& parts, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& part : parts) {
    text.append(before).append(part);
    before = separator;
  }
  return text;
}

std::size_t count_of(std::string_view part, std::string_view text);

/// "a, b or c" with "list.or", and "a, b and c" with "list.and".
Message listed(std::span<const std::string_view> words, Key last_join);

bool is_utf8(std::string_view text);

/// `text` on one line, with nothing in it that a terminal would obey, cut short after `most` bytes.
std::string printable(std::string_view text, std::size_t most = std::string_view::npos);

/// The columns that `text` takes in a terminal, where a Chinese character takes two.
std::size_t display_width(std::string_view text);

/// The start of a user's text, for a message.
std::string shortened(std::string_view text);
/// The same in quotes.
std::string quoted(std::string_view text);

/// "; did you mean 'countdown'?" if one of `known` is close to `word`, and otherwise empty.
Message suggestion(std::string_view word, std::span<const std::string_view> known,
                   std::string_view prefix = "");

/// Digits in threes: "1,362".
std::string grouped(std::string digits);
inline std::string grouped(std::uint64_t count) { return grouped(std::to_string(count)); }

}  // namespace suan::text
