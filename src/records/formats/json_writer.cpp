#include "records/formats/json_writer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "records/words.hpp"

namespace suan::records {
namespace {

void append_escape(std::string& out, char c) {
  constexpr std::string_view kEscaped = "\"\\\n\r\t";
  constexpr std::string_view kLetters = "\"\\nrt";
  constexpr std::string_view kHex = "0123456789abcdef";
  out += '\\';
  if (const std::size_t known = kEscaped.find(c); known != std::string_view::npos) {
    out += kLetters[known];
  } else {
    out += "u00";
    out += kHex[c >> 4];
    out += kHex[c & 15];
  }
}

/// The length of the well-formed string that `json` starts with.
std::size_t string_size(std::string_view json) {
  std::size_t at = 1;
  while (json[at += plain_json_prefix(json.substr(at))] != '"') at += 2;
  return at + 1;
}

/// Copies a value that `JsonMembers` has read, on one line and in standard JSON.
void append_compact(std::string& out, std::string_view json) {
  while (!json.empty()) {
    const char c = json.front();
    std::size_t size = 1;
    if (c == '"') {
      size = string_size(json);
      out += json.substr(0, size);
    } else if (c == 'N' || c == 'I' || json.starts_with("-I")) {
      size = c == 'N' ? 3 : c == 'I' ? 8 : 9;
      out += "null";
    } else if (!is_space(c)) {
      if ((c == ']' || c == '}') && out.back() == ',') out.pop_back();
      out += c;
    }
    json.remove_prefix(size);
  }
}

}  // namespace

std::size_t plain_json_prefix(std::string_view text) {
  std::size_t at = 0;
  if constexpr (std::endian::native == std::endian::little) {
    // Eight bytes at a time: subtracting borrows into the top bit of each byte that is too small.
    constexpr std::uint64_t kEach = 0x0101'0101'0101'0101;
    for (std::uint64_t word = 0; at + 8 <= text.size(); at += 8) {
      std::memcpy(&word, text.data() + at, 8);
      const std::uint64_t small =
          (word - kEach * ' ') | ((word ^ kEach * '"') - kEach) | ((word ^ kEach * '\\') - kEach);
      const std::uint64_t found = small & ~word & kEach * 0x80;
      if (found != 0) return at + static_cast<std::size_t>(std::countr_zero(found)) / 8;
    }
  }
  const auto is_plain = [](unsigned char c) { return c >= ' ' && c != '"' && c != '\\'; };
  while (at < text.size() && is_plain(text[at])) ++at;
  return at;
}

void JsonWriter::value(std::string_view text) {
  separate();
  out_ += '"';
  for (std::size_t plain = 0; (plain = plain_json_prefix(text)) < text.size();) {
    out_ += text.substr(0, plain);
    append_escape(out_, text[plain]);
    text.remove_prefix(plain + 1);
  }
  out_ += text;
  out_ += '"';
}

void JsonWriter::value(const Number& number) {
  constexpr std::int64_t kExactInDouble = std::int64_t{1} << 53;
  const std::optional<std::int64_t> small = number.to_int64();
  if (!small || *small > kExactInDouble || *small < -kExactInDouble) {
    value(number.to_string());
    return;
  }
  separate();
  char digits[20];
  const char* end = std::to_chars(std::begin(digits), std::end(digits), *small).ptr;
  for (const char* digit = digits; digit != end; ++digit) out_ += *digit;
}

void JsonWriter::pass_through(const Field& field) {
  if (std::find(names_.begin(), names_.end(), field.name) != names_.end()) return;
  value(field.name);
  out_ += ':';
  needs_comma_ = false;
  if (field.json.empty()) {
    value(field.text);
  } else if (field.kind == Field::Kind::text) {
    raw(field.json);
  } else {
    separate();
    append_compact(out_, field.json);
  }
}

}  // namespace suan::records
