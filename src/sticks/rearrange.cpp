#include "sticks/rearrange.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <queue>
#include <unordered_set>
#include <utility>

#include "sticks/board.hpp"
#include "suan/error.hpp"

namespace suan::sticks {
namespace {

using Edits = std::optional<std::vector<Edit>>;

Edits slot_by_slot(const Board& board, std::string_view row) {
  const std::string& slots = board.slots();
  if (row.size() != slots.size()) return std::nullopt;
  std::vector<Edit> edits;
  for (std::size_t slot = 0; slot < row.size(); ++slot) {
    if (row[slot] == slots[slot]) continue;
    const std::vector<Choice>& choices = board.menu(slot).choices();
    const auto found = std::find_if(choices.begin(), choices.end(),
                                    [&](const Choice& c) { return c.symbols[0] == row[slot]; });
    if (found == choices.end()) return std::nullopt;
    edits.push_back({slot, &*found});
  }
  return edits;
}

/// Dijkstra's method over (node, symbols spelt). Of two paths that touch as many matches, it
/// takes the one on which fewer symbols appear or vanish.
class CheapestPath {
 public:
  CheapestPath(const Board& board, std::string_view row) : board_(board), row_(row) {}

  Edits find() {
    queue_.emplace(0, 0);
    while (!queue_.empty()) {
      const auto [price, index] = queue_.top();
      queue_.pop();
      const Visit visit = visits_[index];
      if (!settled_.insert(std::uint64_t{visit.node} << 32 | visit.spelt).second) continue;
      if (visit.node < board_.size()) {
        expand(index, price);
      } else if (visit.spelt == row_.size()) {
        return edits_to(index);
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kMostVisits = 2'000'000;

  struct Visit {
    std::size_t node = 0;
    std::size_t spelt = 0;
    std::size_t previous = 0;
    const Choice* choice = nullptr;
  };
  using Entry = std::pair<std::uint64_t, std::size_t>;

  void expand(std::size_t index, std::uint64_t price) {
    if (visits_.size() > kMostVisits) throw Undecided("the two rows are too long to compare");
    const Visit from = visits_[index];
    const Menu& menu = board_.menu(from.node);
    const std::string_view rest = row_.substr(from.spelt);
    for (const Choice& choice : menu.choices()) {
      if (choice.length > 0 && (rest.empty() || rest[0] != choice.symbols[0])) continue;
      if (!rest.starts_with(choice.text())) continue;
      const bool reshapes = choice.length != menu.keep().length || choice.joins_pair;
      const auto matches = static_cast<std::uint64_t>(choice.cost.half_moves());
      queue_.emplace(price + (matches << 32) + (reshapes ? 1 : 0), visits_.size());
      visits_.push_back({from.node + choice.nodes, from.spelt + choice.length, index, &choice});
    }
  }

  std::vector<Edit> edits_to(std::size_t index) const {
    std::vector<Edit> edits;
    for (; index != 0; index = visits_[index].previous) {
      const Visit& visit = visits_[index];
      if (visit.choice->cost != Cost{})
        edits.push_back({visits_[visit.previous].node, visit.choice});
    }
    std::reverse(edits.begin(), edits.end());
    return edits;
  }

  const Board& board_;
  std::string_view row_;
  std::vector<Visit> visits_ = {Visit{}};
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::unordered_set<std::uint64_t> settled_;
};

Edits find_edits(const Board& board, std::string_view row) {
  if (!board.loose()) return slot_by_slot(board, row);
  return row == board.slots() ? std::vector<Edit>() : CheapestPath(board, row).find();
}

Cell cell_of(const Board& board, const Edit& edit, const FontData& font) {
  Cell cell = {.slot = board.slot_of(edit.node),
               .gap = board.gap_of(edit.node),
               .pair = edit.choice->joins_pair,
               .after = edit.choice->sticks};
  if (cell.pair) {
    ++cell.slot;
    cell.before = font.pair_glyph;
  } else if (cell.gap == 0) {
    cell.before = font.glyphs[board.slots()[cell.slot]];
  }
  cell.taken = font.without(cell.before, cell.after);
  cell.placed = font.without(cell.after, cell.before);
  return cell;
}

void add_sources(const Cell& cell, const FontData& font, std::vector<Place>& places) {
  StickSet taken = cell.taken;
  if (cell.pair) {
    font.for_each_pair_stick([&](int own, int in_pair) {
      if ((taken & only(in_pair)) != 0) places.push_back({cell.slot - 1, font.sticks[own].name});
      taken &= ~only(in_pair);
    });
  }
  for_each_bit(taken, [&](int stick) { places.push_back({cell.slot, font.sticks[stick].name}); });
}

}  // namespace

std::optional<Rearrangement> rearrange(const Board& board, std::string_view row, const Font& font) {
  const Edits edits = find_edits(board, row);
  if (!edits) return std::nullopt;
  const FontData& data = FontData::of(font);
  std::vector<Place> from;
  std::vector<Place> to;
  for (const Edit& edit : *edits) {
    const Cell cell = cell_of(board, edit, data);
    add_sources(cell, data, from);
    for_each_bit(cell.placed, [&](int stick) {
      to.push_back({cell.slot, data.sticks[stick].name, cell.gap});
    });
  }
  Rearrangement way = {static_cast<int>(from.size()), static_cast<int>(to.size()),
                       std::vector<Move>(std::max(from.size(), to.size()))};
  for (std::size_t i = 0; i < from.size(); ++i) way.moves[i].from = std::move(from[i]);
  for (std::size_t i = 0; i < to.size(); ++i) way.moves[i].to = std::move(to[i]);
  return way;
}

std::optional<Rearrangement> rearrange(std::string_view puzzle, std::string_view row,
                                       const Rules& rules) {
  return rearrange(Board(puzzle, rules), row, rules.font);
}

std::optional<std::vector<Cell>> align(std::string_view puzzle, std::string_view row,
                                       const Rules& rules) {
  const Board board(puzzle, rules);
  const Edits edits = find_edits(board, row);
  if (!edits) return std::nullopt;
  std::vector<Cell> cells;
  auto next = edits->begin();
  for (std::size_t node = 0; node < board.size();) {
    const bool edited = next != edits->end() && next->node == node;
    const Edit edit = edited ? *next++ : Edit{node, &board.menu(node).keep()};
    if (edited || board.gap_of(node) == 0) {
      cells.push_back(cell_of(board, edit, FontData::of(rules.font)));
    }
    node += edit.choice->nodes;
  }
  return cells;
}

CellStick locate(const std::vector<Cell>& cells, const Place& place, const Font& font) {
  const std::optional<int> stick = font.find_stick(place.stick);
  for (std::size_t index = 0; stick && index < cells.size(); ++index) {
    const Cell& cell = cells[index];
    if (cell.slot == place.slot && cell.gap == place.gap) return {index, *stick};
    if (!cell.pair || cell.slot != place.slot + 1 || place.gap != 0) continue;
    CellStick found = {index, *stick};
    FontData::of(font).for_each_pair_stick([&](int own, int in_pair) {
      if (own == *stick) found.stick = in_pair;
    });
    return found;
  }
  throw Error("the move names a place that is not in the picture");
}

}  // namespace suan::sticks
