#include "sticks/check/wording.hpp"

#include <algorithm>
#include <array>

#include "sticks/model/board.hpp"
#include "sticks/model/equation.hpp"
#include "sticks/model/places.hpp"
#include "text/verdict.hpp"

namespace suan::sticks {
namespace {

struct StickName {
  std::string_view stick;
  text::Key source;
  text::Key destination;
};

constexpr auto kStickNames = std::to_array<StickName>({
    {"a", "from.a"_msg, "to.a"_msg},
    {"b", "from.b"_msg, "to.b"_msg},
    {"c", "from.c"_msg, "to.c"_msg},
    {"d", "from.d"_msg, "to.d"_msg},
    {"e", "from.e"_msg, "to.e"_msg},
    {"f", "from.f"_msg, "to.f"_msg},
    {"g", "from.g"_msg, "to.g"_msg},
    {"bar", "from.bar"_msg, "to.bar"_msg},
    {"bar2", "from.bar2"_msg, "to.bar2"_msg},
    {"upright", "from.upright"_msg, "to.upright"_msg},
    {"slash", "from.slash"_msg, "to.slash"_msg},
    {"backslash", "from.backslash"_msg, "to.backslash"_msg},
    {"stem", "from.stem"_msg, "to.stem"_msg},
    {"stem2", "from.stem2"_msg, "to.stem2"_msg},
    {"left", "from.left"_msg, "to.left"_msg},
    {"right", "from.right"_msg, "to.right"_msg},
    {"cross", "from.cross"_msg, "to.cross"_msg},
    {"foot", "from.foot"_msg, "to.foot"_msg},
    {"upper", "from.upper"_msg, "to.upper"_msg},
    {"lower", "from.lower"_msg, "to.lower"_msg},
    {"top", "from.a"_msg, "to.a"_msg},
});

/// For a stick that only a custom font has.
constexpr StickName kOtherStick = {"", "from.other"_msg, "to.other"_msg};

Message name_place(const Message& holder, const Place& place, text::Key StickName::*end) {
  const auto found = std::find_if(kStickNames.begin(), kStickNames.end(),
                                  [&](const StickName& name) { return name.stick == place.stick; });
  return ((found == kStickNames.end() ? kOtherStick : *found).*end)(holder,
                                                                    text::excerpt(place.stick));
}

Message name_holder(std::string_view puzzle, const Place& place) {
  const Message symbol = name_symbol(puzzle, place.slot, place.gap);
  return place.gap == 0 ? symbol : "symbol.new"_msg(symbol);
}

/// What `shape` reads as where `was` stood, which is 0 for a gap.
char read_shape(StickSet shape, char was, const Rules& rules) {
  if (shape == 0) return 0;
  const FontData& font = FontData::of(rules.font);
  char other_kind = kUnreadable;
  for (const char symbol : font.symbols) {
    if (font.shapes[symbol] != shape) continue;
    if (is_sign(symbol) == is_sign(was)) return symbol;
    if (rules.free) other_kind = symbol;
  }
  return other_kind;
}

text::Key verb_of(Action action) {
  constexpr std::array kVerbs = {"task.move"_msg, "task.add"_msg, "task.remove"_msg};
  return kVerbs[static_cast<std::size_t>(action)];
}

}  // namespace

Message name_source(std::string_view puzzle, const Place& place) {
  return name_place(name_holder(puzzle, place), place, &StickName::source);
}

Message name_destination(std::string_view puzzle, const Place& place) {
  return name_place(name_holder(puzzle, place), place, &StickName::destination);
}

Message move_in_words(std::string_view puzzle, const Move& move) {
  const Message from = move.from ? name_source(puzzle, *move.from) : Message();
  const Message to = move.to ? name_destination(puzzle, *move.to) : Message();
  if (!move.from) return "match.add"_msg(to);
  return move.to ? "match.move"_msg(from, to) : "match.remove"_msg(from);
}

Message name_symbol(std::string_view puzzle, std::size_t slot, int gap) {
  if (slot >= puzzle.size()) return "symbol.last_gap"_msg;
  if (gap != 0) return "symbol.gap"_msg(name_symbol(puzzle, slot));
  constexpr std::string_view kSigns = "+-=*/";
  constexpr std::array kNames = {"symbol.plus"_msg,  "symbol.minus"_msg, "symbol.equals"_msg,
                                 "symbol.times"_msg, "symbol.over"_msg,  "symbol.digit"_msg};
  constexpr std::array kOrdinals = {"symbol.first"_msg, "symbol.second"_msg, "symbol.third"_msg,
                                    "symbol.fourth"_msg, "symbol.numbered"_msg};
  const char symbol = puzzle[slot];
  const Message name = kNames[std::min(kSigns.find(symbol), kSigns.size())](symbol);
  if (puzzle.find(symbol) == puzzle.rfind(symbol)) return "symbol.only"_msg(name);
  const auto earlier =
      static_cast<std::size_t>(std::count(puzzle.begin(), puzzle.begin() + slot, symbol));
  return kOrdinals[std::min(earlier, kOrdinals.size() - 1)](name, slot + 1);
}

ShownSymbols::Spot ShownSymbols::spot_of(std::size_t slot, int gap) {
  return {slot, gap == 0 ? kGapRoom + 1 : gap};
}

ShownSymbols::ShownSymbols(const Position& position) : puzzle_(position.equation()) {
  const Rules& rules = position.rules();
  std::map<Spot, StickSet> flipped;
  for (const Move& move : position.net_moves()) {
    for (const std::optional<Place>* end : {&move.from, &move.to}) {
      if (!*end) continue;
      const auto [slot, gap, stick] = key_of(**end, rules.font);
      flipped[spot_of(slot, gap)] |= only(stick);
    }
  }
  std::size_t copied = 0;
  for (const auto& [spot, sticks] : flipped) {
    const std::size_t slot = spot.first;
    const char was = spot == spot_of(slot, 0) ? puzzle_[slot] : '\0';
    const char symbol = read_shape(FontData::of(rules.font).shapes[was] ^ sticks, was, rules);
    changed_[spot] = symbol;
    row_ += puzzle_.substr(copied, slot - copied);
    if (symbol != 0) row_ += symbol;
    copied = slot + (was != 0 ? 1 : 0);
  }
  row_ += puzzle_.substr(copied);
}

std::optional<std::size_t> ShownSymbols::find(std::size_t slot, int gap) const {
  const Spot spot = spot_of(slot, gap);
  const auto own = changed_.lower_bound(spot);
  const bool has_changed = own != changed_.end() && own->first == spot;
  if (has_changed ? own->second == 0 || own->second == kUnreadable
                  : gap != 0 || slot >= puzzle_.size())
    return std::nullopt;
  std::size_t index = slot;
  for (auto earlier = changed_.begin(); earlier != own; ++earlier) {
    if (earlier->second != 0) ++index;
    if (earlier->first == spot_of(earlier->first.first, 0)) --index;
  }
  return index;
}

Message ShownSymbols::name_symbol(std::size_t slot, int gap) const {
  if (const auto index = find(slot, gap)) return sticks::name_symbol(row_, *index);
  if (gap == 0) return "symbol.former"_msg(sticks::name_symbol(puzzle_, slot));
  // The gap is named by what comes next, which may itself be new.
  for (int later = gap + 1; later <= kGapRoom; ++later) {
    if (find(slot, later)) return "symbol.gap"_msg(name_symbol(slot, later));
  }
  if (slot >= puzzle_.size()) return "symbol.last_gap"_msg;
  return "symbol.gap"_msg(name_symbol(slot, 0));
}

Message ShownSymbols::name_holder(const Place& place) const {
  const Message symbol = name_symbol(place.slot, place.gap);
  return place.gap == 0 || find(place.slot, place.gap) ? symbol : "symbol.new"_msg(symbol);
}

Message ShownSymbols::name_source(const Place& place) const {
  return name_place(name_holder(place), place, &StickName::source);
}

Message ShownSymbols::name_destination(const Place& place) const {
  return name_place(name_holder(place), place, &StickName::destination);
}

std::string name_matches(Language language, std::size_t count) {
  return say(language, count == 1 ? "task.one_match"_msg : "task.matches"_msg,
             {text::in_words(language, count)});
}

std::string name_change(Language language, Action action, std::optional<std::size_t> count) {
  const text::Key verb = verb_of(action);
  if (count) return say(language, verb, {name_matches(language, *count)});
  return "task.only"_msg(verb("task.any_matches"_msg)).in(language);
}

std::string name_range(Language language, const Change& change) {
  const auto least = static_cast<std::size_t>(change.matches.value_or(0));
  const auto most = static_cast<std::size_t>(change.most_matches.value_or(0));
  const std::string last = name_matches(language, most);
  const text::Key span = most == least + 1 ? "task.either"_msg : "task.span"_msg;
  const Message amount =
      least == 0 ? "task.at_most"_msg(last) : span(text::in_words(language, least), last);
  return verb_of(change.action)(amount).in(language);
}

}  // namespace suan::sticks
