#include "records/sticks/writer.hpp"

#include "records/words.hpp"

namespace suan::records {
namespace {

void write_place(JsonWriter& json, std::string_view key,
                 const std::optional<sticks::Place>& place) {
  if (!place) return json.key(key).raw("null");
  json.key(key).open('[');
  json.value(place->slot);
  json.value(place->stick);
  if (place->gap != 0) json.value(place->gap);
  json.close(']');
}

std::string describe_place(const sticks::Place& place) {
  return std::to_string(place.slot) + "." + place.stick +
         (place.gap == 0 ? "" : "." + std::to_string(place.gap));
}

}  // namespace

void write_move(Reply& reply, const sticks::Move& move) {
  JsonWriter& json = reply.record();
  if (reply.is_flat()) return json.value(describe_move(move));
  json.open('{');
  write_place(json, "from", move.from);
  write_place(json, "to", move.to);
  json.close('}');
}

void write_moves(Reply& reply, std::string_view key, const std::vector<sticks::Move>& moves) {
  reply.record().key(key).list(moves, [&](const sticks::Move& move) { write_move(reply, move); });
}

std::string describe_move(const sticks::Move& move) {
  if (move.from && move.to) return describe_place(*move.from) + " -> " + describe_place(*move.to);
  if (move.from) return "remove " + describe_place(*move.from);
  return move.to ? "add " + describe_place(*move.to) : "";
}

std::string describe_change(const Reply& reply, sticks::Action action, int matches) {
  constexpr notation::Phrase kActions[] = {
      {"moving", "移动"}, {"adding", "添加"}, {"removing", "拿走"}};
  const notation::Phrase& verb = kActions[static_cast<int>(action)];
  return reply.say(matches == 1 ? "{0} {1} match" : "{0} {1} matches", "{0} {1} 根火柴",
                   {reply.say(verb.english, verb.chinese), std::to_string(matches)});
}

void describe_solution(Reply& reply, const sticks::Solution& solution) {
  std::vector<std::string> moves;
  moves.reserve(solution.moves.size());
  for (const sticks::Move& move : solution.moves) moves.push_back(describe_move(move));
  reply.buffer() += reply.inked(Ink::bold, solution.equation);
  if (!solution.turned.empty())
    reply.buffer() += reply.say(", upside down {0}", "，倒过来是 {0}", {solution.turned});
  reply.line(moves.empty() ? "" : "   " + joined(moves, "; "));
}

void label_if_brief(Reply& reply, std::string_view equation) {
  if (reply.manner().brief) reply.buffer().append(equation) += ": ";
}

}  // namespace suan::records
