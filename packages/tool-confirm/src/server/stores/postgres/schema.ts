import { checkOptions } from '../check-options.ts'
import { commitProcedure } from './commit-procedure.ts'
import { dropOldFunction, FORMAT, MIGRATIONS } from './migrations.ts'
import { type Names, namesOf, type TableOptions, TABLES } from './names.ts'

/** The options of `postgresStore`, which a host may pass on to `postgresSchema` as they are. */
export const OPTIONS = ['prefix', 'schema', 'url', 'pool', 'createTables', 'listen', 'pollMs']

/** "tcfm". Instances that start together take this advisory lock in turn. */
const SET_UP_LOCK = 0x7463666d

/** `IF NOT EXISTS` alone would need the right to create schemas even where this one exists. */
function makeSchema({ schema }: Names): string {
  if (!schema) return ''
  return `IF to_regnamespace('"${schema}"') IS NULL THEN CREATE SCHEMA "${schema}"; END IF;`
}

/** Format 1 was kept under the schema's name in lower case. The mark left there keeps its gates out. */
function fetchFromLowerCase(names: Names): string {
  const { prefix, schema, format } = names
  const old = namesOf({ prefix, schema: schema?.toLowerCase() })
  if (old.schema === schema) return ''
  return `IF to_regclass('${format}') IS NULL AND to_regclass('${old.format}') IS NOT NULL THEN
IF (SELECT version FROM ${old.format}) = 1 THEN
${TABLES.map((table) => `ALTER TABLE ${old[table]} SET SCHEMA "${schema}";`).join('\n')}
${dropOldFunction(old)}
CREATE TABLE ${old.format} AS SELECT 2 AS version;
END IF;
END IF;`
}

/**
 * Takes back what PUBLIC has, and what default privileges hand out. Nobody chose those for these
 * tables, and a data API such as Supabase's lends their roles to every visitor.
 */
function revokeDefaults(names: Names, spareWriters: boolean): string {
  const tables = TABLES.map((table) => `'${names[table]}'::regclass`)
  const sequences = [names.approvals, names.rules, names.audit].map(
    (table) => `pg_get_serial_sequence('${table}', 'seq')::regclass`,
  )
  const isWriter = `rolcanlogin AND has_table_privilege(grantee, '${names.rules}', 'INSERT')`
  return `FOR statement IN
  SELECT DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE',
    relation.oid::regclass, coalesce(quote_ident(rolname), 'PUBLIC'))
  FROM pg_class AS relation, aclexplode(relacl) LEFT JOIN pg_roles ON pg_roles.oid = grantee
  WHERE relation.oid IN (${[...tables, ...sequences].join(',\n    ')})
  AND grantee <> relowner AND (grantee = 0 OR ${spareWriters ? `NOT (${isWriter}) AND` : ''}
    grantee IN (SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl WHERE defaclobjtype = 'r'
      AND defaclrole = relowner AND defaclnamespace IN (0, relnamespace)))
LOOP EXECUTE statement; END LOOP;`
}

/**
 * One statement that brings the tables to today's format, whole or not at all. `byHost` says that
 * another role than the gate's runs it, so that any role that can sign in and write may be the gate's.
 */
export function setUpStatement(names: Names, byHost: boolean): string {
  const steps = MIGRATIONS.map(
    (migration, index) =>
      `IF stored = ${index} THEN\n${migration(names)}\nstored := ${index + 1};\nEND IF;`,
  )
  return `DO $set_up$
DECLARE
  stored integer := 0;
  statement text;
BEGIN
PERFORM pg_advisory_xact_lock(${SET_UP_LOCK});
${makeSchema(names)}
${fetchFromLowerCase(names)}
IF to_regclass('${names.format}') IS NOT NULL THEN
  SELECT version INTO stored FROM ${names.format};
END IF;
IF stored >= ${FORMAT} THEN RETURN; END IF;

${steps.join('\n\n')}

UPDATE ${names.format} SET version = stored;

${commitProcedure(names)}

${revokeDefaults(names, byHost)}
END $set_up$;
`
}

/** The SQL that makes or upgrades the store's tables, for a host that runs its own migrations. */
export function postgresSchema(options: TableOptions = {}): string {
  checkOptions('postgresSchema', options, OPTIONS)
  return setUpStatement(namesOf(options), true)
}
