// Logs of replies as they are saved, and their scores.
#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/shell.hpp"

namespace suan::test {
namespace {

using nlohmann::json;

/// A letter for each record: r for right, w for wrong, e for a bad row.
std::string grades(const std::string& options, std::string_view log) {
  const Finished done = Shell().run("suan " + options + " --input - --format jsonl", log);
  std::string letters;
  std::istringstream lines(done.out);
  for (std::string line; std::getline(lines, line);) {
    const json record = json::parse(line);
    letters += record.contains("error") ? 'e' : record["correct"] == true ? 'r' : 'w';
  }
  return letters;
}

std::string complaint(const std::string& options, std::string_view log) {
  const Finished done = Shell().run("suan " + options + " --input -", log);
  EXPECT_EQ(done.code, 2) << options;
  return done.err;
}

TEST(Paths, ReachRenamedAndNestedFields) {
  EXPECT_EQ(grades("numbers check --field answer=output", R"({"nums":[4,6],"output":"4*6"})"), "r");
  EXPECT_EQ(grades("numbers check --field 'numbers=t[0].x' --field 'answer=ys[]'",
                   R"([{"t":[{"x":"4 6"}],"ys":["4*6","4+6"]}])"),
            "rw");
  EXPECT_EQ(
      grades("numbers check --field 'numbers=runs[].q[0]' --field 'target=runs[].q[-1]' "
             "--field 'answer=runs[].tries[].text'",
             "{\n\"runs\": [{\"q\":[[4,6],10],\"tries\":[{\"text\":\"4+6\"},{\"text\":\"4\"}]},"
             "\n{\"q\":[[1,2],3],\"tries\":[{\"text\":\"1+2\"}]}]}"),
      "rwr");
  EXPECT_EQ(grades("sticks check --field equation=Task --field 'answer=Model reply'",
                   "Task,Model reply\n6+4=4,\"Hm.\n8-4=4\"\n"),
            "r");
  EXPECT_EQ(grades("numbers check --field numbers=truth.nums",
                   R"({"truth":"{\"nums\": [4, 6]}","answer":"6*4"})"),
            "r");
}

TEST(Paths, CaseMattersOnlyBetweenTwoFields) {
  EXPECT_EQ(grades("numbers check --field answer=Said", "HAND,SAID\n4 6,4*6\n"), "r");
  EXPECT_EQ(grades("numbers check --field answer=y", R"({"nums":[4,6],"Y":"4","y":"4*6"})"), "r");
}

TEST(Paths, ListsMoveTogetherAndOtherNamesPassThrough) {
  const Finished done = Shell().run(
      "suan numbers check --input - --format jsonl --field 'answer=ys[]' --field 'mark=m[].r'",
      R"({"numbers":[4,6],"ys":["4*6","4"],"m":[{"r":7},{"r":8}]})");
  EXPECT_LT(done.out.find(R"("mark":7)"), done.out.find('\n'));
  EXPECT_TRUE(contains(done.out.substr(done.out.find('\n')), R"("mark":8)"));
  EXPECT_TRUE(contains(complaint("numbers check --field 'answer=ys[]' --field 'mark=m[]'",
                                 R"({"numbers":[4,6],"ys":["4*6","4"],"m":[1]})"),
                       "m[]"));
}

TEST(Paths, OneThatMatchesNothingListsTheFieldsThere) {
  const std::string_view log = R"({"numbers":[4,6],"out":{"text":"4*6","tokens":3}})";
  EXPECT_TRUE(contains(complaint("numbers check --field answer=out.txt", log), "'text', 'tokens'"));
  EXPECT_TRUE(contains(complaint("numbers check --field answer=reply", "numbers,said\n4 6,4*6\n"),
                       "'said'"));
  EXPECT_TRUE(contains(complaint("numbers check --field answer", log), "NAME=PATH"));
}

TEST(Prompts, KnownAndOwnWordingsGiveThePuzzle) {
  const std::string known = "numbers check --field prompt=q --field answer=a";
  EXPECT_EQ(
      grades(known, R"({"q":"Using the numbers [44, 19, 35], create an equation that equals 98.",)"
                    R"("a":"44+19+35"})"),
      "r");
  EXPECT_EQ(grades(known, R"({"q":[{"role":"user","content":"Calculate 10 using all of these )"
                          R"(numbers: 4, 6."}],"a":[{"role":"assistant","content":"4+6"}]})"),
            "r");
  const std::string_view own = R"({"q":"Reach 3 with 1 2! is easy. Reach 10 with 4 6!","a":"4+6"})";
  EXPECT_EQ(grades(known, own), "e");
  EXPECT_EQ(grades(known + " --prompt 'Reach {target} with {numbers}!'", own), "r");
}

TEST(Prompts, AReplyCannotStateItsOwnPuzzle) {
  EXPECT_EQ(grades("numbers check --field prompt=all --field answer=all",
                   R"({"all":"User: Make 24 using 1, 1.\nAssistant: Make 2 using 1, 1. )"
                   R"(<answer>1+1</answer>"})"),
            "w");
}

constexpr std::string_view kLog =
    R"({"numbers":[4,6],"ys":["4*6","4+6","6*4","<script>x</script>"],"g":[1,1,true,0.1]}
{"numbers":[1,1],"ys":["no solution","1+1"],"g":[1,0]}
{"numbers":"six","ys":["6"],"g":[0]}
{"numbers":[6,4],"ys":["4*6","<script>x</script>"],"g":[1,0]}
)";
const std::string kScore = "suan numbers score --input - --field 'answer=ys[]' --field 'grade=g[]'";

TEST(Score, CountsRepliesByPuzzleReasonAndLevel) {
  const Finished done = Shell().run(kScore + " --k 1,2 --format jsonl", kLog);
  EXPECT_EQ(done.code, 2);
  EXPECT_TRUE(contains(done.err, "line 3"));
  const json score = json::parse(done.out);
  EXPECT_EQ(score["puzzles"], 2);
  EXPECT_EQ(score["replies"], 8);
  EXPECT_EQ(score["correct"], 4);
  EXPECT_EQ(score["errors"], 1);
  EXPECT_EQ(score["accuracy"], 0.5);
  EXPECT_EQ(score["pass_at"], json::parse(R"({"1": 0.5, "2": 0.9})"));
  EXPECT_EQ(score["by_reason"]["ok"], 4);
  EXPECT_EQ(score["by_level"]["easy"]["replies"], 6);
  EXPECT_EQ(score["by_level"]["unsolvable"]["correct"], 1);
  EXPECT_EQ(score["disagreements"], 1);
}

TEST(Score, TheReportIsOfflineAndKeepsRepliesAsText) {
  const Shell shell;
  shell.run(kScore + " --output report.html", kLog);
  const std::string page = shell.read("report.html");
  EXPECT_TRUE(contains(page, "<svg"));
  EXPECT_TRUE(contains(page, "&#60;script&#62;x"));
  for (const char* part : {"<script", " src=", "href=\"http"}) EXPECT_FALSE(contains(page, part));
}

TEST(Score, SlowThreadsChangeNothing) {
  std::string log;
  for (int row = 0; row < 3000; ++row) {
    log += json{{"numbers", {row % 97, 6}}, {"answer", std::to_string(row % 5) + "*6"}}.dump();
    log += '\n';
  }
  const std::string command = "suan numbers score --input - --format html --threads ";
  const std::string alone = Shell().run(command + "1", log).out;
  EXPECT_TRUE(contains(alone, "3,000"));
  EXPECT_EQ(Shell().run(command + "4", log).out, alone);
}

TEST(Logs, ColourCodesAreNoPartOfAReply) {
  const Shell shell;
  const auto is_right = [&](const std::string& family, const std::string& row) {
    const std::string check = "suan " + family + " check --input - --format jsonl";
    return contains(shell.run(check, row).out, R"("correct":true)");
  };
  EXPECT_TRUE(is_right("numbers", R"({"numbers":[4,6],"answer":"\u001b[1;32m4*6\u001b[0m"})"));
  EXPECT_TRUE(
      is_right("numbers", R"({"numbers":[1,1],"answer":"\u001b[31mNo solution.\u001b[m"})"));
  EXPECT_TRUE(is_right("sticks", R"({"equation":"6+4=4","answer":"\u001b[32m8\u001b[0m-4=4"})"));
}

}  // namespace
}  // namespace suan::test
