// Arguments, exit codes, text for people, and what the command says about itself.
#include <set>

#include "cli/help.hpp"
#include "cli/options.hpp"
#include "cli/shell.hpp"
#include "suan/sticks/font.hpp"
#include "text/words.hpp"

namespace suan::test {
namespace {

TEST(Command, ExitCodeTellsTheResult) {
  const Shell shell;
  const std::pair<const char*, int> cases[] = {
      {"numbers solve 3,3,8,8", 0},
      {"numbers solve 1 1 1 1", 1},
      {"numbers solve 3 x 8", 2},
      {"numbers solve a J q K", 0},
      {"numbers solve 1 2 3 --targets 9..10", 0},
      {"numbers solve 1 2 3 --targets 10..11", 1},
      {"numbers check 4 6 --answer 4×6", 0},
      {"numbers check 4 6 --answer 4+6", 1},
      {"numbers check 4 6", 2},
      {"numbers hint 3 3 8 8 --steps 8+3", 1},
      {"numbers hint 3 3 8 8 --steps 9+9", 2},
      {"numbers generate --size 2 --range 1..4 --count 9", 2},
      {"sticks solve 6+4=4", 0},
      {"sticks solve 1+1=1 --rules digits --moves 1", 1},
      {"sticks solve 6+4", 2},
      {"sticks solve 6+4=4 --moves 1 --add 1", 2},
      {"sticks check 6+4=4 --answer 6+4=10", 1},
      {"", 2}};
  for (const auto& [arguments, code] : cases) {
    const Finished done = shell.run(std::string("suan ") + arguments);
    EXPECT_EQ(done.code, code) << arguments;
    EXPECT_NE(code == 2 ? done.err : done.out, "") << arguments;
    EXPECT_EQ(done.err.empty(), code != 2) << arguments;
  }
}

TEST(Command, OperandsAndValuesMayStartWithAMinus) {
  const Shell shell;
  EXPECT_TRUE(
      contains(shell.run("suan numbers solve -4 6 --target -24 --ops -* --format=jsonl").out,
               R"({"numbers":[-4,6],"target":-24,"status":"solved")"));
  EXPECT_TRUE(
      contains(shell.run("suan sticks solve -1+2=7 --format jsonl").out, R"("equation":"-1+2=7")"));
  EXPECT_EQ(shell.run("suan numbers generate --range -3..3 --targets -5..-1 --seed 1").code, 0);
  EXPECT_EQ(shell.run("suan numbers solve --all -- -4 -6").code, 0);
}

TEST(Command, ReadsFullWidthTypingAndStraySpaces) {
  const Shell shell;
  EXPECT_EQ(shell.run("suan numbers solve '２，３ ， １，９' －－target ' １４'").out,
            shell.run("suan numbers solve 2 3 1 9 = 14").out);
  EXPECT_EQ(shell.run("suan sticks solve ６ − ４ ＝ ４").out,
            shell.run("suan sticks solve 6-4=4").out);
}

TEST(Command, MistakesGetASuggestion) {
  const Shell shell;
  shell.write("hands.csv", "4 6\n");
  const std::pair<const char*, const char*> cases[] = {
      {"number solve 4 6", "did you mean 'numbers'?"},
      {"sticks slove 1+1=1", "did you mean 'solve'?"},
      {"numbers solve 4 6 --traget 3", "did you mean '--target'?"},
      {"numbers solve 4 6 --brackets", "did you mean '--no-brackets'?"},
      {"numbers solve 4 6 --rules countdwon", "did you mean 'countdown'?"},
      {"sticks solve 1+1=1 --rules clasic", "did you mean 'classic'?"},
      {"sticks solve 1+1=1 --font romen", "did you mean 'roman'?"},
      {"numbers solve 4 6 --format json", "did you mean 'jsonl'?"},
      {"numbers solve 4 6 -all", "two dashes"},
      {"numbers solve 4 6 --target", "--target needs a value"},
      {"numbers solve 4 6 --threads many", "--threads takes a whole number"},
      {"numbers solve 4 6 --time-limit -1", "--time-limit takes a number"},
      {"numbers census --targets 9..1", "the lower number first"},
      {"numbers solve 4 6 --rules countdown", "give --target"},
      {"numbers solve hands.csv", "put --input before it"},
      {"numbers solve 4 6 --input hands.csv", "not both"}};
  for (const auto& [arguments, advice] : cases) {
    const Finished done = shell.run(std::string("suan ") + arguments);
    EXPECT_EQ(done.code, 2) << arguments;
    EXPECT_TRUE(contains(done.err, advice));
  }
}

TEST(Command, ShowsTheStepsOfASolution) {
  const std::string out = Shell().run("suan numbers solve 3 3 8 8").out;
  EXPECT_TRUE(out.starts_with("8 ÷ (3 − 8 ÷ 3) = 24\n  8 ÷ 3 = 8/3\n")) << out;
}

TEST(Command, DrawsTheMatchThatMoves) {
  EXPECT_TRUE(contains(Shell().run("suan sticks solve 3=2").out, R"(
   ━━━           ━━━           ━━━           ━━━
      ┃             ┃             ┃             ┃
      ┃             ┃             ┃             ┃
   ━━━    ━━━    ━━━     →     ━━━    ━━━    ━━━
      ░   ━━━   ┃             █       ━━━   ┃
      ░         ┃             █             ┃
   ━━━           ━━━           ━━━           ━━━
    0      1      2             0      1      2
)"));
}

TEST(Command, ColoursOnlyATerminal) {
  const Shell shell;
  const auto has_colour = [&](const std::string& script) {
    return shell.run(script).out.find("\x1B[") != std::string::npos;
  };
  const std::string on_terminal = " TERM=xterm script -qec 'suan sticks solve 6+4=4' /dev/null";
  EXPECT_FALSE(has_colour("suan sticks solve 6+4=4"));
  EXPECT_TRUE(has_colour("suan sticks solve 6+4=4 --color always"));
  EXPECT_FALSE(has_colour("suan sticks solve 6+4=4 --color always --format jsonl"));
  if (shell.run("script -qec true /dev/null").code != 0) GTEST_SKIP() << "no terminal to be had";
  EXPECT_TRUE(has_colour("NO_COLOR=" + on_terminal));
  EXPECT_FALSE(has_colour("NO_COLOR=1" + on_terminal));
}

TEST(Command, ATerminalTakesAndShowsAnyCharacter) {
  const Shell shell;
  if (shell.run("script -qec true /dev/null").code != 0) GTEST_SKIP() << "no terminal to be had";
  const std::string out =
      shell.run("script -qec 'suan numbers check ４ ６ --answer 4×6 --lang zh' /dev/null").out;
  EXPECT_TRUE(contains(out, "✓"));
  EXPECT_TRUE(contains(out, "答对了"));
}

TEST(Command, ReadsAFontFile) {
  const Shell shell;
  const std::string solve = "suan sticks solve 7+1=3 --format jsonl --font ";
  shell.write("hook.font", sticks::Font::named("hooked-7").to_string());
  EXPECT_EQ(shell.run(solve + "hook.font").out, shell.run(solve + "hooked-7").out);
  EXPECT_NE(shell.run(solve + "hook.font").out, shell.run(solve + "standard").out);
  EXPECT_TRUE(contains(shell.run(solve + "none.font").err, "can't read 'none.font'"));
}

TEST(Command, JudgeSpeaksTheContestProtocol) {
  const Finished done = Shell().run("suan sticks judge", " 100-1=90\t2+1=1\r\n\n1+1=3");
  EXPECT_EQ(done.out, "100-1=99\n-1\n1+1=2\n");
  EXPECT_EQ(done.code, 0);
}

TEST(Help, SlowEveryExampleRuns) {
  const Shell shell;
  for (const commands::Settings& command : cli::all_commands()) {
    for (const std::string_view example : command.command().examples) {
      const Finished done = shell.run(cli::example_line(command, example));
      EXPECT_EQ(done.code, 0) << example << "\n" << done.err;
    }
  }
}

TEST(Help, EveryOptionIsInTheHelpTheManualTheCompletionsAndTheDocs) {
  const std::string manual = cli::manual();
  const std::string scripts[] = {cli::completions("bash"), cli::completions("zsh")};
  std::string docs;
  for (const char* page : {"command-line", "pictures"})
    docs += read_file(SUAN_SOURCE_DIR "/docs/" + std::string(page) + ".md");
  for (const commands::Settings& command : cli::all_commands()) {
    const std::string help = *cli::text_asked_for(
        {command.family().name, command.verb().name, "--help"}, Language::english);
    std::set<std::string_view> names;
    for (const commands::Option& option : command.options()) {
      EXPECT_TRUE(names.insert(option.name).second)
          << option.name << " twice in " << command.title();
      for (const std::string& page : {help, scripts[0], scripts[1], docs})
        EXPECT_TRUE(contains(page, option.flag())) << option.name;
      EXPECT_TRUE(contains(manual, "\\-\\-" + text::joined(text::split(option.name, '-'), "\\-")));
    }
  }
}

TEST(Help, FitsTheTerminalInEveryLanguage) {
  for (const Language language : {Language::english, Language::chinese}) {
    for (const commands::Settings& command : cli::all_commands()) {
      const std::string help =
          *cli::text_asked_for({command.family().name, command.verb().name, "--help"}, language);
      for (const std::string_view line : text::split(help, '\n')) {
        if (line.starts_with("  suan ")) continue;
        EXPECT_LE(text::display_width(line), 80U) << line;
        EXPECT_FALSE(text::trimmed(line).starts_with("。")) << line;
      }
    }
  }
}

TEST(Command, TellsErrorsAndNotesInTheLanguageAskedFor) {
  const Shell shell;
  const std::pair<const char*, const char*> cases[] = {
      {"numbers solve 3 x --lang zh", "“x”不是一个数"},
      {"numbers solve --lang=zh --al 3", "没有“--al”这个选项；是不是想写“--all”？"},
      {"numbers slove 3 --lang zh", "没有“slove”这个命令"},
      {"numbers solve --input missing.csv --lang zh", "无法读取“missing.csv”：没有这个文件"},
      {"numbers solve --input - --lang zh <<< '3 x'", "第 1 行：“x”不是一个数"},
      {"sticks draw 6+4=4 --output a.gif --lang zh", "“a.gif”的扩展名应是"}};
  for (const auto& [arguments, cause] : cases) {
    const Finished done = shell.run("suan " + std::string(arguments));
    EXPECT_EQ(done.code, 2);
    EXPECT_TRUE(contains(done.err, cause)) << done.err;
  }
  const Finished done = shell.run(
      "suan numbers solve 2 3 5 7 9 11 13 17 19 23 = 48765431 --time-limit 0 --lang zh --format "
      "jsonl");
  EXPECT_TRUE(contains(done.out, R"("note":"时间已到上限)")) << done.out;
}

TEST(Help, BashCompletesVerbsOptionsAndChoices) {
  const Finished done = Shell().run(R"(source <(suan completions bash)
try() { COMP_WORDS=(suan "$@"); COMP_CWORD=$#; _suan suan "${COMP_WORDS[$#]}" "${COMP_WORDS[$#-1]}"; echo "${COMPREPLY[*]}"; }
try nu
try sticks ju
try numbers solve 3 --fix
try numbers solve --rules k
try sticks solve --input '')");
  EXPECT_EQ(done.out, "numbers\njudge\n--fixed-order\nkrypto\n\n");
}

TEST(Help, TellsTheVersion) {
  EXPECT_EQ(Shell().run("suan --version").out, "suan " + std::string(version()) + "\n");
}

}  // namespace
}  // namespace suan::test
