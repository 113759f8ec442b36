#include "engine/tablebase/files/compression.hpp"

#include <zstd.h>

#include <list>
#include <memory>
#include <mutex>
#include <new>

namespace orloj {
namespace {

// Level 19 makes the files a tenth smaller, and the build five times as long.
constexpr int kZstdLevel = 5;

// Making a context costs more than using it, so each is lent again and again. They are not
// thread_local, because MinGW frees a thread's variables before it runs their destructors.
template <typename Context, Context* (*kMake)(), std::size_t (*kFree)(Context*)>
class BorrowedContext {
 public:
  BorrowedContext() {
    const std::lock_guard lock(store().mutex);
    Contexts& idle = store().idle;
    if (idle.empty()) {
      Owner made(kMake(), kFree);
      if (!made) throw std::bad_alloc();
      idle.push_back(std::move(made));
    }
    held_.splice(held_.begin(), idle, idle.begin());
  }
  BorrowedContext(const BorrowedContext&) = delete;
  BorrowedContext& operator=(const BorrowedContext&) = delete;
  ~BorrowedContext() {
    const std::lock_guard lock(store().mutex);
    store().idle.splice(store().idle.begin(), held_);
  }

  Context* get() const { return held_.front().get(); }

 private:
  using Owner = std::unique_ptr<Context, decltype(kFree)>;
  using Contexts = std::list<Owner>;
  struct Store {
    std::mutex mutex;
    Contexts idle;
  };

  // Never destroyed: a search may still be running when the process exits.
  static Store& store() {
    static auto* const kStore = new Store;
    return *kStore;
  }

  Contexts held_;
};

}  // namespace

std::size_t unpacked_size(std::span<const std::uint8_t> packed) {
  constexpr std::size_t kLargestBlock = std::size_t{1} << 26;
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  return size <= kLargestBlock ? size : 0;
}

Bytes compressed_block(std::span<const std::uint8_t> block) {
  const BorrowedContext<ZSTD_CCtx, ZSTD_createCCtx, ZSTD_freeCCtx> context;
  Bytes packed(ZSTD_compressBound(block.size()));
  const std::size_t size = ZSTD_compressCCtx(context.get(), packed.data(), packed.size(),
                                             block.data(), block.size(), kZstdLevel);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return {packed.data(), packed.data() + size};
}

std::size_t unpack_block(std::span<const std::uint8_t> packed, std::span<std::uint8_t> into) {
  const BorrowedContext<ZSTD_DCtx, ZSTD_createDCtx, ZSTD_freeDCtx> context;
  const std::size_t size =
      ZSTD_decompressDCtx(context.get(), into.data(), into.size(), packed.data(), packed.size());
  return ZSTD_isError(size) != 0 ? 0 : size;
}

}  // namespace orloj
