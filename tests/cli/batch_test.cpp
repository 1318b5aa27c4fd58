// Order, streaming, limits and faults.
#include "cli/shell.hpp"

namespace suan::test {
namespace {

const std::string kSolve = "suan numbers solve --format jsonl --input - ";
/// Far beyond any limit.
const std::string kHard =
    "101 103 107 109 113 127 131 137 139 149 151 157 163 167 = 123456789012345678901";

TEST(Batch, ThreadsKeepTheOrderOfTheInput) {
  std::string rows;
  for (int i = 0; i < 600; ++i) {
    const std::string hand = i % 97 == 0   ? "1, 5, 11, 11"
                             : i % 89 == 0 ? "true"
                                           : std::to_string(i % 13) + ", 6";
    rows += R"({"id": )" + std::to_string(i) + R"(, "numbers": [)" + hand + "]}\n";
  }
  const Shell shell;
  for (const std::string format : {"jsonl", "csv", "text"}) {
    const Finished one = shell.run(kSolve + "--threads 1 --format " + format, rows);
    const Finished many = shell.run(kSolve + "--threads 5 --format " + format, rows);
    EXPECT_EQ(one.code, 2);
    EXPECT_EQ(many.code, 2);
    EXPECT_EQ(one.out, many.out);
    EXPECT_EQ(one.err, many.err);
  }
  EXPECT_EQ(
      shell.run(kSolve + "--threads 3 2>/dev/null | grep -o '\"id\":[0-9]*' | cut -d: -f2", rows)
          .out,
      shell.run("seq 0 599").out);
}

TEST(Batch, ThreadsStreamLongAnswersInOrder) {
  const Shell shell;
  const std::string command = kSolve + "--targets 1..1500 --threads ";
  EXPECT_EQ(shell.run(command + "3", "1 2\n3 4\n5 6\n").out,
            shell.run(command + "1", "1 2\n3 4\n5 6\n").out);
}

TEST(Batch, ABadRowIsNamedAndTheRestAreAnswered) {
  const Finished done = Shell().run(kSolve,
                                    "4 6\n\n"
                                    R"({"id": "b", "numbers": [4, "x"]})"
                                    "\n{\"numbers\": [4, 6\n3 8");
  EXPECT_EQ(done.code, 2);
  EXPECT_TRUE(contains(done.out, R"({"status":"error","line":3,"error":"'x' is not a number)"));
  EXPECT_TRUE(contains(done.out, R"("id":"b","numbers":[4,"x"]})"));
  EXPECT_TRUE(contains(done.out, R"({"numbers":[3,8],"target":24,"status":"solved")"));
  EXPECT_TRUE(contains(done.err, "suan: line 4: bad JSON"));
}

TEST(Batch, ALimitMakesARowUndecided) {
  const Shell shell;
  const Finished done = shell.run(kSolve + "--time-limit 0.02", kHard + "\n1 1 1 1\n");
  EXPECT_EQ(done.code, 3);
  EXPECT_TRUE(contains(done.out, R"("status":"undecided")"));
  EXPECT_TRUE(contains(done.out, R"("status":"unsolvable")"));
  EXPECT_EQ(shell.run(kSolve + "--time-limit 0.02", kHard + "\nx\n").code, 2);
  EXPECT_EQ(shell.run("suan numbers solve " + kHard + " --time-limit 2e-2").code, 3);
}

TEST(Batch, ThreadsAnswerACoProcessRowByRow) {
  const Finished done = Shell().run(R"(
ask() { printf "$1" >&"${COPROC[1]}"; read -r -t 20 answer <&"${COPROC[0]}"; echo "${answer:0:17}"; }
talk() { coproc "$@" --threads 2 2>/dev/null; }
hang_up() { exec {COPROC[1]}>&-; wait; }
talk suan numbers solve --input - --format jsonl
ask 'x\n'; ask '4 6\n'; ask '{"nums": [3, 8]}\r\n'; ask '２，１２\n'
hang_up
talk suan sticks judge
ask '1+1=3 '; ask '2+1=1\n'
hang_up)");
  EXPECT_EQ(done.out, R"({"status":"error"
{"numbers":[4,6],
{"numbers":[3,8],
{"numbers":[2,12]
1+1=2
-1
)");
}

TEST(Batch, SlowManyRowsAndLongListingsFitInLittleMemory) {
  if (SUAN_IS_SANITIZED) GTEST_SKIP() << "sanitizers reserve terabytes";
  const Shell shell;
  const std::string capped = "(ulimit -v 32000; exec suan ";
  // Each is more text than the process may hold.
  const std::string row = R"({"numbers": [4, 6], "padding": ")" + std::string(300, 'x') + "\"}";
  EXPECT_EQ(shell
                .run("yes '" + row + "' | head -120000 | " + capped +
                     "numbers solve --input - --format jsonl --threads 2) | grep -c solved")
                .out,
            "120000\n");
  const std::string sum = std::string(1500, '6') + "+0=" + std::string(1500, '6');
  const Finished listing = shell.run(
      capped +
          "sticks solve --input - --moves 2 --limit 12000 --format jsonl --threads 1) | tail -c 20",
      sum);
  EXPECT_TRUE(contains(listing.out, R"("status":"solved"})")) << listing.err;
}

TEST(Batch, SlowRunningOutOfMemoryIsUndecided) {
  if (SUAN_IS_SANITIZED) GTEST_SKIP() << "sanitizers reserve terabytes";
  const Finished done =
      Shell().run("ulimit -v 60000; " + kSolve + "--time-limit 1", kHard + "\n4 6\n");
  EXPECT_EQ(done.code, 3) << done.err;
  EXPECT_TRUE(contains(done.out, R"({"numbers":[4,6],"target":24,"status":"solved")"));
}

TEST(Faults, AnUnreadableInputIsNamed) {
  const Shell shell;
  shell.write("out.csv", "earlier");
  for (const std::string input : {"missing.csv", "."}) {
    const Finished done = shell.run("suan numbers solve --output out.csv --input " + input);
    EXPECT_EQ(done.code, 2);
    EXPECT_TRUE(contains(done.err, "can't read '" + input + "'"));
  }
  EXPECT_EQ(shell.run("ls -A; cat out.csv").out, "out.csv\nrun\nearlier");
}

TEST(Faults, AFailedWriteKeepsTheEarlierFile) {
  const Shell shell;
  shell.write("out.jsonl", "earlier");
  const Finished done =
      shell.run("ulimit -f 4; yes 4 6 | head -500 | " + kSolve + "--output out.jsonl");
  EXPECT_EQ(done.code, 2);
  EXPECT_TRUE(contains(done.err, "can't write 'out.jsonl': File too large"));
  EXPECT_EQ(
      shell.run("suan numbers generate --size 2 --range 1..6 --count 99 --output out.jsonl").code,
      2);
  EXPECT_EQ(shell.run("ls -A; cat out.jsonl").out, "out.jsonl\nrun\nearlier");
  EXPECT_TRUE(contains(shell.run("suan numbers solve 4 6 --output no/such.txt").err,
                       "can't write 'no/such.txt'"));
}

TEST(Faults, AFullDiskIsAnError) {
  const Shell shell;
  if (shell.run("test -c /dev/full").code != 0) GTEST_SKIP();
  for (const std::string command :
       {"suan numbers solve 4 6", "suan --help", "echo 2+1=1 | suan sticks judge"}) {
    const Finished done = shell.run(command + " > /dev/full");
    EXPECT_EQ(done.code, 2);
    EXPECT_TRUE(contains(done.err, "No space left on device"));
  }
}

TEST(Faults, AClosedPipeEndsItQuietly) {
  for (const std::string start : {"", "trap '' PIPE; "}) {
    const Finished done = Shell().run(start + "yes 4 6 2>/dev/null | " + kSolve +
                                      "| head -1 >/dev/null; echo ${PIPESTATUS[1]}");
    EXPECT_EQ(done.out, "141\n");
    EXPECT_EQ(done.err, "");
  }
}

TEST(Faults, CtrlCLeavesNoHalfFile) {
  const Shell shell;
  shell.write("out.csv", "earlier");
  // With job control, a job in the background takes SIGINT.
  const Finished done = shell.run("set -m; env --default-signal=INT suan numbers solve " + kHard +
                                  R"( --output out.csv &
until ls .suan-* >/dev/null 2>&1; do sleep 0.01; done
trap : INT; kill -INT $!; wait $!; echo $?; ls -A; cat out.csv)");
  EXPECT_EQ(done.out, "130\nout.csv\nrun\nearlier");
}

TEST(Output, WritesThroughAnOpenDescriptor) {
  const Finished done = Shell().run(
      "{ echo first; suan numbers solve 4 6 --output /dev/fd/1; echo last; } >> log; cut -c1-5 log "
      "| grep -c .");
  EXPECT_EQ(done.out, "3\n");
}

TEST(Output, ReplacesAFileButKeepsItsLinkAndItsMode) {
  const Finished done =
      Shell().run(R"(echo '4 6' > hands.txt; chmod 640 hands.txt; ln -s hands.txt link.csv
suan numbers solve --input hands.txt --output link.csv
readlink link.csv; stat -c %a hands.txt; cut -d, -f1-3 hands.txt)");
  EXPECT_EQ(done.out, "hands.txt\n640\nnumbers,target,status\n4 6,24,solved\n");
}

}  // namespace
}  // namespace suan::test
