#include "batch/resume_folder.hpp"

#include "base/digest.hpp"
#include "base/files.hpp"
#include "model/json.hpp"
#include "plan/digests.hpp"
#include "report/results_json.hpp"

namespace caddie::batch {
namespace fs = std::filesystem;

ResumeFolder::ResumeFolder(fs::path folder) : folder_(std::move(folder)) {
  if (fs::exists(folder_) && !fs::is_directory(folder_))
    throw InputError({folder_}, "--resume takes a folder");
  caddie_digest_ = plan::own_digest();
}

std::uint64_t ResumeFolder::seed(std::uint64_t proposed) const {
  const fs::path file = folder_ / "seed";
  if (!fs::exists(file)) write_file(file, std::to_string(proposed) + '\n');
  const Value stored = parse_json(read_file(file, mebibyte), {file});
  if (stored.get<std::int64_t>() == nullptr) throw InputError({file, 1}, "not a seed");
  return *stored.get<std::int64_t>();
}

fs::path ResumeFolder::file_for(const std::string& fingerprint) const {
  return folder_ / (Digest().add(caddie_digest_).add(fingerprint).hex() + ".json");
}

std::optional<Result> ResumeFolder::find(const std::string& fingerprint) const try {
  const fs::path file = file_for(fingerprint);
  return report::result_from_json(report::load_json(file), {file});
} catch (const InputError&) {
  // Absent, or cut short by a power failure: either way the answer is judged.
  return std::nullopt;
}

void ResumeFolder::keep(const std::string& fingerprint, const Result& result) const {
  if (result.verdict == Verdict::judge_error || result.verdict == Verdict::unavailable) return;
  write_file(file_for(fingerprint), to_json(report::result_to_json(result)) + '\n');
}

}  // namespace caddie::batch
