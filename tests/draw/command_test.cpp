// Runs the real command, and reads its files with Poppler and libxml2.
#ifdef SUAN_COMMAND

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "commands/session.hpp"
#include "suan/numbers/check.hpp"
#include "suan/sticks/check.hpp"
#include "suan/sticks/solve.hpp"
#include "text/ascii.hpp"
#include "text/words.hpp"

namespace suan::draw::test {
namespace {

using text::split;
using Lines = std::vector<std::string>;

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

class Files : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(folder_.data()), nullptr); }
  void TearDown() override { shell("rm -r '" + folder_ + "'"); }

  /// Runs `script` in an empty folder of the test's own, where `suan` is the command.
  std::string shell(const std::string& script, int expected_status = 0) const {
    const std::string whole =
        "exec 2>&1; cd '" + folder_ + "' || exit; suan() { '" SUAN_COMMAND "' \"$@\"; }; " + script;
    FILE* pipe = popen(whole.c_str(), "r");
    std::string output;
    for (int c = 0; (c = std::fgetc(pipe)) != EOF;) output += static_cast<char>(c);
    const int status = pclose(pipe);
    EXPECT_EQ(WEXITSTATUS(status), expected_status) << script << '\n' << output.substr(0, 500);
    return output;
  }

  /// The text of a new worksheet, in the order in which it is drawn.
  std::string sheet_text(const std::string& arguments) const {
    return shell("suan " + arguments + " --output sheet.pdf && pdftotext -raw sheet.pdf -");
  }

 private:
  std::string folder_ = testing::TempDir() + "suan-draw-XXXXXX";
};

/// One entry of an answer key: the puzzle, and all that follows the arrow.
struct Entry {
  std::string puzzle;
  Lines answer;
};

struct Printed {
  /// Words with one space around each.
  std::string exercises = " ";
  std::vector<Entry> key;
};

/// Poppler runs entries that stand side by side into one line. The next one starts at its badge:
/// the first number that follows no sign.
std::size_t end_of_entry(std::string_view line, const std::string& next_badge) {
  if (!has(line, "->")) return line.size();
  std::size_t at = line.find(' ' + next_badge);
  while (at != std::string_view::npos && has("+-*/=", line.substr(at - 1, 1))) {
    at = line.find(' ' + next_badge, at + 1);
  }
  return std::min(at, line.size());
}

void read_key_line(std::string_view line, std::vector<Entry>& key) {
  const auto next_badge = [&] { return std::to_string(key.size() + 1) + ' '; };
  while (!(line = text::trimmed(line)).empty()) {
    if (const std::size_t arrow = line.find("->"); arrow != std::string_view::npos) {
      const std::size_t start = line.starts_with(next_badge()) ? next_badge().size() : 0;
      key.push_back({std::string(line.substr(start, arrow - start)), {}});
      line = text::trimmed(line.substr(arrow + 2));
    }
    const std::size_t end = end_of_entry(line, next_badge());
    if (!key.empty() && end > 0) key.back().answer.emplace_back(line.substr(0, end));
    line.remove_prefix(end);
  }
}

Printed read_sheet(const std::string& text) {
  Printed printed;
  for (const std::string_view page : split(text, '\f')) {
    const bool is_key = page.starts_with("Answers") || page.starts_with("参考答案");
    const std::string body =
        text::to_ascii(page.substr(0, page.rfind("suan " + std::string(version()))));
    for (const std::string_view line : split(body, '\n')) {
      if (is_key) {
        read_key_line(line, printed.key);
      } else {
        printed.exercises.append(line) += ' ';
      }
    }
  }
  return printed;
}

bool says_no_solution(std::string_view answer) {
  return answer == "no solution" || answer == "无解";
}

void expect_right_numbers_key(const Printed& printed, std::size_t count,
                              const numbers::Rules& rules) {
  ASSERT_EQ(printed.key.size(), count);
  std::set<std::string> seen;
  std::size_t place = 0;
  for (const auto& [hand, lines] : printed.key) {
    ASSERT_GE(lines.size(), 2);
    numbers::Puzzle puzzle = {{}, Number::parse(lines[0])};
    std::string cards = " ";
    for (const std::string_view card : split(hand, ',')) {
      puzzle.numbers.push_back(Number::parse(text::trimmed(card)));
      cards += puzzle.numbers.back().to_string() + ' ';
    }
    cards += lines[0] + ' ';
    EXPECT_TRUE(seen.insert(cards).second) << cards << "is repeated";
    place = printed.exercises.find(cards, place);
    ASSERT_NE(place, std::string::npos) << cards << "is not the next exercise";
    const numbers::Verdict verdict = numbers::check(puzzle, lines[1], rules);
    EXPECT_TRUE(verdict.correct()) << cards << lines[1] << ": " << verdict.message;
    if (says_no_solution(lines[1])) continue;
    std::string steps = lines.at(2);
    for (std::size_t i = 3; steps.ends_with(';'); ++i) steps += lines.at(i);
    EXPECT_TRUE(numbers::check(puzzle, steps, rules).correct()) << cards << steps;
  }
}

void expect_right_sticks_key(const Printed& printed, std::size_t count, const sticks::Rules& rules,
                             const sticks::Change& change) {
  ASSERT_EQ(printed.key.size(), count);
  std::set<std::string> seen;
  for (const auto& [puzzle, lines] : printed.key) {
    EXPECT_TRUE(seen.insert(puzzle).second) << puzzle << " is repeated";
    std::set<std::string> answers;
    for (const std::string& line : lines) {
      for (const std::string_view part :
           split(std::string_view(line).substr(line.find(':') + 1), ';')) {
        if (has(part, "=") || says_no_solution(part)) answers.emplace(part);
      }
    }
    for (const std::string& answer : answers) {
      const sticks::Verdict verdict = sticks::check(puzzle, answer, rules, change);
      EXPECT_TRUE(verdict.correct()) << puzzle << " to " << answer << ": " << verdict.message;
    }
    const Number total = sticks::solve(puzzle, rules, {change, 0}).count.value_or(-1);
    EXPECT_EQ(Number(answers.size()), std::clamp<Number>(total, 1, 7)) << puzzle;
  }
}

TEST_F(Files, NumbersAnswerKeyIsRight) {
  expect_right_numbers_key(read_sheet(sheet_text("numbers sheet --seed 1")), 20, {});
}

TEST_F(Files, NumbersAnswerKeysAreRightUnderOtherRulesSlow) {
  const auto expect_right = [&](const std::string& options, std::size_t count,
                                numbers::Rules rules) {
    SCOPED_TRACE(options);
    const std::string command = "numbers sheet --seed 2 --count " + std::to_string(count);
    expect_right_numbers_key(read_sheet(sheet_text(command + ' ' + options)), count, rules);
  };
  expect_right("--level mixed --lang zh --paper letter", 50, {});
  expect_right("--needs-fractions", 10, {});
  expect_right("--unsolvable 0.3 --range -9..9 --targets -20..20", 20, {});
  expect_right("--rules countdown", 12, numbers::preset("countdown").rules);
}

TEST_F(Files, SticksAnswerKeysAreRightAndCompleteSlow) {
  const auto expect_right = [&](const std::string& options, const sticks::Rules& rules,
                                const sticks::Change& change) {
    SCOPED_TRACE(options);
    const std::string text = sheet_text("sticks sheet --seed 3 " + options);
    expect_right_sticks_key(read_sheet(text), 20, rules, change);
  };
  expect_right("--unsolvable 0.2", {}, {.matches = 1});
  expect_right("--lang zh --paper letter --moves 2 --signs '+-*/'", {}, {.matches = 2});
  expect_right("--rules free --remove 1", sticks::preset("free"), {sticks::Action::remove, 1});
  expect_right("--moves 1..2 --chains --shape a?b=c=d", {.chains = true},
               {.matches = 1, .most_matches = 2});
  expect_right("--font roman", {.font = sticks::Font::named("roman")}, {.matches = 1});
}

TEST_F(Files, TheFooterPrintsTheSameSheetAgain) {
  const std::string text = sheet_text("sticks sheet --count 3 --shape '#?#=##' --paper letter");
  const std::size_t start = text.find("suan sticks sheet");
  ASSERT_NE(start, std::string::npos);
  const std::string command = text.substr(start, text.find_first_of("\n\f", start) - start);
  shell(command + " --output again.pdf && cmp sheet.pdf again.pdf");
  EXPECT_TRUE(has(shell("pdfinfo sheet.pdf"), "(letter)"));
}

TEST_F(Files, ATitleStaysTextInEveryFormat) {
  const std::string title = "<b>3 & 4</b> \"班\" (\\n) %s";
  const std::string options = "numbers sheet --count 1 --no-answers --title '" + title + "'";
  EXPECT_TRUE(sheet_text(options).starts_with(title + '\n'));
  shell("suan " + options + " --output sheet.svg && suan " + options + " --output sheet.html");
  EXPECT_EQ(shell("xmllint --xpath 'string(//*[local-name()=\"text\"])' sheet.svg"), title + '\n');
  EXPECT_FALSE(has(shell("cat sheet.html"), "<b>"));
}

TEST_F(Files, APngHasThePictureAtTheWidthAskedFor) {
  const std::string png = shell("suan sticks draw 6+4=4 --picture-format png --width 300");
  ASSERT_GT(png.size(), 2000) << "a blank picture would be far smaller";
  EXPECT_EQ(png.substr(1, 3), "PNG");
  EXPECT_EQ(png.substr(16, 4), std::string("\0\0\x01\x2C", 4));
}

TEST_F(Files, DrawShowsTheAnswerThatItIsGiven) {
  EXPECT_TRUE(has(shell("suan sticks draw 6+4=4 --solution"), "→ 0 + 4 = 4</title>"));
  shell("suan sticks draw 6+4=4 --answer 'Move(G0, A2)' --animate --output a.svg; xmllint a.svg");
  EXPECT_TRUE(has(shell("cat a.svg"), "→ 8 − 4 = 4</title>"));
  EXPECT_TRUE(has(shell("suan numbers draw 1 1 1 1 --solution", 1), "no solution"));
}

TEST_F(Files, ARefusalLeavesNoFile) {
  shell("suan sticks draw 6+4=4 --answer 5+4=4 --output a.svg", 2);
  shell("suan sticks draw 6+4=4 --animate --output a.png", 2);
  shell("suan sticks draw 6+4=4 --output a.jpg", 2);
  shell("suan sticks draw 6+4=4 --width 32000 --output a.png", 2);
  shell("suan numbers sheet --count 1 --output a.svg", 2);
  shell("suan numbers generate --width 100", 2);
  EXPECT_EQ(shell("ls -A"), "");
}

TEST_F(Files, GenerateSavesAPictureOfEachPuzzle) {
  const std::string csv = shell(
      "suan sticks generate --count 3 --pictures a/b --picture-format svg --labels --format csv");
  const auto rows = split(text::trimmed(csv), '\n');
  ASSERT_EQ(rows.size(), 4);
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const auto cells = split(text::trimmed(rows[i]), ',');
    shell("suan sticks draw --labels " + std::string(cells.front()) + " | cmp - " +
          std::string(cells.back()));
  }
  shell("suan numbers generate --count 2 --pictures hands");
  EXPECT_EQ(shell("ls hands | grep -c '^N1-.*png$'"), "2\n");
}

TEST_F(Files, WithoutCairoItNamesTheLibraryAndStillWritesSvg) {
  const std::string hidden = "export LD_LIBRARY_PATH=.; touch libcairo.so.2; ";
  EXPECT_TRUE(
      has(shell(hidden + "suan numbers sheet --count 1 --output a.pdf", 2), "the library Cairo"));
  EXPECT_TRUE(shell(hidden + "suan sticks draw 6+4=4").starts_with("<svg"));
}

TEST_F(Files, WithoutAChineseFontItNamesOne) {
  const std::string latin_only =
      "echo \"<fontconfig><dir>$(dirname \"$(fc-match -f '%{file}' 'Liberation Sans')\")</dir>"
      "<cachedir>$PWD</cachedir></fontconfig>\" > fonts.conf; export "
      "FONTCONFIG_FILE=$PWD/fonts.conf; ";
  const std::string command = "suan numbers sheet --count 1 --output a.pdf";
  EXPECT_TRUE(has(shell(latin_only + command + " --lang zh", 2), "文泉驿微米黑"));
  shell(latin_only + command);
}

TEST(Requests, GiveSvg) {
  commands::Session session;
  const std::string picture =
      session.answer(R"({"family":"sticks","verb":"draw","equation":"6+4=4","answer":"8-4=4"})");
  EXPECT_TRUE(picture.starts_with(R"({"status":"solved","svg":"<svg )")) << picture.substr(0, 200);
  const std::string sheet =
      session.answer(R"({"family":"numbers","verb":"sheet","count":4,"seed":5,"lang":"zh"})");
  const auto pages = split(text::trimmed(sheet), '\n');
  ASSERT_EQ(pages.size(), 2);
  EXPECT_TRUE(pages[1].starts_with(R"({"page":2,"pages":2,"seed":5,"generator":)"));
  EXPECT_TRUE(has(pages[1], "参考答案"));
}

}  // namespace
}  // namespace suan::draw::test

#endif
