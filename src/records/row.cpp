#include "records/row.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "records/words.hpp"
#include "suan/error.hpp"

namespace suan::records {
namespace {

struct Alias {
  std::string_view name;
  Role role;
};

// In each list, an earlier name outranks a later one.
constexpr Alias kNumbersNames[] = {
    {"numbers", Role::puzzle},     {"target", Role::target}, {"nums", Role::puzzle},
    {"hand", Role::puzzle},        {"cards", Role::puzzle},  {"数字", Role::puzzle},
    {"牌", Role::puzzle},          {"steps", Role::steps},   {"步骤", Role::steps},
    {"targets", Role::target},     {"goal", Role::target},   {"targetnumber", Role::target},
    {"targetvalue", Role::target}, {"目标", Role::target},   {"目标数", Role::target},
    {"目标值", Role::target}};
constexpr Alias kSticksNames[] = {{"equation", Role::puzzle},  {"problem", Role::puzzle},
                                  {"equations", Role::puzzle}, {"等式", Role::puzzle},
                                  {"算式", Role::puzzle},      {"number", Role::puzzle},
                                  {"steps", Role::steps},      {"步骤", Role::steps}};
constexpr Alias kSharedNames[] = {{"answer", Role::answer},  {"id", Role::id},
                                  {"puzzles", Role::puzzle}, {"puzzle", Role::puzzle},
                                  {"题目", Role::puzzle},    {"答案", Role::answer}};

constexpr std::size_t kLongestName = 48;

Meaning look_up(std::string_view name, Family family) {
  std::uint8_t rank = 0;
  using Names = std::span<const Alias>;
  const Names own = family == Family::numbers ? Names(kNumbersNames) : Names(kSticksNames);
  for (const Names names : {own, Names(kSharedNames)}) {
    for (const Alias& alias : names) {
      if (alias.name == name) return {alias.role, rank};
      ++rank;
    }
  }
  return {};
}

/// In lower case, without spaces, joining marks or a remark in brackets: "Target (exact):".
std::string simplified(std::string_view name) {
  std::string simple;
  for (const char c : notation::to_ascii(name)) {
    if (c == '(') break;
    if (!is_space(c) && c != '_' && c != '-' && c != ':') simple += notation::to_lower(c);
  }
  return simple;
}

/// "n1", "card2", "b" or "third".
bool names_one_card(std::string_view name) {
  constexpr std::string_view kStems[] = {"n", "num", "number", "nums", "numbers", "card",
                                         "c", "x",   "tile",   "数",   "数字",    "牌"};
  constexpr std::string_view kOrdinals[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
  if (name.size() == 1) return name[0] >= 'a' && name[0] <= 'j';
  const std::size_t stem_size = name.find_last_not_of("0123456789") + 1;
  const std::string_view stem = name.substr(0, stem_size);
  if (stem_size < name.size()) return std::count(std::begin(kStems), std::end(kStems), stem) > 0;
  return std::any_of(std::begin(kOrdinals), std::end(kOrdinals), [&](std::string_view ordinal) {
    if (!name.starts_with(ordinal)) return false;
    const std::string_view rest = name.substr(ordinal.size());
    return rest.empty() || rest == "number" || rest == "card";
  });
}

}  // namespace

Meaning meaning_of(std::string_view name, Family family) {
  if (const Meaning exact = look_up(name, family); exact.role != Role::none) return exact;
  if (name.size() > kLongestName) return {};
  const std::string simple = simplified(name);
  if (family == Family::numbers && names_one_card(simple)) return {Role::card};
  return simple == name ? Meaning{} : look_up(simple, family);
}

bool Field::is_blank() const { return kind == Kind::null || trimmed(text).empty(); }

Field* Row::find(Role role) {
  Field* best = nullptr;
  for (Field& field : fields_) {
    if (field.meaning.role != role) continue;
    if (best != nullptr && field.meaning.rank == best->meaning.rank) {
      throw Error("the row has " + quoted(field.name) + " twice");
    }
    if (best == nullptr || field.meaning.rank < best->meaning.rank) best = &field;
  }
  return best;
}

}  // namespace suan::records
