#include "engine/solver/checkpoint.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/platform/atomic_file.hpp"
#include "engine/platform/checksum.hpp"
#include "engine/platform/read_only_file.hpp"

namespace orloj {
namespace {

using Entry = ProofTable::Entry;

constexpr std::uint32_t kCheckpointFormat = 1;
// An entry that cost under 8 nodes is found again as fast as it is read.
constexpr unsigned kLeastWorkSaved = 4;
constexpr std::size_t kEntriesAtOnce = 1 << 16;

struct CheckpointHeader {
  std::array<char, 8> magic{'O', 'R', 'L', 'O', 'J', 'C', 'P', '\n'};
  std::uint32_t format = kCheckpointFormat;
  std::uint32_t checksum = 0;  // of the entries, and then of the header with this field zero
  std::array<char, 32> rules{};
  std::uint64_t entries = 0;

  explicit CheckpointHeader(RuleSet of) { of.name().copy(rules.data(), rules.size()); }
};

// Calls `use(entries)` for one run after another.
template <typename Use>
void for_each_run(const ReadOnlyFile& file, std::uint64_t entries, const Use& use) {
  std::vector<Entry> run;
  for (std::uint64_t first = 0; first < entries; first += kEntriesAtOnce) {
    run.assign(std::min<std::uint64_t>(kEntriesAtOnce, entries - first), {});
    file.read(sizeof(CheckpointHeader) + first * sizeof(Entry), run.data(),
              run.size() * sizeof(Entry));
    use(run);
  }
}

}  // namespace

void write_checkpoint(const std::filesystem::path& file, Prover& prover) {
  CheckpointHeader header(prover.rules());
  AtomicFile written(file);
  written.write(&header, sizeof header);
  std::uint32_t sum = 0;
  std::vector<Entry> run;
  for (auto left = prover.table().entries(); !left.empty();) {
    const std::size_t size = std::min(kEntriesAtOnce, left.size());
    run.clear();
    std::ranges::copy_if(left.first(size), std::back_inserter(run),
                         [](const Entry& entry) { return entry.work() >= kLeastWorkSaved; });
    left = left.subspan(size);
    written.write(run.data(), run.size() * sizeof(Entry));
    sum = checksum(run.data(), run.size() * sizeof(Entry), sum);
    header.entries += run.size();
  }
  header.checksum = checksum(&header, sizeof header, sum);
  written.rewrite_start(&header, sizeof header);
  written.commit();
}

void read_checkpoint(const std::filesystem::path& file, Prover& prover) {
  const auto refuse = [&](const char* cause) { throw std::runtime_error(file.string() + cause); };
  const ReadOnlyFile opened(file);
  const CheckpointHeader wanted(prover.rules());
  CheckpointHeader header = wanted;
  const std::size_t size = opened.read(0, &header, sizeof header);
  if (size < sizeof header || header.magic != wanted.magic) refuse(" is not a checkpoint");
  if (header.format > kCheckpointFormat) refuse(" was written by a later release");
  if (header.entries != (opened.size() - sizeof header) / sizeof(Entry)) refuse(" is cut short");
  std::uint32_t sum = 0;
  for_each_run(opened, header.entries, [&](const std::vector<Entry>& run) {
    sum = checksum(run.data(), run.size() * sizeof(Entry), sum);
  });
  const std::uint32_t stored = std::exchange(header.checksum, 0);
  if (stored != checksum(&header, sizeof header, sum))
    refuse(" is damaged: its checksum does not match");
  if (header.rules != wanted.rules) refuse(" is a checkpoint for another rule set");
  prover.table().make_room(header.entries);
  for_each_run(opened, header.entries, [&](const std::vector<Entry>& run) {
    for (const Entry& entry : run) prover.table().insert(entry);
  });
}

}  // namespace orloj
