#include "text/ascii.hpp"

#include <array>
#include <cstdint>
#include <cstring>

namespace suan::text {
namespace {

constexpr char kEscape = '\x1B';

struct LookAlikes {
  std::u32string_view characters;
  std::string_view ascii;
};

constexpr std::array<LookAlikes, 17> kLookAlikes = {{
    {U"×·⋅∙∗✕✖⨯⨉﹡", "*"},
    {U"÷∕⁄➗", "/"},
    {U"−–—‐‑‒﹣➖", "-"},
    {U"﹢➕", "+"},
    {U"﹦═", "="},
    {U"﹙❨", "("},
    {U"﹚❩", ")"},
    {U"【〔〖", "["},
    {U"】〕〗", "]"},
    {U"、﹐", ","},
    // Not a bare ".", which between digits would be a decimal point.
    {U"。｡", ". "},
    {U"“”「」", "\""},
    {U"‘’", "'"},
    {U"→⇒⟶⟹➔➡", "->"},
    {U"\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F"
     U"\u3000",
     " "},
    {U"\u0085\u2028\u2029", "\n"},
    {U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF", ""},
}};

void append_mapped(std::string& out, char32_t code, std::string_view original) {
  constexpr char32_t kFullWidthOffset = U'！' - U'!';
  if (code >= U'！' && code <= U'～') {
    out += static_cast<char>(code - kFullWidthOffset);
    return;
  }
  const bool is_chinese = code >= 0x3400 && code <= 0x9FFF;
  if (!is_chinese) {
    for (const LookAlikes& group : kLookAlikes) {
      if (group.characters.find(code) == std::u32string_view::npos) continue;
      out += group.ascii;
      return;
    }
  }
  out += original;
}

/// A log that was copied from a terminal has codes such as ESC [1;32m, whose digits are no numbers.
void drop_colour_codes(std::string& text) {
  std::size_t kept = text.find(kEscape);
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    if (text[at] == kEscape && text[at + 1] == '[') {
      const std::size_t end = text.find_first_not_of("0123456789;", at + 2);
      if (end != std::string::npos && text[end] == 'm') {
        at = end;
        continue;
      }
    }
    text[kept++] = text[at];
  }
  text.resize(kept);
}

}  // namespace

std::size_t ascii_prefix(std::string_view text) {
  std::size_t size = 0;
  const auto pass_blocks = [&](auto block) {
    for (; size + sizeof block <= text.size(); size += sizeof block) {
      std::memcpy(block.data(), text.data() + size, sizeof block);
      std::uint64_t seen = 0;
#pragma GCC unroll 8
      for (const std::uint64_t word : block) seen |= word;
      if ((seen & 0x8080808080808080) != 0) return;
    }
  };
  pass_blocks(std::array<std::uint64_t, 8>{});
  pass_blocks(std::array<std::uint64_t, 1>{});
  while (size < text.size() && static_cast<unsigned char>(text[size]) < 0x80) ++size;
  return size;
}

Character first_character(std::string_view text) {
  constexpr Character kInvalid = {0xFFFD, 1};
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return kInvalid;
  char32_t code = lead & (0x7FU >> bytes);
  for (const char c : text.substr(1, bytes - 1)) {
    if ((c & 0xC0) != 0x80) return kInvalid;
    code = code << 6 | (c & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeast = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kLeast[bytes] || code > 0x10FFFF || is_surrogate) return kInvalid;
  return {code, bytes};
}

std::string to_ascii(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  while (!text.empty()) {
    const std::size_t plain = ascii_prefix(text);
    const auto [code, bytes] = plain > 0 ? Character{0, plain} : first_character(text);
    if (plain > 0 || bytes == 1) {
      out += text.substr(0, bytes);
    } else {
      append_mapped(out, code, text.substr(0, bytes));
    }
    text.remove_prefix(bytes);
  }
  drop_colour_codes(out);
  return out;
}

bool needs_mapping(std::string_view text) {
  return !is_ascii(text) || text.find(kEscape) != std::string_view::npos;
}

}  // namespace suan::text
