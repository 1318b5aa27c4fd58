// The ASCII meaning of the characters that people type or paste in place of digits and signs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace suan::text {

/// Maps full-width forms, × ÷ − and their look-alikes, and odd spaces to ASCII, and drops
/// invisible characters and a terminal's colour codes. All else stays as it is, invalid UTF-8 too:
/// "2²" is not "22".
std::string to_ascii(std::string_view text);
/// False only if `to_ascii` would change nothing.
bool needs_mapping(std::string_view text);

/// How many bytes at the start of `text` are ASCII.
std::size_t ascii_prefix(std::string_view text);
inline bool is_ascii(std::string_view text) { return ascii_prefix(text) == text.size(); }

struct Character {
  /// U+FFFD for a byte that starts no valid character.
  char32_t code;
  std::size_t bytes;
};

/// The first character of UTF-8 `text`, which must not be empty.
Character first_character(std::string_view text);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

constexpr bool is_one_of(char c, std::string_view characters) {
  for (const char other : characters) {
    if (c == other) return true;
  }
  return false;
}

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

/// Whether `text` starts with the lower-case `prefix`, in either case.
constexpr bool starts_with_any_case(std::string_view text, std::string_view prefix) {
  if (text.size() < prefix.size()) return false;
  for (std::size_t i = 0; i < prefix.size(); ++i) {
    if (to_lower(text[i]) != prefix[i]) return false;
  }
  return true;
}

}  // namespace suan::text
