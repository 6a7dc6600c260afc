#include "core/store/migrations.h"

#include "core/store/runsintoevents.h"

namespace sw {

namespace {

QStringList version1()
{
    return {
        // Times are milliseconds since 1970. `setup`, `skills` and `body` hold JSON.
        R"(CREATE TABLE runs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            started INTEGER NOT NULL,
            setup TEXT NOT NULL,
            provider TEXT NOT NULL,
            model TEXT NOT NULL,
            skills TEXT NOT NULL,
            status TEXT NOT NULL,
            error TEXT NOT NULL DEFAULT '',
            text TEXT NOT NULL DEFAULT '',
            reasoning TEXT NOT NULL DEFAULT '',
            input_tokens INTEGER,
            output_tokens INTEGER,
            first_token_ms INTEGER,
            elapsed_ms INTEGER NOT NULL DEFAULT 0))",
        // Separate from `runs`, whose rows change while an answer streams.
        R"(CREATE TABLE requests (
            id INTEGER PRIMARY KEY,
            run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
            body TEXT NOT NULL))",
        "CREATE INDEX requests_by_run ON requests (run_id)",
        R"(CREATE TABLE conversations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            title TEXT NOT NULL,
            setup TEXT NOT NULL,
            holds_default INTEGER NOT NULL,
            updated INTEGER NOT NULL))",
        R"(CREATE TABLE turns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation_id INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
            parent_id INTEGER REFERENCES turns,
            message TEXT NOT NULL,
            run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE))",
        "CREATE INDEX turns_by_conversation ON turns (conversation_id)",
        "CREATE INDEX turns_by_parent ON turns (parent_id)",
        "CREATE INDEX turns_by_run ON turns (run_id)",
        "CREATE TABLE unsent_message (id INTEGER PRIMARY KEY, text TEXT NOT NULL)",
    };
}

QStringList version2()
{
    return {
        "ALTER TABLE runs ADD COLUMN cost REAL",
        "ALTER TABLE runs ADD COLUMN details TEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE requests ADD COLUMN head TEXT NOT NULL DEFAULT ''",
        // Long strings, such as images, that every later request repeats. `position` is where
        // one was taken out of the body, in bytes.
        "CREATE TABLE parts (hash BLOB PRIMARY KEY, data BLOB NOT NULL)",
        R"(CREATE TABLE request_parts (
            request_id INTEGER NOT NULL REFERENCES requests ON DELETE CASCADE,
            position INTEGER NOT NULL,
            hash BLOB NOT NULL,
            PRIMARY KEY (request_id, position)) WITHOUT ROWID)",
        R"(CREATE TABLE channels (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL UNIQUE,
            setup TEXT NOT NULL))",
        R"(ALTER TABLE conversations
            ADD COLUMN channel_id INTEGER REFERENCES channels ON DELETE SET NULL)",
        "ALTER TABLE conversations ADD COLUMN last_turn_id INTEGER",
        R"(UPDATE conversations SET last_turn_id =
            (SELECT max(id) FROM turns WHERE conversation_id = conversations.id))",
        R"(CREATE TABLE attachments (
            id INTEGER PRIMARY KEY,
            turn_id INTEGER REFERENCES turns ON DELETE CASCADE, -- Null while unsent.
            name TEXT NOT NULL,
            type TEXT NOT NULL,
            data BLOB))",
        "CREATE INDEX attachments_by_turn ON attachments (turn_id)",
        "CREATE INDEX turns_by_place ON turns (conversation_id, parent_id)",
        "DROP INDEX turns_by_conversation",
    };
}

QStringList version3()
{
    return {
        "ALTER TABLE runs ADD COLUMN worked INTEGER",   // Whether the user marked it as working.
        "ALTER TABLE runs ADD COLUMN made_for INTEGER", // The id of its evaluation.
        R"(CREATE TABLE comparisons (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            updated INTEGER NOT NULL,
            body TEXT NOT NULL))",
        R"(CREATE TABLE comparison_runs (
            comparison_id INTEGER NOT NULL REFERENCES comparisons ON DELETE CASCADE,
            run_id INTEGER NOT NULL,
            PRIMARY KEY (comparison_id, run_id)) WITHOUT ROWID)",
        R"(CREATE TABLE votes (
            setup_key TEXT NOT NULL,
            comparison_id INTEGER NOT NULL REFERENCES comparisons ON DELETE CASCADE,
            won INTEGER NOT NULL,
            PRIMARY KEY (setup_key, comparison_id)) WITHOUT ROWID)",
        R"(CREATE TABLE evaluations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            skill_path TEXT NOT NULL,
            started INTEGER NOT NULL,
            fingerprint TEXT NOT NULL,
            details TEXT NOT NULL))",
        // A key is a hash of the case, so an edited case has no trials.
        R"(CREATE TABLE evaluation_cases (
            evaluation_id INTEGER NOT NULL REFERENCES evaluations ON DELETE CASCADE,
            case_key TEXT NOT NULL,
            position INTEGER NOT NULL,
            id TEXT NOT NULL,
            title TEXT NOT NULL,
            prompt TEXT NOT NULL,
            PRIMARY KEY (evaluation_id, case_key)))",
        R"(CREATE TABLE trials (
            evaluation_id INTEGER NOT NULL REFERENCES evaluations ON DELETE CASCADE,
            case_key TEXT NOT NULL,
            side INTEGER NOT NULL,
            repeat INTEGER NOT NULL,
            run_id INTEGER,
            judge_run_id INTEGER,
            outcome TEXT NOT NULL,
            grades TEXT NOT NULL,
            error TEXT NOT NULL,
            PRIMARY KEY (evaluation_id, case_key, side, repeat)) WITHOUT ROWID)",
        R"(CREATE TABLE preferences (
            evaluation_id INTEGER NOT NULL REFERENCES evaluations ON DELETE CASCADE,
            case_key TEXT NOT NULL,
            repeat INTEGER NOT NULL,
            winner TEXT NOT NULL,
            evidence TEXT NOT NULL,
            PRIMARY KEY (evaluation_id, case_key, repeat)) WITHOUT ROWID)",
    };
}

QStringList version4()
{
    return {
        // Floats, little-endian. Only a cache: the oldest rows are dropped.
        R"(CREATE TABLE vectors (
            id INTEGER PRIMARY KEY,
            model TEXT NOT NULL,
            text_hash TEXT NOT NULL,
            vector BLOB NOT NULL,
            UNIQUE (model, text_hash)))",
        // Only the latest test of a skill keeps its `body` and its runs.
        R"(CREATE TABLE trigger_tests (
            id INTEGER PRIMARY KEY,
            skill_path TEXT NOT NULL,
            started INTEGER NOT NULL,
            accuracy REAL,
            body TEXT))",
        "CREATE INDEX trigger_tests_by_skill ON trigger_tests (skill_path, started)",
    };
}

QStringList version5()
{
    return {
        "ALTER TABLE runs ADD COLUMN step_of INTEGER REFERENCES runs ON DELETE CASCADE",
        "CREATE INDEX runs_by_flow_run ON runs (step_of) WHERE step_of NOT NULL",
        // Their names are in the run's events.
        R"(CREATE TABLE run_files (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
            data BLOB))",
        "CREATE INDEX run_files_by_run ON run_files (run_id)",
        R"(CREATE TABLE flow_runs (
            run_id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
            flow_path TEXT NOT NULL,
            message TEXT NOT NULL))",
        R"(CREATE TABLE consents (
            skill_path TEXT NOT NULL,
            digest TEXT NOT NULL,
            body TEXT NOT NULL,
            UNIQUE (skill_path, digest)))",
        // `kind` and `outcome` are the numbers of CallKind and CallOutcome.
        R"(CREATE TABLE calls (
            id INTEGER PRIMARY KEY,
            skill_path TEXT NOT NULL,
            kind INTEGER NOT NULL,
            state TEXT NOT NULL,
            outcome INTEGER NOT NULL,
            ended INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL))",
        "CREATE INDEX calls_by_skill ON calls (skill_path)",
    };
}

QStringList version6()
{
    return {
        "CREATE TABLE blobs (hash BLOB PRIMARY KEY, data BLOB)",
        // A row with an empty `skill_path` is the merge base of an install.
        R"(CREATE TABLE revisions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            skill_path TEXT NOT NULL,
            number INTEGER NOT NULL,
            created INTEGER NOT NULL,
            cause TEXT NOT NULL,
            changes TEXT NOT NULL,
            digest TEXT NOT NULL,
            text_hash TEXT NOT NULL,
            stamp TEXT NOT NULL,
            is_kept INTEGER NOT NULL DEFAULT 0))",
        "CREATE INDEX revisions_by_skill ON revisions (skill_path, number)",
        R"(CREATE TABLE revision_files (
            revision_id INTEGER NOT NULL REFERENCES revisions ON DELETE CASCADE,
            name TEXT NOT NULL,
            hash BLOB NOT NULL,
            is_executable INTEGER NOT NULL,
            PRIMARY KEY (revision_id, name)) WITHOUT ROWID)",
        // `replaced` is null once the row can no longer be undone.
        R"(CREATE TABLE installs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            folder TEXT NOT NULL,
            source TEXT NOT NULL,
            git_commit TEXT NOT NULL,
            base_id INTEGER NOT NULL,
            replaced TEXT))",
        R"(CREATE TABLE deliveries (
            folder TEXT PRIMARY KEY,
            skill_path TEXT NOT NULL,
            body TEXT NOT NULL))",
        // `state` is the number of a Rollout::State.
        R"(CREATE TABLE rollouts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            channel_id INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
            stable TEXT NOT NULL,
            candidate TEXT NOT NULL,
            share INTEGER NOT NULL,
            threshold INTEGER NOT NULL,
            state INTEGER NOT NULL DEFAULT 0,
            reason TEXT NOT NULL DEFAULT ''))",
        R"(CREATE TABLE rollout_runs (
            run_id INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
            rollout_id INTEGER NOT NULL REFERENCES rollouts ON DELETE CASCADE,
            conversation_id INTEGER NOT NULL,
            is_candidate INTEGER NOT NULL,
            is_over INTEGER NOT NULL))",
        "CREATE INDEX rollout_runs_by_rollout ON rollout_runs (rollout_id, conversation_id)",
    };
}

QStringList version7()
{
    return {
        "CREATE INDEX runs_by_evaluation ON runs (made_for) WHERE made_for NOT NULL",
        // One failed grade decides a trial, whatever became of the others.
        R"(UPDATE trials SET outcome = 'failed' WHERE EXISTS (SELECT * FROM json_each(grades)
            WHERE coalesce(json_extract(value, '$.overruled'), json_extract(value, '$.outcome'))
                = 'failed'))",
        // Some vectors were computed from truncated texts, and there is no telling which.
        "DELETE FROM vectors",
        R"(CREATE TABLE comparison_attachments (
            id INTEGER PRIMARY KEY,
            comparison_id INTEGER REFERENCES comparisons ON DELETE CASCADE, -- Null while unsent.
            name TEXT NOT NULL,
            type TEXT NOT NULL,
            data BLOB))",
        "CREATE INDEX attachments_by_comparison ON comparison_attachments (comparison_id)",
    };
}

QStringList version8()
{
    return {
        // The ids of file transactions that have committed.
        "CREATE TABLE commits (id TEXT PRIMARY KEY)",
        // Where each skill with a history was last seen.
        "CREATE TABLE skill_ids (skill_path TEXT PRIMARY KEY, id TEXT NOT NULL) WITHOUT ROWID",
        "ALTER TABLE installs ADD COLUMN skill_id TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX installs_by_folder ON installs (folder)",
        "CREATE INDEX revisions_by_digest ON revisions (digest)",
        "CREATE INDEX revision_files_by_hash ON revision_files (hash)",
    };
}

QStringList version9()
{
    return {
        // Only ever appended to. core/run/eventrow.cpp has the kinds.
        R"(CREATE TABLE run_events (
            run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
            position INTEGER NOT NULL,
            kind TEXT NOT NULL,
            data TEXT NOT NULL,
            PRIMARY KEY (run_id, position)) WITHOUT ROWID)",
        // Setups name a skill, so they must follow when another program renames it.
        "ALTER TABLE skill_ids ADD COLUMN name TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX skill_ids_by_id ON skill_ids (id)",
        "ALTER TABLE runs ADD COLUMN work_folder TEXT",
        "CREATE INDEX runs_by_work_folder ON runs (work_folder) WHERE work_folder NOT NULL",
        // How many bytes at its start and at its end a request shares with the run's last one.
        "ALTER TABLE requests ADD COLUMN shared_start INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE requests ADD COLUMN shared_end INTEGER NOT NULL DEFAULT 0",
    };
}

QStringList version10()
{
    return {
        // The runs of a case's earlier turns, and notes. core/eval/evalstore.cpp has the keys.
        "ALTER TABLE trials ADD COLUMN details TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE evaluation_cases ADD COLUMN follow_ups TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE evaluations ADD COLUMN recheck_of INTEGER",
        "CREATE INDEX evaluations_by_recheck ON evaluations (recheck_of) WHERE recheck_of NOT NULL",
        // The latest run of all skills: what it asked for, and its evaluations.
        "CREATE TABLE suite (id INTEGER PRIMARY KEY CHECK (id = 1), details TEXT NOT NULL)",
    };
}

QStringList version11()
{
    return {
        // core/improve/experimentstore.h has the kinds.
        R"(CREATE TABLE experiments (
            skill_path TEXT NOT NULL,
            kind TEXT NOT NULL,
            data TEXT NOT NULL,
            PRIMARY KEY (skill_path, kind)))",
    };
}

} // namespace

const QList<Migration> &migrations()
{
    static const QList<Migration> steps = {
        {version1()},  {version2()}, {version3()},
        {version4()},  {version5()}, {version6()},
        {version7()},  {version8()}, {version9(), convertRunsIntoEvents},
        {version10()}, {version11()}};
    return steps;
}

} // namespace sw
