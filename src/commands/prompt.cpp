// Matches a wording against a prompt, as a regular expression would, by backtracking.
//
// The words must be the same, but for case and white space. A gap takes as many numbers, or symbols
// of an equation, as let the rest match. The last match in the prompt counts, since worked examples
// come before the question. A wording has at most two gaps, so the cost stays near the length of
// the prompt.
#include "commands/prompt.hpp"

#include <algorithm>
#include <optional>

namespace suan::commands {
namespace {

constexpr std::string_view kNumbersGap = "{numbers}";
constexpr std::string_view kTargetGap = "{target}";
constexpr std::string_view kEquationGap = "{equation}";

class WordingMatcher {
 public:
  explicit WordingMatcher(std::string_view text) : text_(text) {}

  std::optional<std::string> last_match(std::string_view wording) {
    const bool starts_with_gap = wording.starts_with('{');
    std::optional<std::string> found;
    // Forwards, so that a gap at the start gets the whole list and not its last number.
    for (std::size_t at = 0; at < text_.size(); ++at) {
      if (!starts_with_gap && to_lower(text_[at]) != to_lower(wording[0])) continue;
      if (starts_with_gap && (is_space(text_[at]) || (at > 0 && is_in_word(at - 1)))) continue;
      if (!match(wording, at)) continue;
      found = std::string(puzzle_) + (target_.empty() ? "" : " = ") + std::string(target_);
      at = end_ - 1;
    }
    return found;
  }

 private:
  char at(std::size_t place) const { return place < text_.size() ? text_[place] : '\0'; }
  bool is_in_word(std::size_t place) const { return is_letter(at(place)) || is_digit(at(place)); }

  std::size_t skip(std::size_t place, std::string_view characters) const {
    return std::min(text_.find_first_not_of(characters, place), text_.size());
  }

  /// The end of a number or a card such as "-8/3", "(-2)", "'A'" or "np.int64(7)". `start` if none.
  std::size_t number_end(std::size_t start) const {
    constexpr std::string_view kNumpy = "np.int64";
    std::size_t place = start + (text_.substr(start).starts_with(kNumpy) ? kNumpy.size() : 0);
    const char closing = at(place) == '(' ? ')' : at(place) == '\'' ? '\'' : '\0';
    place += closing != '\0' ? 1 : 0;
    place += at(place) == '-' ? 1 : 0;
    if (is_one_of(at(place), "AJQK")) {
      if (is_in_word(++place)) return start;
    } else {
      if (!is_digit(at(place))) return start;
      place = skip(place, "0123456789");
      if (is_one_of(at(place), "./") && is_digit(at(place + 1)))
        place = skip(place + 1, "0123456789");
    }
    return closing == '\0' ? place : at(place) == closing ? place + 1 : start;
  }

  /// Where a hand that begins at `start` may end, shortest first.
  std::vector<std::size_t> hand_ends(std::size_t start) const {
    constexpr std::size_t kMaxHand = 1000;
    const bool has_bracket = is_one_of(at(start), "[({") && number_end(start) == start;
    std::vector<std::size_t> ends;
    for (std::size_t place = has_bracket ? skip(start + 1, " \n") : start;
         ends.size() < kMaxHand;) {
      const std::size_t end = number_end(place);
      if (end == place) break;
      ends.push_back(end);
      place = skip(end, has_bracket ? ", \n" : ", ");
      if (text_.substr(place).starts_with("and ")) place += 4;
      if (place == end) break;
    }
    if (!has_bracket || ends.empty()) return ends;
    const std::size_t closing = skip(ends.back(), " \n");
    return is_one_of(at(closing), "])}") ? std::vector{closing + 1} : std::vector<std::size_t>();
  }

  std::vector<std::size_t> ends_of(std::string_view gap, std::size_t start) const {
    if (gap == kNumbersGap) return hand_ends(start);
    if (gap == kTargetGap) {
      std::size_t end = number_end(start);
      // The reader of numbers then takes "1,000,000", and refuses "1,000" as ambiguous.
      while (end > start && at(end) == ',' && skip(end + 1, "0123456789") == end + 4) end += 4;
      return end > start ? std::vector{end} : std::vector<std::size_t>();
    }
    std::size_t end = skip(start, "0123456789IVXLCDM+-*/x= ");
    // The first letter of the next word may be a Roman numeral.
    while (end > start && (is_letter(at(end)) || at(end - 1) == ' ')) --end;
    return text_.substr(start, end - start).find('=') != std::string_view::npos
               ? std::vector{end}
               : std::vector<std::size_t>();
  }

  bool match(std::string_view wording, std::size_t place) {
    while (!wording.empty()) {
      for (const std::string_view gap : {kNumbersGap, kTargetGap, kEquationGap}) {
        if (wording[0] == '{' && wording.starts_with(gap))
          return fill(gap, wording.substr(gap.size()), skip(place, " \t\n"));
      }
      if (is_space(wording[0])) {
        place = skip(place, " \t\r\n");
      } else if (to_lower(at(place++)) != to_lower(wording[0])) {
        return false;
      }
      wording.remove_prefix(1);
    }
    end_ = place;
    return true;
  }

  bool fill(std::string_view gap, std::string_view rest, std::size_t start) {
    const std::vector<std::size_t> ends = ends_of(gap, start);
    for (auto end = ends.rbegin(); end != ends.rend(); ++end) {
      if (!match(rest, *end)) continue;
      (gap == kTargetGap ? target_ : puzzle_) = text_.substr(start, *end - start);
      return true;
    }
    return false;
  }

  std::string_view text_;
  std::string_view puzzle_;
  std::string_view target_;
  std::size_t end_ = 0;
};

/// "1, 2, and 3" as "1, 2, 3".
std::string without_and(std::string hand) {
  const std::size_t at = hand.find(" and ");
  if (at == std::string::npos) return hand;
  const bool needs_comma = hand[at - 1] != ',' && hand.find(',') < at;
  return hand.replace(at, 4, needs_comma ? "," : "");
}

}  // namespace

PromptReader::PromptReader(const Settings& settings)
    : gap_(settings.family().schema.has_hands ? kNumbersGap : kEquationGap) {
  const std::size_t max_targets = gap_ == kNumbersGap ? 1 : 0;
  for (const std::string_view given : settings.texts("prompt")) {
    const std::string& wording = wordings_.emplace_back(trimmed(to_ascii(given)));
    if (count_of(kNumbersGap, wording) + count_of(kEquationGap, wording) != 1 ||
        count_of(gap_, wording) != 1 || count_of(kTargetGap, wording) > max_targets) {
      throw Error("wording.gaps"_msg(shortened(given), gap_));
    }
  }
  for (const std::string& known : settings.family().prompts()) wordings_.push_back(to_ascii(known));
}

std::string_view PromptReader::puzzle_in(std::string_view prompt) {
  if (prompt == last_prompt_ && !puzzle_.empty()) return puzzle_;
  const std::string text = to_ascii(prompt);
  for (const std::string& wording : wordings_) {
    if (const std::optional<std::string> puzzle = WordingMatcher(text).last_match(wording)) {
      last_prompt_ = prompt;
      return puzzle_ = without_and(*puzzle);
    }
  }
  throw Error("wording.unknown"_msg(shortened(prompt), gap_));
}

}  // namespace suan::commands
