#include "io/json_writer.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

#include "core/digits.hpp"
#include "io/json_string.hpp"
#include "text/ascii.hpp"

namespace suan::io {
namespace {

/// The length of the well-formed string that `json` starts with.
std::size_t string_size(std::string_view json) {
  std::size_t at = 1;
  while (json[at += plain_json_prefix(json.substr(at))] != '"') at += 2;
  return at + 1;
}

/// Copies `text` in words, of which the last may overlap, and shows `see` each of them. Most texts
/// are so short that a call of `memcpy` would cost more.
template <class See>
[[gnu::always_inline]] inline void copy_by_words(std::string_view text, char* out, See see) {
  const char* const in = text.data();
  const std::size_t size = text.size();
  const auto copy = [&](auto word, std::size_t at) __attribute__((always_inline)) {
    std::memcpy(&word, in + at, sizeof word);
    std::memcpy(out + at, &word, sizeof word);
    return std::uint64_t{word};
  };
  if (size - 4 <= 4) {
    see(copy(std::uint32_t{}, 0) << 32 | copy(std::uint32_t{}, size - 4));
  } else if (size > 8) {
    for (std::size_t at = 0; at < size - 8; at += 8) see(copy(std::uint64_t{}, at));
    see(copy(std::uint64_t{}, size - 8));
  } else {
    for (std::size_t at = 0; at < size; ++at) see(copy(std::uint8_t{}, at) * kEachByte);
  }
}

[[gnu::always_inline]] inline char* copy_text(std::string_view text, char* out) {
  copy_by_words(text, out, [](std::uint64_t) {});
  return out + text.size();
}

/// In quotes. Returns null if it needs an escape.
[[gnu::always_inline]] inline char* copy_plain_string(std::string_view text, char* out) {
  std::uint64_t escaped = 0;
  *out++ = '"';
  copy_by_words(text, out, [&](std::uint64_t word) { escaped |= escaped_bytes(word); });
  out[text.size()] = '"';
  return escaped == 0 ? out + text.size() + 1 : nullptr;
}

/// It may write past the end that it returns.
char* write_short(const Number& value, char* out) {
  const std::string_view digits = short_digits(value);
  std::memcpy(out, digits.data(), kShortBytes);
  return out + digits.size();
}

}  // namespace

/// Whether `begin_short_value` may be called for so many bytes and their marks. The other ways of
/// writing make room, so the usual ones call nothing.
[[gnu::always_inline]] inline bool JsonWriter::has_room(std::size_t size) const {
  return gathered_ + size + 8 <= kMaxGathered;
}

[[gnu::always_inline]] inline char* JsonWriter::begin_short_value() {
  char* const out = pieces_.data() + gathered_;
  const bool has_comma = needs_comma_;
  *out = ',';
  return out + (has_comma ? 1 : 0);
}

[[gnu::always_inline]] inline void JsonWriter::end_short_value(const char* end) {
  gathered_ = static_cast<std::size_t>(end - pieces_.data());
  needs_comma_ = true;
  if (depth_ == 0) flush();
}

inline void JsonWriter::put(char c) {
  if (gathered_ == kMaxGathered) flush();
  pieces_[gathered_++] = c;
}

inline void JsonWriter::put(std::string_view piece) {
  if (piece.size() > kMaxGathered - gathered_) {
    flush();
    out_ += piece;
  } else if (!piece.empty()) {
    std::memcpy(pieces_.data() + gathered_, piece.data(), piece.size());
    gathered_ += piece.size();
  }
}

inline void JsonWriter::begin_value() {
  if (std::exchange(needs_comma_, true)) put(',');
}

inline void JsonWriter::end_value() {
  if (depth_ == 0) flush();
}

[[gnu::noinline]] void JsonWriter::flush() {
  out_.append(pieces_.data(), std::exchange(gathered_, 0));
}

void JsonWriter::open_record() {
  gathered_ = 0;
  depth_ = 0;
  needs_comma_ = false;
  open('{');
}

void JsonWriter::end_record() {
  put('}');
  put('\n');
  depth_ = 0;
  needs_comma_ = true;
  flush();
}

void JsonWriter::open(char bracket) {
  begin_value();
  put(bracket);
  ++depth_;
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  put(bracket);
  --depth_;
  needs_comma_ = true;
  end_value();
}

void JsonWriter::put_key(std::string_view name, bool is_plain) {
  if (!has_room(name.size())) return put_other_key(name);
  char* out = begin_short_value();
  if (is_plain) {
    *out = '"';
    out = copy_text(name, out + 1);
    *out++ = '"';
  } else if ((out = copy_plain_string(name, out)) == nullptr) {
    return put_other_key(name);
  }
  *out++ = ':';
  gathered_ = static_cast<std::size_t>(out - pieces_.data());
  needs_comma_ = false;
}

[[gnu::noinline]] void JsonWriter::put_other_key(std::string_view name) {
  other_text(name);
  put(':');
  needs_comma_ = false;
}

void JsonWriter::raw(std::string_view literal) {
  has_room(literal.size()) ? end_short_value(copy_text(literal, begin_short_value()))
                           : other_raw(literal);
}

[[gnu::noinline]] void JsonWriter::other_raw(std::string_view literal) {
  begin_value();
  put(literal);
  end_value();
}

void JsonWriter::text(std::string_view value) {
  const char* const end =
      has_room(value.size()) ? copy_plain_string(value, begin_short_value()) : nullptr;
  end != nullptr ? end_short_value(end) : other_text(value);
}

[[gnu::noinline]] void JsonWriter::other_text(std::string_view value) {
  begin_value();
  put('"');
  for (std::size_t plain = 0; (plain = plain_json_prefix(value)) < value.size();) {
    put(value.substr(0, plain));
    put_escape(value[plain]);
    value.remove_prefix(plain + 1);
  }
  put(value);
  put('"');
  end_value();
}

void JsonWriter::put_escape(char c) {
  constexpr std::string_view kSpecial = "\"\\\n\r\t";
  constexpr std::string_view kLetters = "\"\\nrt";
  constexpr std::string_view kHex = "0123456789abcdef";
  put('\\');
  if (const std::size_t known = kSpecial.find(c); known != std::string_view::npos)
    return put(kLetters[known]);
  put("u00");
  put(kHex[c >> 4]);
  put(kHex[c & 15]);
}

[[gnu::flatten]] void JsonWriter::number(const Number& value) {
  is_short(value) && has_room(4) ? end_short_value(write_short(value, begin_short_value()))
                                 : other_number(value);
}

[[gnu::flatten]] void JsonWriter::numbers(const std::vector<Number>& values) {
  if (values.empty() || !has_room(4 * values.size()) ||
      !std::all_of(values.begin(), values.end(), [](const Number& x) { return is_short(x); })) {
    return RecordSink::numbers(values);
  }
  char* out = begin_short_value();
  *out = '[';
  for (const Number& value : values) *(out = write_short(value, out + 1)) = ',';
  *out = ']';
  end_short_value(out + 1);
}

[[gnu::noinline]] void JsonWriter::other_number(const Number& value) {
  constexpr std::int64_t kExactInDouble = std::int64_t{1} << 53;
  const std::optional<std::int64_t> small = value.to_int64();
  if (!small || *small > kExactInDouble || *small < -kExactInDouble) return text(value.to_string());
  std::array<char, 20> digits = {};
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), *small).ptr;
  raw({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

void JsonWriter::json(std::string_view source) {
  const char last = source.empty() ? ' ' : source.back();
  // A string, a finite number, true and false are standard as they are.
  const bool is_standard = last == '"' || last == 'e' || text::is_digit(last);
  is_standard && !text::is_space(source.front()) ? raw(source) : other_json(source);
}

[[gnu::noinline]] void JsonWriter::other_json(std::string_view source) {
  begin_value();
  while (!source.empty()) {
    const char c = source.front();
    std::size_t size = 1;
    if (c == '"') {
      size = string_size(source);
      put(source.substr(0, size));
    } else if (c == 'N' || c == 'I' || source.starts_with("-I")) {
      // Python writes NaN, Infinity and -Infinity.
      size = c == 'N' ? 3 : c == 'I' ? 8 : 9;
      put("null");
    } else if (c == ',') {
      const char next = text::trimmed(source.substr(1)).front();
      if (next != ']' && next != '}') put(c);
    } else if (!text::is_space(c)) {
      put(c);
    }
    source.remove_prefix(size);
  }
  end_value();
}

}  // namespace suan::io
