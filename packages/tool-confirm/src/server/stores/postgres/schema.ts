import { FORMAT } from '../codec.ts'
import { commitFunction } from './commit-function.ts'
import { type Names, namesOf, type TableOptions } from './names.ts'
import { CALL_TAGS, RULE_TAGS } from './tags.ts'

/** Compared byte by byte, so that no index depends on the server's locale. */
const KEY = 'text COLLATE "C" NOT NULL'
/** Milliseconds since 1970. */
const TIME = 'double precision'
const SEQUENCE = 'bigint GENERATED ALWAYS AS IDENTITY'

// Pending rows come and go faster than statistics are taken, so among indexes that all start with
// the user the planner picks at random. Only one index fits each of these.
/** SQL for a call's user and session as one key. */
export const BY_SESSION = `user_key || ' ' || session_key`
/** SQL for a call's user and tool as one key. */
export const BY_TOOL = `user_key || ' ' || tool_key`

/** `IF NOT EXISTS` alone would need the right to create schemas even where this one exists. */
function schemaIfMissing(schema: string): string {
  return `DO $$ BEGIN
  IF to_regnamespace('"${schema}"') IS NULL THEN CREATE SCHEMA "${schema}"; END IF;
END $$;

`
}

// `data` is text and not jsonb, which refuses a NUL in a tool's arguments.
function tables(names: Names): string {
  const { prefix, format, users, approvals, inbox, rules, audit, stops, leases } = names
  return `CREATE TABLE ${format} (version integer PRIMARY KEY);
INSERT INTO ${format} VALUES (${FORMAT});

CREATE TABLE ${users} (
  user_key ${KEY} PRIMARY KEY,
  pending integer NOT NULL DEFAULT 0,
  revision text NOT NULL DEFAULT ''
);

CREATE TABLE ${approvals} (
  user_key ${KEY} REFERENCES ${users} ON DELETE CASCADE,
  id ${KEY},
  seq ${SEQUENCE},
  session_key ${KEY},
  tool_key ${KEY},
  phase text NOT NULL,
  expires_at ${TIME},
  keep_until ${TIME},
  data text NOT NULL,
  PRIMARY KEY (user_key, id)
);
CREATE INDEX ${prefix}_approvals_pending ON ${approvals} (user_key) WHERE phase = 'pending';
CREATE INDEX ${prefix}_approvals_session ON ${approvals} ((${BY_SESSION})) WHERE phase = 'pending';
CREATE INDEX ${prefix}_approvals_tool ON ${approvals} ((${BY_TOOL})) WHERE phase = 'pending';
CREATE INDEX ${prefix}_approvals_tags ON ${approvals} USING gin (${CALL_TAGS})
  WITH (fastupdate = off) WHERE phase = 'pending';
CREATE INDEX ${prefix}_approvals_keep ON ${approvals} (keep_until);

CREATE TABLE ${inbox} (
  role_key ${KEY},
  place ${KEY},
  user_key ${KEY},
  id ${KEY},
  PRIMARY KEY (role_key, place),
  FOREIGN KEY (user_key, id) REFERENCES ${approvals} ON DELETE CASCADE
);
CREATE INDEX ${prefix}_inbox_id ON ${inbox} (user_key, id);

CREATE TABLE ${rules} (
  user_key ${KEY} REFERENCES ${users} ON DELETE CASCADE,
  id ${KEY},
  seq ${SEQUENCE},
  session_key ${KEY},
  tool_key ${KEY},
  keep_until ${TIME},
  data text NOT NULL,
  PRIMARY KEY (user_key, id)
);
CREATE INDEX ${prefix}_rules_tool ON ${rules} (user_key, tool_key, session_key);
CREATE INDEX ${prefix}_rules_tags ON ${rules} USING gin (${RULE_TAGS}) WITH (fastupdate = off);
CREATE INDEX ${prefix}_rules_keep ON ${rules} (keep_until);

CREATE TABLE ${audit} (
  user_key ${KEY} REFERENCES ${users} ON DELETE CASCADE,
  seq ${SEQUENCE},
  keep_until ${TIME} NOT NULL,
  data text NOT NULL,
  PRIMARY KEY (user_key, seq)
);
CREATE INDEX ${prefix}_audit_keep ON ${audit} (keep_until);

CREATE TABLE ${stops} (
  user_key ${KEY} REFERENCES ${users} ON DELETE CASCADE,
  session_key ${KEY},
  scope_key ${KEY},
  keep_until ${TIME} NOT NULL,
  PRIMARY KEY (user_key, session_key, scope_key)
);
CREATE INDEX ${prefix}_stops_keep ON ${stops} (keep_until);

CREATE TABLE ${leases} (gate ${KEY} PRIMARY KEY, keep_until ${TIME} NOT NULL);

`
}

/** The SQL that makes the store's tables, for a host that runs its own migrations. */
export function postgresSchema(options: TableOptions = {}): string {
  const names = namesOf(options)
  return (names.schema ? schemaIfMissing(names.schema) : '') + tables(names) + commitFunction(names)
}
