// Files, checksums, memory and threads.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <system_error>

#include "engine/platform/atomic_file.hpp"
#include "engine/platform/checksum.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/threads.hpp"
#include "engine/platform/worker_thread.hpp"
#include "tests/support/scratch_folder.hpp"

namespace orloj {
namespace {

auto files_in(const ScratchFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

TEST(AtomicFile, ReplacesTheOldFileOnlyOnCommit) {
  const ScratchFolder folder;
  AtomicFile file(folder.write("file", "old"));
  file.write("new");
  EXPECT_EQ(folder.read("file"), "old");
  file.commit();
  EXPECT_EQ(folder.read("file"), "new");
  EXPECT_EQ(files_in(folder), 1);
}

TEST(AtomicFile, LeavesNothingWithoutACommit) {
  const ScratchFolder folder;
  AtomicFile(folder.file("file")).write("half");
  EXPECT_EQ(files_in(folder), 0);
}

TEST(AtomicFile, RefusesAMissingFolder) {
  const ScratchFolder folder;
  EXPECT_THROW(AtomicFile(folder.file("missing/file")), std::system_error);
}

TEST(Checksum, IsCrc32AndCanBeContinued) {
  EXPECT_EQ(checksum("123456789", 9), 0xCBF43926);
  EXPECT_EQ(checksum("6789", 4, checksum("12345", 5)), 0xCBF43926);
}

TEST(LargeMemory, IsZeroedAndOfTheSizeAskedFor) {
  const LargeMemory memory(3);
  ASSERT_EQ(memory.size(), 3 * kMegabyte);
  const auto* bytes = static_cast<const char*>(memory.data());
  EXPECT_EQ(std::count(bytes, bytes + memory.size(), 0), 3 * kMegabyte);
}

TEST(LargeMemory, RefusesMoreThanTheMachineHas) {
  EXPECT_THROW(LargeMemory(4 * available_memory() / kMegabyte), OutOfMemory);
}

TEST(Threads, VisitEachIndexOnce) {
  std::vector<std::atomic<int>> visits(1000);
  for_each_index(visits.size(), 4, [&](std::size_t index) { ++visits[index]; });
  EXPECT_EQ(std::count(visits.begin(), visits.end(), 1), 1000);
}

TEST(WorkerThread, DoesEachPieceOfWorkOnTheSameOtherThread) {
  WorkerThread thread;
  std::vector<std::thread::id> workers;
  for (std::size_t pieces = 1; pieces <= 100; ++pieces) {
    thread.start([&] { workers.push_back(std::this_thread::get_id()); });
    thread.wait();
    ASSERT_EQ(workers.size(), pieces);
  }
  EXPECT_NE(workers[0], std::this_thread::get_id());
  EXPECT_EQ(std::count(workers.begin(), workers.end(), workers[0]), 100);
}

TEST(Threads, PassAnExceptionToTheCaller) {
  const auto fail_once = [](std::size_t index) {
    if (index == 17) throw std::domain_error("17");
  };
  EXPECT_THROW(for_each_index(1000, 4, fail_once), std::domain_error);
}

}  // namespace
}  // namespace orloj
