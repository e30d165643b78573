#include "server/contest/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/file.h>

#include <cstring>
#include <mutex>

#include "model/json.hpp"
#include "model/names.hpp"
#include "report/results_json.hpp"
#include "sandbox/descriptor.hpp"
#include "server/contest/schema.hpp"
#include "server/log.hpp"
#include "server/status.hpp"

namespace caddie::server {
namespace {

namespace fs = std::filesystem;
using Row = SQLite::Statement;

constexpr int busy_milliseconds = 5000;

fs::path database_in(const fs::path& folder) {
  return folder / "contest.sqlite";
}

/// Gives the lock on the folder. SQLite gives its other files the permissions of this one.
sandbox::Descriptor claim(const fs::path& folder) {
  if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
  sandbox::Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock) throw InputError({folder}, std::strerror(errno));
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0)
    throw InputError({folder}, "another server is running this contest");
  const fs::path file = database_in(folder);
  if (!fs::exists(file) && !sandbox::Descriptor(::open(file.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600)))
    throw InputError({file}, std::strerror(errno));
  return lock;
}

std::size_t checked_version(SQLite::Database& database) {
  const std::size_t version = database.execAndGet("PRAGMA user_version").getUInt();
  if (version > migrations.size()) {
    throw InputError(
        {database.getFilename()},
        fmt::format("its version is {}, and this Caddie reads up to {}", version, migrations.size()));
  }
  return version;
}

void migrate(SQLite::Database& database) {
  std::size_t version = checked_version(database);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  for (; version < migrations.size(); ++version) {
    SQLite::Transaction transaction(database);
    database.exec(migrations.at(version));
    database.exec(fmt::format("PRAGMA user_version = {}", version + 1));
    transaction.commit();
  }
}

template <typename... Values>
int run(SQLite::Database& database, const char* sql, const Values&... values) {
  SQLite::Statement statement(database, sql);
  SQLite::bind(statement, values...);
  return statement.exec();
}

std::string text_at(const Row& row, const char* column) {
  return row.getColumn(column).getString();
}

std::int64_t number_at(const Row& row, const char* column) {
  return row.getColumn(column).getInt64();
}

std::optional<Verdict> verdict_at(const Row& row, const char* column) {
  if (row.isColumnNull(column)) return std::nullopt;
  return parse_name<Verdict>(text_at(row, column), column);
}

Contestant contestant_of(const Row& row) {
  return {number_at(row, "author"), text_at(row, "name")};
}

Draft draft_of(const Row& row) {
  return {text_at(row, "challenge"), text_at(row, "language"), text_at(row, "code"), text_at(row, "sidecar")};
}

constexpr std::string_view receipt_columns =
    "answers.id AS id, author, name, challenge, language, sent, bytes, chars, verdict, fits_no_call, "
    "verdict_before_rejudging, "
    "rejudging_fault, requests FROM answers JOIN contestants ON author = contestants.id";

Receipt receipt_of(const Row& row) {
  return {.id = number_at(row, "id"),
          .author = contestant_of(row),
          .challenge = text_at(row, "challenge"),
          .language = text_at(row, "language"),
          .sent = number_at(row, "sent"),
          .bytes = row.getColumn("bytes").getDouble(),
          .chars = static_cast<std::size_t>(number_at(row, "chars")),
          .verdict = verdict_at(row, "verdict"),
          .fits_no_call = number_at(row, "fits_no_call") != 0,
          .verdict_before_rejudging = verdict_at(row, "verdict_before_rejudging"),
          .rejudging_fault = text_at(row, "rejudging_fault"),
          .requests = number_at(row, "requests")};
}

Submission submission_of(const Row& row) {
  Submission submission{receipt_of(row), draft_of(row), static_cast<std::uint64_t>(number_at(row, "seed"))};
  if (!row.isColumnNull("result"))
    submission.result = report::result_from_json(parse_json(text_at(row, "result")), {});
  return submission;
}

template <typename Record>
std::optional<Record> first_of(std::vector<Record> records) {
  return records.empty() ? std::nullopt : std::optional(std::move(records.front()));
}

}  // namespace

struct Store::State {
  sandbox::Descriptor folder_lock;
  std::mutex writer_mutex;
  std::optional<SQLite::Database> writer;
  std::mutex reader_mutex;
  std::optional<SQLite::Database> reader;

  template <typename Record, typename... Values>
  std::vector<Record> select(Record (*read)(const Row&), const std::string& sql, const Values&... values) {
    const std::lock_guard lock(reader_mutex);
    SQLite::Statement statement(reader.value(), sql);
    SQLite::bind(statement, values...);
    std::vector<Record> records;
    while (statement.executeStep()) records.push_back(read(statement));
    return records;
  }

  template <typename Change>
  auto write(Change change) try {
    const std::lock_guard lock(writer_mutex);
    return change(writer.value());
  } catch (const SQLite::Exception& error) {
    // A quota, or a limit on a file's size, is an I/O error to SQLite.
    if (error.getErrorCode() != SQLITE_FULL && error.getErrorCode() != SQLITE_IOERR) throw;
    log_fault(fmt::format("cannot write {}: {}", writer.value().getFilename(), error.what()));
    throw Refusal(HttpStatus::disk_full, "the server's disk is full or failing, so nothing was stored");
  }

  /// Gives the new row's id after an insertion, or 0 if no row was changed.
  template <typename... Values>
  Id change(const char* sql, const Values&... values) {
    return write([&](SQLite::Database& database) -> Id {
      return run(database, sql, values...) > 0 ? database.getLastInsertRowid() : 0;
    });
  }
};

Store::Store(const fs::path& folder, Use use) try : state_(std::make_unique<State>()) {
  const fs::path file = fs::absolute(database_in(folder));
  if (use == Use::serve) {
    state_->folder_lock = claim(folder);
    migrate(state_->writer.emplace(file.native(), SQLite::OPEN_READWRITE, busy_milliseconds));
  }
  if (!fs::exists(file)) throw InputError({folder}, "there is no contest in this folder");
  checked_version(state_->reader.emplace(file.native(), SQLite::OPEN_READWRITE, busy_milliseconds));
} catch (const SQLite::Exception& error) {
  throw InputError({database_in(folder)}, error.what());
}

Store::~Store() = default;

Options Store::options() const {
  const auto read = [](const Row& row) { return std::pair(text_at(row, "name"), text_at(row, "value")); };
  const auto rows = state_->select(+read, "SELECT name, value FROM options");
  return {rows.begin(), rows.end()};
}

void Store::set_options(const Options& changes) {
  state_->write([&](SQLite::Database& database) {
    SQLite::Transaction transaction(database);
    // With nothing to change there is no write, so a server starts on a full disk.
    for (const auto& [name, value] : changes) {
      run(database,
          "INSERT INTO options VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value != ?2", name,
          value);
    }
    transaction.commit();
  });
}

std::optional<Contestant> Store::add_contestant(const std::string& name, const std::string& name_key,
                                                const std::string& token_digest) {
  const Id id =
      state_->change("INSERT OR IGNORE INTO contestants (name, name_key, token_digest) VALUES (?, ?, ?)",
                     name, name_key, token_digest);
  return id == 0 ? std::nullopt : std::optional(Contestant{id, name});
}

std::optional<Contestant> Store::contestant_with(const std::string& token_digest) const {
  return first_of(state_->select(
      contestant_of, "SELECT id AS author, name FROM contestants WHERE token_digest = ?", token_digest));
}

std::vector<Contestant> Store::contestants() const {
  return state_->select(contestant_of, "SELECT id AS author, name FROM contestants ORDER BY name_key");
}

void Store::remove_contestant(Id contestant) {
  state_->change("DELETE FROM contestants WHERE id = ?", contestant);
}

void Store::save_draft(Id author, const Draft& draft) {
  state_->change("REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", author, draft.challenge, draft.language,
                 draft.code, draft.sidecar);
}

std::optional<Draft> Store::draft(Id author, const std::string& challenge) const {
  return first_of(
      state_->select(draft_of, "SELECT * FROM drafts WHERE author = ? AND challenge = ?", author, challenge));
}

Id Store::add_answer(Id author, const Draft& draft, const Size& size, std::uint64_t seed) {
  return state_->change(
      "INSERT INTO answers (author, challenge, language, sent, bytes, chars, seed, code, sidecar) "
      "VALUES (?, ?, ?, unixepoch(), ?, ?, ?, ?, ?)",
      author, draft.challenge, draft.language, size.exact_bytes(), static_cast<std::int64_t>(size.chars),
      static_cast<std::int64_t>(seed), draft.code, draft.sidecar);
}

std::optional<Submission> Store::submission(Id answer) const {
  const std::string sql =
      fmt::format("SELECT seed, code, sidecar, result, {} WHERE answers.id = ?", receipt_columns);
  return first_of(state_->select(submission_of, sql, answer));
}

std::vector<Receipt> Store::receipts(const Selection& selection) const {
  // SQLite uses no index for a condition that has an OR.
  const std::string sql = fmt::format(
      "SELECT {} WHERE author {} ?1 AND (?2 = '' OR challenge = ?2) AND answers.id < ?3 "
      "ORDER BY answers.id DESC LIMIT ?4",
      receipt_columns, selection.author == 0 ? "!=" : "=");
  const Id before = selection.before == 0 ? INT64_MAX : selection.before;
  return state_->select(receipt_of, sql, selection.author, selection.challenge, before, selection.most);
}

std::size_t Store::count_answers(Id author) const {
  const auto read = [](const Row& row) { return number_at(row, "count"); };
  return state_->select(+read, "SELECT count(*) AS count FROM answers WHERE author = ?", author).at(0);
}

void Store::set_result(const Receipt& judged, const Result& result) {
  state_->change(
      "UPDATE answers SET verdict = ?, fits_no_call = ?, result = ?, requests = iif(requests = ?, 0, "
      "requests) WHERE id = ?",
      name_of(result.verdict), result.fits_no_call() ? 1 : 0, to_json(report::result_to_json(result)),
      judged.requests, judged.id);
}

void Store::keep_result(const Receipt& judged, const std::string& fault) {
  state_->change(
      "UPDATE answers SET rejudging_fault = ?, requests = iif(requests = ?, 0, requests) WHERE id = ?", fault,
      judged.requests, judged.id);
}

void Store::request_rejudging(const std::string& challenge) {
  state_->change(
      "UPDATE answers SET verdict_before_rejudging = verdict, rejudging_fault = '', requests = requests + 1 "
      "WHERE challenge = ?",
      challenge);
}

void Store::remove_answer(Id answer) {
  state_->change("DELETE FROM answers WHERE id = ?", answer);
}

}  // namespace caddie::server
