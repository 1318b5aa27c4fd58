#include "notation/reply.hpp"

#include <algorithm>
#include <array>

#include "notation/ascii.hpp"

namespace suan::notation {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// `word` is in lower case.
std::size_t find_last(std::string_view text, std::string_view word) {
  if (text.size() < word.size()) return kNowhere;
  for (std::size_t at = text.size() - word.size() + 1; at-- > 0;) {
    if (to_lower(text[at]) == word.front() && starts_with_any_case(text.substr(at), word))
      return at;
  }
  return kNowhere;
}

bool ends_with_any(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return text.size() >= word.size() &&
           starts_with_any_case(text.substr(text.size() - word.size()), word);
  });
}

std::string_view body_of(std::string_view text) {
  if (text.find('<') == kNowhere) return text;
  constexpr std::string_view kOpen = "<answer>";
  constexpr std::string_view kEndOfThought = "</think>";
  // With no closing tag, the reply was stopped at it, and the answer runs to the end.
  const std::string_view up_to_close = text.substr(0, find_last(text, "</answer>"));
  const std::size_t open = find_last(up_to_close, kOpen);
  const std::size_t thought = find_last(text, kEndOfThought);
  const bool is_closed = up_to_close.size() < text.size();
  if (open != kNowhere && (is_closed || thought == kNowhere || open > thought)) {
    return up_to_close.substr(open + kOpen.size());
  }
  if (thought != kNowhere) text.remove_prefix(thought + kEndOfThought.size());
  return text.substr(0, find_last(text, "<think>"));
}

/// The text after the label that `text` starts with, if it starts with one.
std::optional<std::string_view> after_label(std::string_view text) {
  const auto skip = [&](std::string_view word) {
    const bool found = starts_with_any_case(text, word);
    if (found) text.remove_prefix(word.size());
    return found;
  };
  const auto skip_all = [&](std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
  };
  if (!skip("answer") && !skip("答案") && !skip("答")) return std::nullopt;
  skip_all("*_\"'} ");
  const bool has_verb = skip("is") || skip("是") || skip("为");
  if (has_verb && !text.empty() && is_letter(text.front())) return std::nullopt;
  if (has_verb) skip_all(" ");
  if (!skip(":") && !skip("=") && !has_verb) return std::nullopt;
  // The end of emphasis, as in "*Answer:* 4*6".
  const std::size_t emphasis = text.find_first_not_of("*_");
  if (emphasis == kNowhere || is_space(text[emphasis])) skip_all("*_");
  skip_all("} ");
  return text;
}

/// The first line of `text`, with the lines that carry its sum on.
std::string_view first_line(std::string_view text) {
  std::size_t end = text.find('\n');
  while (end != kNowhere) {
    const std::size_t next = text.find_first_not_of(" \t\r\n&", end);
    if (next == kNowhere || (text[next] != '=' && text[next] != '+')) break;
    end = text.find('\n', next);
  }
  return text.substr(0, end);
}

bool mark_label(Reply& reply) {
  const std::string_view body = reply.body;
  for (std::size_t at = body.size(); at-- > 0;) {
    if (to_lower(body[at]) != 'a' && body[at] != "答"[0]) continue;
    const auto rest = after_label(body.substr(at));
    if (!rest) continue;
    // "Let me check the answer: 12*2=24" gives no answer.
    const std::string_view before = body.substr(0, at);
    if (ends_with_any(before, {"check the ", "verify the ", "check my ", "验证", "检查"})) continue;
    reply = {body, true, before, trimmed(first_line(*rest)), trimmed(*rest)};
    return true;
  }
  return false;
}

/// A box wins over a label, unless the label comes after it.
void mark_box(Reply& reply) {
  constexpr std::string_view kBox = "\\boxed{";
  const std::string_view body = reply.body;
  if (body.find('\\') == kNowhere) return;
  const std::size_t start = body.rfind(kBox);
  if (start == kNowhere) return;
  const std::size_t inside = start + kBox.size();
  std::size_t depth = 1;
  for (std::size_t end = inside; end < body.size(); ++end) {
    if (body[end] == '{') ++depth;
    if (body[end] != '}' || --depth > 0) continue;
    if (reply.is_marked && reply.before.size() > end) return;
    const std::string_view content = trimmed(body.substr(inside, end - inside));
    reply = {body, true, body.substr(0, start), content, content};
    return;
  }
}

constexpr std::array<std::string_view, 43> kClaims = {"no solution",
                                                      "no_solution",
                                                      "no-solution",
                                                      "no valid",
                                                      "no possible",
                                                      "no such",
                                                      "no exact solution",
                                                      "no answer",
                                                      "no way",
                                                      "no expression",
                                                      "no combination",
                                                      "impossible",
                                                      "not possible",
                                                      "n't possible",
                                                      "unsolvable",
                                                      "insolvable",
                                                      "insoluble",
                                                      "not solvable",
                                                      "n't solvable",
                                                      "unreachable",
                                                      "not reachable",
                                                      "not have a solution",
                                                      "n't have a solution",
                                                      "not be solved",
                                                      "n't be solved",
                                                      "not be done",
                                                      "n't be done",
                                                      "not be made",
                                                      "n't be made",
                                                      "not be reached",
                                                      "n't be reached",
                                                      "cannot make",
                                                      "can't make",
                                                      "无解",
                                                      "無解",
                                                      "没有解",
                                                      "没解",
                                                      "不可能",
                                                      "无法",
                                                      "算不出",
                                                      "没有答案",
                                                      "不存在",
                                                      "做不到"};

/// Whether the words around a claim take it back: "not impossible", "impossible without".
bool is_withdrawn(std::string_view before, std::string_view after) {
  if (ends_with_any(before, {"not ", "n't ", "不是", "并非"})) return true;
  // "I cannot make 24" gives up, and claims nothing.
  if (ends_with_any(before, {"i ", "我"})) return true;
  constexpr std::size_t kNearby = 50;
  after = after.substr(0, kNearby);
  after = after.substr(0, after.find_first_of(".,;!\n"));
  return find_last(after, "without") != kNowhere || after.ends_with('?');
}

}  // namespace

Reply read_reply(std::string_view text) {
  Reply reply;
  reply.body = trimmed(body_of(text));
  mark_label(reply);
  mark_box(reply);
  return reply;
}

std::optional<std::size_t> find_unsolvable_claim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" *\"'");
  const std::size_t last = text.find_last_not_of(" *\"'.!");
  for (const std::string_view word : {"none", "\\text{none}"}) {
    if (last != kNowhere && last + 1 - first == word.size() &&
        starts_with_any_case(text.substr(first), word)) {
      return first;
    }
  }
  for (std::size_t at = text.size(); at-- > 0;) {
    const char initial = to_lower(text[at]);
    if (!is_letter(initial) && static_cast<unsigned char>(initial) < 0xE0) continue;
    for (const std::string_view claim : kClaims) {
      if (claim.front() != initial || !starts_with_any_case(text.substr(at), claim)) continue;
      if (!is_withdrawn(text.substr(0, at), text.substr(at))) return at;
    }
  }
  return std::nullopt;
}

}  // namespace suan::notation
