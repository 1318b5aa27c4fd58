#include "text/words.hpp"

#include <algorithm>
#include <numeric>

namespace suan::text {
namespace {

bool is_invalid(Character character) { return character.bytes == 1 && character.code >= 0x80; }

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t typing_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = to_lower(a[i - 1]) == b[j - 1] ? 0 : 1;
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + changed});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; !text.empty() && start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::size_t count_of(std::string_view part, std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

Message listed(std::span<const std::string_view> words, Key last_join) {
  if (words.empty()) return {};
  Message list = as_message(words.front());
  for (std::size_t i = 1; i < words.size(); ++i) {
    list = (i + 1 < words.size() ? "list.comma"_msg : last_join)(std::move(list), words[i]);
  }
  return list;
}

bool is_utf8(std::string_view text) {
  while (true) {
    text.remove_prefix(ascii_prefix(text));
    if (text.empty()) return true;
    const Character character = first_character(text);
    if (is_invalid(character)) return false;
    text.remove_prefix(character.bytes);
  }
}

std::string printable(std::string_view text, std::size_t most) {
  std::string shown;
  while (!text.empty()) {
    if (shown.size() >= most) return shown + "…";
    const Character character = first_character(text);
    if (is_space(text.front())) {
      shown += ' ';
    } else if (character.code < ' ' || (character.code >= 0x7F && character.code < 0xA0) ||
               is_invalid(character)) {
      shown += "\uFFFD";
    } else {
      shown += text.substr(0, character.bytes);
    }
    text.remove_prefix(character.bytes);
  }
  return shown;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character character = first_character(text);
    width += character.code >= 0x2E80 ? 2 : 1;
    text.remove_prefix(character.bytes);
  }
  return width;
}

std::string shortened(std::string_view text) { return printable(text, 40); }

std::string quoted(std::string_view text) { return "'" + shortened(text) + "'"; }

Message suggestion(std::string_view word, std::span<const std::string_view> known,
                   std::string_view prefix) {
  // A wrong number is no slip of the finger.
  if (std::all_of(word.begin(), word.end(), is_digit)) return {};
  word = word.substr(0, 40);
  std::string_view best;
  std::size_t least = word.size() / 3 + 2;
  for (const std::string_view candidate : known) {
    const bool is_part = word.size() >= 3 && candidate.find(word) != std::string_view::npos;
    const std::size_t distance = std::min(typing_distance(word, candidate), is_part ? 2 : least);
    if (distance < least && distance < word.size()) {
      least = distance;
      best = candidate;
    }
  }
  if (best.empty()) return {};
  return "suggestion"_msg(std::string(prefix).append(best));
}

std::string grouped(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

}  // namespace suan::text
