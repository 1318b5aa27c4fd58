// What differs between systems in files and libraries. tests/cli has what a shell can see.
#include <gtest/gtest.h>

#include <filesystem>
#include <random>

#include "cli/input_file.hpp"
#include "cli/output_file.hpp"
#include "suan/error.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include "draw/shared_library.hpp"
#endif

namespace suan::cli {
namespace {

class Folder : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directory(platform::to_path(folder_)); }
  void TearDown() override { std::filesystem::remove_all(platform::to_path(folder_)); }

  std::string name() const { return folder_ + "/答案.csv"; }
  std::string contents() const { return InputFile(name()).read_all(100); }
  auto file_count() const {
    return std::distance(std::filesystem::directory_iterator(platform::to_path(folder_)), {});
  }
  void save(std::string_view bytes) const {
    OutputFile file(name());
    file.write(bytes);
    file.commit();
  }

 private:
  std::string folder_ = "文件夹-" + std::to_string(std::random_device()());
};

TEST_F(Folder, BytesPassUnchanged) {
  save("earlier");
  // Windows' text mode would add a carriage return, and stop at Ctrl-Z.
  save("a\nb\r\nc\x1A d");
  EXPECT_EQ(contents(), "a\nb\r\nc\x1A d");
  EXPECT_EQ(file_count(), 1);
}

TEST_F(Folder, AnInterruptCanRemoveADraftThatIsOpen) {
  save("earlier");
  platform::File draft(platform::to_path(name() + ".part"), platform::File::Mode::create_new);
  draft.write("half");
  platform::remove_file(platform::to_path(name() + ".part").c_str());
  draft = {};
  EXPECT_EQ(file_count(), 1);
}

TEST_F(Folder, AFileThatIsNotCommittedLeavesNothing) {
  save("earlier");
  OutputFile(name()).write("half");
  EXPECT_EQ(contents(), "earlier");
  EXPECT_EQ(file_count(), 1);
}

#ifdef _WIN32

TEST_F(Folder, AFileThatExcelHoldsCanBeReadAndIsRefusedAsOutputAtOnce) {
  save("earlier");
  const HANDLE held = CreateFileW(platform::to_path(name()).c_str(), GENERIC_READ | GENERIC_WRITE,
                                  FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
  EXPECT_EQ(contents(), "earlier");
  try {
    const OutputFile file(name());
    ADD_FAILURE() << "it opened";
  } catch (const Error& error) {
    EXPECT_TRUE(std::string_view(error.what()).ends_with("Another program has it open"));
  }
  CloseHandle(held);
}

TEST(Devices, NulIsWrittenToDirectly) {
  EXPECT_TRUE(platform::is_stream("NUL"));
  EXPECT_FALSE(platform::is_stream("null.csv"));
  OutputFile nothing("NUL");
  nothing.write("text");
  nothing.commit();
  EXPECT_FALSE(nothing.is_terminal());
}

#else

TEST(SharedLibraries, AreFoundInAFolderThatTheSystemDoesNotSearch) {
  const std::filesystem::path library = SUAN_C_LIBRARY;
  const std::filesystem::path link = "libsuan-" + std::to_string(std::random_device()()) + ".so";
  const std::filesystem::path folder = std::filesystem::temp_directory_path();
  std::filesystem::create_symlink(library, folder / link);
  EXPECT_EQ(draw::open_library(link, {"/nowhere"}), nullptr);
  void* const found = draw::open_library(link, {"/nowhere", folder.c_str()});
  std::filesystem::remove(folder / link);
  ASSERT_NE(found, nullptr);
  EXPECT_NE(dlsym(found, "suan_call"), nullptr);
}

#endif

}  // namespace
}  // namespace suan::cli
