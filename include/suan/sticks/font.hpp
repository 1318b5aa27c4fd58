#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace suan::sticks {

/// A point in a slot, from its top left corner. A match is about 100 long.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

inline constexpr int kSlotWidth = 100;
inline constexpr int kSlotHeight = 200;

/// Somewhere in a slot that a match can lie.
struct Stick {
  /// Such as "a" or "upright".
  std::string name;
  Point head;
  Point tail;
  /// The stick that this one counts as when a symbol changes kind, as the bar of a minus is the
  /// middle of a digit. An index into `Font::sticks`, mostly its own.
  int same_as = 0;
};

/// Bit i stands for `Font::sticks()[i]`.
using StickSet = std::uint32_t;

struct FontData;

/// The sticks of every symbol. Cheap to copy, and never changed.
class Font {
 public:
  /// The font "standard".
  Font();

  /// One of `names()`. Throws `Error` on another name.
  static Font named(std::string_view name);
  /// "standard", "no-tails", "hooked-7", "no-tails-hooked-7" and "roman".
  static std::vector<std::string> names();
  /// Reads the text of a font file. Throws `Error`, which names the line.
  static Font parse(std::string_view text);

  /// The whole font in the form that `parse` reads.
  std::string to_string() const;
  /// One of `names()`, or "custom" for any other set of glyphs.
  const std::string& name() const;

  /// Whether numbers are written in the letters I, V, X, L, C, D and M.
  bool roman() const;
  /// The digits or letters, and the signs, in byte order.
  const std::string& symbols() const;
  const std::vector<Stick>& sticks() const;
  /// The index of the stick of that name.
  std::optional<int> find_stick(std::string_view name) const;
  /// Empty if the font has no such symbol.
  StickSet glyph(char symbol) const;

  bool operator==(const Font& other) const;

 private:
  friend struct FontData;
  explicit Font(std::shared_ptr<const FontData> data);

  std::shared_ptr<const FontData> data_;
};

}  // namespace suan::sticks
