import { NO_DEADLINE } from '../listing.ts'
import type { Names } from './names.ts'

/** Compared byte by byte, so that no index depends on the server's locale. */
const KEY = 'text COLLATE "C" NOT NULL'
/** Milliseconds since 1970. */
const TIME = 'double precision'
const SEQUENCE = 'bigint GENERATED ALWAYS AS IDENTITY'

/**
 * SQL for a call's user and session as one key. Pending rows come and go faster than statistics are
 * taken, so among indexes that all start with the user the planner would pick at random.
 */
export const BY_SESSION = `user_key || ' ' || session_key`

/** SQL for the time by which allowed calls are listed. */
export const DUE: string = `coalesce(expires_at, ${NO_DEADLINE})`

/** SQL that drops the function through which format 1 was written. */
export function dropOldFunction({ commit }: Names): string {
  return `DROP FUNCTION IF EXISTS ${commit}(jsonb, text, text, text[]);`
}

// `data` is text and not jsonb, which refuses a NUL in a tool's arguments.
function toFormat1(names: Names): string {
  const { prefix, format, users, approvals, inbox, rules, audit, stops, leases } = names
  const owner = `user_key ${KEY} REFERENCES ${users} ON DELETE CASCADE`
  return `CREATE TABLE ${format} (version integer PRIMARY KEY);
INSERT INTO ${format} VALUES (1);

CREATE TABLE ${users} (
  user_key ${KEY} PRIMARY KEY, pending integer NOT NULL DEFAULT 0, revision text NOT NULL DEFAULT ''
);

CREATE TABLE ${approvals} (
  ${owner}, id ${KEY}, seq ${SEQUENCE},
  session_key ${KEY}, tool_key ${KEY}, phase text NOT NULL,
  expires_at ${TIME}, keep_until ${TIME}, data text NOT NULL, PRIMARY KEY (user_key, id)
);
CREATE INDEX ${prefix}_approvals_pending ON ${approvals} (user_key) WHERE phase = 'pending';
CREATE INDEX ${prefix}_approvals_session ON ${approvals} ((${BY_SESSION})) WHERE phase = 'pending';
CREATE INDEX ${prefix}_approvals_keep ON ${approvals} (keep_until);

CREATE TABLE ${inbox} (
  role_key ${KEY}, place ${KEY}, user_key ${KEY}, id ${KEY}, PRIMARY KEY (role_key, place),
  FOREIGN KEY (user_key, id) REFERENCES ${approvals} ON DELETE CASCADE
);
CREATE INDEX ${prefix}_inbox_id ON ${inbox} (user_key, id);

CREATE TABLE ${rules} (
  ${owner}, id ${KEY}, seq ${SEQUENCE},
  session_key ${KEY}, tool_key ${KEY},
  keep_until ${TIME}, data text NOT NULL, PRIMARY KEY (user_key, id)
);
CREATE INDEX ${prefix}_rules_tool ON ${rules} (user_key, tool_key, session_key);
CREATE INDEX ${prefix}_rules_keep ON ${rules} (keep_until);

CREATE TABLE ${audit} (
  ${owner}, seq ${SEQUENCE},
  keep_until ${TIME} NOT NULL, data text NOT NULL, PRIMARY KEY (user_key, seq)
);
CREATE INDEX ${prefix}_audit_keep ON ${audit} (keep_until);

CREATE TABLE ${stops} (
  ${owner}, session_key ${KEY}, scope_key ${KEY},
  keep_until ${TIME} NOT NULL, PRIMARY KEY (user_key, session_key, scope_key)
);
CREATE INDEX ${prefix}_stops_keep ON ${stops} (keep_until);

CREATE TABLE ${leases} (gate ${KEY} PRIMARY KEY, keep_until ${TIME} NOT NULL);`
}

// A running gate of format 1 checks the format only to commit. Its other writes all name
// `keep_until`, so they fail too once that has another name. No table is added, so grants hold.
function toFormat2(names: Names): string {
  const { prefix, start, format, approvals, inbox, rules, audit, stops, leases } = names
  const renames = [approvals, rules, audit, stops, leases].map(
    (table) => `ALTER TABLE ${table} RENAME keep_until TO lapses_at;`,
  )
  return `ALTER TABLE ${format} ADD rule_format integer NOT NULL DEFAULT 1;
${dropOldFunction(names)}
DROP INDEX IF EXISTS ${start}_approvals_tool, ${start}_approvals_tags, ${start}_rules_tags;
${renames.join('\n')}

ALTER TABLE ${approvals} ADD tags bigint[], ADD requested boolean, ADD for_approver boolean;
UPDATE ${approvals} SET requested = strpos(data, '"owner":{') = 0 AND strpos(data, '"choices":[]') = 0
  WHERE phase IN ('pending', 'allowed');
CREATE INDEX ${prefix}_approvals_allowed ON ${approvals} ((${DUE}), id)
  WHERE phase = 'allowed' AND requested;
UPDATE ${approvals} SET for_approver = true WHERE (user_key, id) IN (SELECT user_key, id FROM ${inbox});
CREATE INDEX ${prefix}_approvals_id ON ${approvals} (id) WHERE for_approver;

ALTER TABLE ${inbox} ADD expires_at ${TIME};
UPDATE ${inbox} AS entry SET expires_at = a.expires_at FROM ${approvals} AS a
  WHERE a.user_key = entry.user_key AND a.id = entry.id;
CREATE INDEX ${prefix}_inbox_due ON ${inbox} (expires_at) WHERE expires_at IS NOT NULL;

UPDATE ${rules} SET lapses_at = NULL WHERE strpos(data, '"effect":"deny"') > 0;`
}

/** The SQL that takes the tables from each format to the next, starting from none. */
export const MIGRATIONS: ((names: Names) => string)[] = [toFormat1, toFormat2]

/** The format of the tables. */
export const FORMAT: number = MIGRATIONS.length
