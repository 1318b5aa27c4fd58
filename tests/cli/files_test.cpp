// Encodings, and the files that the command writes. tests/commands has the layouts of rows.
#include "cli/decoder.hpp"
#include "cli/shell.hpp"
#include "suan/error.hpp"

namespace suan::test {
namespace {

using namespace std::string_literals;

std::string decoded(std::string_view bytes, std::size_t piece) {
  cli::Decoder decoder;
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += piece)
    text += decoder.decode(bytes.substr(at, piece), false);
  return text.append(decoder.decode({}, true));
}

TEST(Encodings, EachReadsAsUtf8HoweverItArrives) {
  const Shell shell;
  const std::string western = "name,answer\nZoë Müller,3×8×1÷1\n";
  const std::string chinese = "数字,目标\n３，３，８，８＝２４\n";
  const std::pair<const char*, std::string> cases[] = {
      {"UTF-8", chinese},   {"UTF-16", chinese}, {"UTF-32", chinese}, {"GB18030", chinese},
      {"GB18030", "3×8\n"}, {"CP1252", western}, {"CP1252", "3×8"}};
  for (const auto& [encoding, text] : cases) {
    const std::string bytes = shell.run("iconv -f UTF-8 -t "s + encoding, text).out;
    for (const std::size_t piece : {1, 3, 1000})
      EXPECT_EQ(decoded(bytes, piece), text) << encoding << piece;
  }
  EXPECT_EQ(decoded("\xEF\xBB\xBF" + chinese, 1), chinese);
  for (const char* unmarked : {"UTF-16LE", "UTF-16BE"}) {
    EXPECT_EQ(decoded(shell.run("iconv -f UTF-8 -t "s + unmarked, western).out, 1000), western);
  }
}

TEST(Encodings, TheFirstAccentMayComeLate) {
  const std::string start(200'000, '\n');
  EXPECT_EQ(decoded(start + "caf\xE9\n", 1 << 16), start + "café\n");
  const std::string long_line = std::string((1 << 16) - 1, '1') + "×2\n";
  EXPECT_EQ(decoded(long_line, 1 << 16), long_line);
}

TEST(Encodings, ADamagedByteSpoilsOnlyItsRow) {
  const Finished done = Shell().run("suan numbers solve --input -", "４ ６\n4 \xFF 6\n３ ８\n");
  EXPECT_TRUE(contains(done.out, "4 6 → 24"));
  EXPECT_TRUE(contains(done.out, "3 8 → 24"));
  EXPECT_TRUE(contains(done.err, "line 2: the row has bytes that don't fit the encoding"));
}

TEST(Encodings, AnyOtherCanBeNamed) {
  const Shell shell;
  const std::string solve = " | suan numbers solve --input - --format jsonl --encoding ";
  EXPECT_TRUE(contains(
      shell.run("iconv -f UTF-8 -t KOI8-R" + solve + "koi8-r", "numbers,who\n4 6,Иван\n").out,
      "Иван"));
  EXPECT_TRUE(contains(shell.run("true" + solve + "klingon").err, "no encoding 'klingon'"));
}

TEST(Encodings, TheCommandReadsEach) {
  const Shell shell;
  const std::string solve = " | suan numbers solve --input - --format jsonl";
  for (const std::string encoding : {"UTF-8", "UTF-16", "UTF-32", "GB18030"}) {
    EXPECT_TRUE(contains(
        shell.run("iconv -f UTF-8 -t " + encoding + solve, "数字,姓名\r\n４，６,王𠮷\r\n").out,
        R"("姓名":"王𠮷")"));
  }
  EXPECT_TRUE(contains(shell.run("cat" + solve, "numbers,who\n4 6,Zo\xEB\n").out, "Zoë"));
}

TEST(Files, NamesMayHaveAnyCharacter) {
  const Shell shell;
  shell.write("第三周 🃏.txt", "4 6\n");
  const Finished done = shell.run(
      "suan numbers solve --input '第三周 🃏.txt' --output Lösungen·答案.csv && "
      "suan sticks generate --count 1 --pictures 图/片 --picture-format svg && ls 图/片/S1-*.svg");
  EXPECT_EQ(done.code, 0) << done.err;
  EXPECT_TRUE(contains(shell.read("Lösungen·答案.csv"), "4 6,24,solved"));
  EXPECT_TRUE(contains(shell.run("suan numbers solve --input 没有.csv").err,
                       "can't read '没有.csv': No such file"));
}

TEST(Files, TheOutputMayReplaceTheInput) {
  const Shell shell;
  shell.write("hands.csv", "numbers\n4 6\n");
  EXPECT_EQ(shell.run("suan numbers solve --input hands.csv --output hands.csv").err, "");
  EXPECT_TRUE(contains(shell.read("hands.csv"), "4 6,24,solved"));
}

TEST(Files, BinaryOnesAreToBeSavedAsCsv) {
  const Shell shell;
  for (const std::string& bytes : {"PK\x03\x04\x14\0\x06\0"s, "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"s,
                                   "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01"s,
                                   std::string(100, '\0'), "{\\rtf1 3 3 8 8}"s}) {
    const Finished done = shell.run("suan numbers solve --input -", bytes);
    EXPECT_EQ(done.code, 2);
    EXPECT_TRUE(contains(done.err, "save it as CSV"));
  }
}

TEST(Files, EveryVerbWithInputReadsThemAlike) {
  const Shell shell;
  const std::string clean = "numbers,equation,answer\n4 6,6+4=4,4*6\n";
  shell.write("clean.csv", clean);
  shell.run("iconv -f UTF-8 -t UTF-16 > saved.txt",
            "Week 3\t\t\r\n\t\t\r\nNumbers\tEQUATION\tAnswer\r\n\"４，６\"\t6 ＋ 4 ＝ 4\t4×6\r\n");
  for (const char* verb : {"numbers solve", "numbers check", "numbers hint", "numbers rate",
                           "sticks solve", "sticks check", "sticks hint", "sticks rate"}) {
    const Finished expected = shell.run("suan "s + verb + " --input clean.csv");
    EXPECT_EQ(expected.code, 0) << verb << expected.err;
    EXPECT_EQ(shell.run("suan "s + verb + " --input saved.txt").out, expected.out) << verb;
  }
}

TEST(Files, AnEmptyOneIsRemarkedOn) {
  const Finished done =
      Shell().run("suan numbers solve --input - --format csv", "numbers,target\n");
  EXPECT_EQ(done.code, 0);
  EXPECT_TRUE(done.out.starts_with("numbers,target,status,"));
  EXPECT_TRUE(contains(done.err, "no puzzles"));
}

TEST(Csv, RunsNoFormulaAndReadsBack) {
  const Shell shell;
  shell.write(
      "in.jsonl",
      R"({"id": "=1+1", "@who": " +x", "numbers": [-4, "3/2", 12345678901234567890], "target": -6}
{"id": "'-a,\"b\"\nc", "@who": "＝x", "numbers": [4, 6], "target": "1/2"}
)");
  shell.run("suan numbers solve --input in.jsonl --output out.csv");
  const std::string csv = shell.read("out.csv");
  for (const char* cell : {"id,'@who,", "\n'=1+1,\"' +x\",'-4 3/2 12345678901234567890,-6,",
                           "\n\"''-a,\"\"b\"\"\nc\",'＝x,"}) {
    EXPECT_TRUE(contains(csv, cell));
  }
  const std::string again = "suan numbers solve --format jsonl --input ";
  EXPECT_EQ(shell.run(again + "out.csv | sed 's/＝/=/'").out,
            shell.run(again + "in.jsonl | sed 's/＝/=/'").out);

  shell.run("suan sticks solve -1+2=7 --output sticks.csv");
  EXPECT_TRUE(contains(shell.read("sticks.csv"), "\n'-1+2=7,"));
  EXPECT_EQ(shell.run("suan sticks solve --input sticks.csv --format jsonl").out,
            shell.run("suan sticks solve -1+2=7 --format jsonl").out);
}

TEST(Csv, LosesNoFieldThatComesLate) {
  const Finished done = Shell().run("suan numbers rate --input - --format csv",
                                    "x\n"
                                    R"({"id": 1, "nums": [4, 6]})"
                                    "\n"
                                    R"({"nums": [3, 8], "tags": ["a"]})");
  EXPECT_TRUE(done.out.starts_with(
      "id,numbers,target,status,difficulty,level,solution,generator,line,error,other\n"
      ",,,error,,,,,1,"))
      << done.out;
  EXPECT_TRUE(done.out.ends_with(R"(,"{""tags"":[""a""]}")"
                                 "\n"))
      << done.out;
}

TEST(Csv, DealtPuzzlesCheckOut) {
  const Shell shell;
  for (const std::string family : {"numbers", "sticks"}) {
    const Finished done =
        shell.run("suan " + family +
                  " generate --count 5 --seed 1 --format csv | sed '1s/solution/answer/' | suan " +
                  family + " check --input - | grep -c ✓");
    EXPECT_EQ(done.out, "5\n") << done.err;
  }
}

TEST(Lists, ANumberOrABulletIsNoPartOfThePuzzle) {
  const Shell shell;
  const auto solved = [&](const std::string& family, std::string_view text) {
    return shell.run("suan " + family + " solve --input - --format jsonl", text).out;
  };
  for (const char* item : {"1. 3 3 8 8", "12) 3 3 8 8", "（1）3 3 8 8", "- 3 3 8 8", "• 3 3 8 8"})
    EXPECT_EQ(solved("numbers", item), solved("numbers", "3 3 8 8")) << item;
  for (const char* item : {"1. 6+4=4", "- 6+4=4", "* 6+4=4", "1、6+4=4"})
    EXPECT_EQ(solved("sticks", item), solved("sticks", "6+4=4")) << item;
  for (const char* unclear : {"1\t6+4=4", "1 6+4=4", "- 6 + 4 = 4"})
    EXPECT_TRUE(contains(solved("sticks", unclear), R"("status":"error")")) << unclear;
  EXPECT_TRUE(contains(solved("sticks", "1 6 + 4 = 4"), "16+4=4"));
  EXPECT_TRUE(contains(solved("numbers", "3. 4. 8."), "[3,4,8]"));
}

TEST(Lists, AMarkdownTableIsATable) {
  const Finished done = Shell().run("suan numbers solve --input -",
                                    "| numbers | target |\n|:---|---:|\n| 4 6 | 10 |\n");
  EXPECT_EQ(done.code, 0) << done.err;
  EXPECT_TRUE(contains(done.out, "4 6 → 10"));
}

TEST(Fonts, AFileOpensWithAnyLineEnds) {
  const Shell shell;
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    shell.write("my.font", "suan-font 1" + end + "base standard # the usual" + end + "what" + end);
    EXPECT_TRUE(contains(shell.run("suan sticks solve 6+4=4 --font my.font").err, "line 3"));
    shell.write("my.font", "suan-font 1" + end + "base standard" + end);
    EXPECT_EQ(shell.run("suan sticks solve 6+4=4 --font my.font").code, 0);
  }
}

TEST(Output, ANameNeverPromisesAFormatThatTheFileLacks) {
  const Shell shell;
  for (const std::string name : {"a.parquet", "a.XLSX", "a.jsonl.gz", "a.pdf"}) {
    EXPECT_EQ(shell.run("suan numbers generate --output " + name).code, 2) << name;
    EXPECT_FALSE(shell.has(name));
  }
  EXPECT_TRUE(contains(shell.run("suan numbers generate --output a.parquet").err, "Python"));
}

TEST(Output, CsvForExcelKeepsFractionsAsTextAndReadsBack) {
  const Shell shell;
  shell.run("suan numbers solve 41 3 --target 41/3 --format excel --output a.csv");
  EXPECT_TRUE(shell.read("a.csv").starts_with("\xEF\xBB\xBF"));
  EXPECT_TRUE(contains(shell.read("a.csv"), R"("=""41/3""")"));
  EXPECT_TRUE(contains(shell.run("suan numbers solve --input a.csv --format jsonl").out,
                       R"("numbers":[41,3],"target":"41/3","status":"solved")"));
}

}  // namespace
}  // namespace suan::test
