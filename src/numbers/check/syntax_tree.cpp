#include "numbers/check/syntax_tree.hpp"

namespace suan::numbers {
namespace {

using text::Token;
using text::TokenKind;

void write_number(const Token& token, std::string& text) {
  if (token.kind == TokenKind::card) {
    text += token.letter;
  } else if (static_cast<unsigned char>(token.text.front()) >= 0x80) {
    text += std::to_string(token.value);
  } else {
    for (const char c : token.text) {
      if (c != ',' && c != '{' && c != '}') text += c;
    }
  }
}

/// What remains to write: a sign, or else the subtree at `at`.
struct Pending {
  std::string_view sign;
  std::size_t at = 0;
};

/// A sum of thousands of terms is as deep, so this keeps a stack of its own, last part first.
void write(const SyntaxTree& tree, std::size_t root, std::string& text) {
  std::vector<Pending> pending;
  pending.reserve(16);
  const auto push = [&](std::size_t at, bool brackets) {
    if (brackets) pending.push_back({")"});
    pending.push_back({{}, at});
    if (brackets) pending.push_back({"("});
  };
  const auto push_operand = [&](std::size_t at, Operator outer, bool on_right) {
    const SyntaxNode& node = tree[at];
    push(at, node.kind == NodeKind::negation ||
                 (node.kind == NodeKind::operation && needs_brackets(outer, node.op, on_right)));
  };
  for (push(root, false); !pending.empty();) {
    const auto [sign, at] = pending.back();
    pending.pop_back();
    const SyntaxNode& node = tree[at];
    const OperatorInfo& row = info_of(node.op);
    if (!sign.empty()) {
      text += sign;
    } else if (node.token != nullptr) {
      write_number(*node.token, text);
    } else if (node.kind == NodeKind::negation) {
      text += '-';
      push_operand(at - 1, Operator::multiply, true);
    } else if (row.notation == Notation::prefix) {
      text += row.ascii;
      push(at - 1, true);
    } else {
      if (is_binary(node)) push_operand(at - 1, node.op, true);
      pending.push_back({row.notation == Notation::adjacent ? "&" : row.ascii});
      push_operand(left_of(tree, at), node.op, false);
    }
  }
}

}  // namespace

bool spells_number(const SyntaxTree& tree, std::size_t at) {
  const auto is_digits = [&](std::size_t i) {
    return tree[i].kind == NodeKind::number && tree[i].token->kind == TokenKind::number;
  };
  const bool is_negative = tree[at].kind == NodeKind::negation;
  if (is_negative) --at;
  if (tree[at].token != nullptr) return true;
  if (!is_binary(tree[at]) || tree[at].op != Operator::divide || !is_digits(at - 1)) return false;
  return is_digits(at - 2) ||
         (!is_negative && tree[at - 2].kind == NodeKind::negation && is_digits(at - 3));
}

std::string to_string(const SyntaxTree& tree, std::size_t root) {
  std::string text;
  write(tree, root, text);
  return text;
}

std::string to_string(const SyntaxTree& tree) {
  std::string text;
  text.reserve(2 * tree.size());
  for (std::size_t at = 0; at < tree.size(); ++at) {
    if (!tree[at].is_side) continue;
    if (tree[at].is_denied) text += " !";
    if (!text.empty()) text += '=';
    write(tree, at, text);
  }
  return text;
}

}  // namespace suan::numbers
