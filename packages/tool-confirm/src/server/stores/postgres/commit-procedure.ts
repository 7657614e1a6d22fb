import { STAMP_LENGTH } from '../change.ts'
import type { Names } from './names.ts'

/**
 * The procedure that writes a list of one user's plans, and gives their results. It runs in the
 * database so that a process which freezes or dies between two round trips can hold no lock.
 */
export function commitProcedure(names: Names): string {
  const { prefix, commit, format, users, approvals, inbox, rules, audit, stops } = names
  return `CREATE OR REPLACE PROCEDURE ${commit}(
  known_format integer, who text, lock_ms text, plans jsonb, INOUT results text DEFAULT '')
LANGUAGE plpgsql AS $$
DECLARE
  stored_format integer;
  account ${users};
  before ${users};
  plan jsonb;
  approval jsonb;
  result text;
BEGIN
  -- The lock on the user keeps writes apart. A stricter level would only make them fail each other.
  IF current_setting('transaction_isolation') <> 'read committed' THEN
    COMMIT;
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
  END IF;
  -- An allow that was used must stay used through a crash.
  IF current_setting('synchronous_commit') = 'off' THEN SET LOCAL synchronous_commit = on; END IF;
  result := set_config('lock_timeout', lock_ms, true);
  SELECT version INTO stored_format FROM ${format};
  IF stored_format IS DISTINCT FROM known_format THEN
    results := concat('format ', stored_format);
    RETURN;
  END IF;

  SELECT * INTO account FROM ${users} WHERE user_key = who FOR NO KEY UPDATE;
  IF NOT FOUND THEN
    INSERT INTO ${users} AS u (user_key) VALUES (who)
    ON CONFLICT (user_key) DO UPDATE SET pending = u.pending RETURNING * INTO account;
  END IF;
  before := account;

  FOR n IN 0 .. jsonb_array_length(plans) - 1 LOOP
    plan := plans -> n;
    approval := plan -> 'approval';
    result := CASE
      WHEN plan ->> 'revision' <> account.revision THEN 'rules-changed'
      WHEN (plan ->> 'maxPending')::float8 <= account.pending THEN 'full'
      ELSE 'ok' END;
    IF approval IS NOT NULL THEN
      IF plan ->> 'from' IS DISTINCT FROM (
        SELECT phase FROM ${approvals} WHERE user_key = who AND id = approval ->> 'id')
      THEN result := 'conflict'; END IF;
      FOR s IN 0 .. jsonb_array_length(plan -> 'scopes') - 1 LOOP
        PERFORM FROM ${stops} WHERE user_key = who
        AND session_key = approval ->> 'session' AND scope_key = plan -> 'scopes' ->> s;
        IF FOUND THEN result := 'conflict'; END IF;
      END LOOP;
    END IF;
    results := results || result || ',';
    CONTINUE WHEN result <> 'ok';

    IF plan ? 'approval' AND plan ? 'from' THEN
      UPDATE ${approvals} SET phase = approval ->> 'phase', data = approval ->> 'data',
        expires_at = (approval ->> 'expiresAt')::float8, lapses_at = (approval ->> 'until')::float8,
        for_approver = approval ? 'forApprover'
      WHERE user_key = who AND id = approval ->> 'id';
    ELSIF plan ? 'approval' THEN
      INSERT INTO ${approvals} (user_key, id, session_key, tool_key, tags, requested, phase,
        expires_at, lapses_at, for_approver, data)
      VALUES (who, approval ->> 'id', approval ->> 'session', approval ->> 'tool',
        (approval ->> 'tags')::bigint[], (approval ->> 'requested')::boolean, approval ->> 'phase',
        (approval ->> 'expiresAt')::float8, (approval ->> 'until')::float8,
        approval ? 'forApprover', approval ->> 'data');
    END IF;

    IF plan ->> 'wait' = 'begins' THEN
      account.pending := account.pending + 1;
    ELSIF plan ->> 'wait' = 'ends' THEN
      account.pending := account.pending - 1;
      DELETE FROM ${inbox} WHERE user_key = who AND id = approval ->> 'id';
      result := pg_notify('${prefix}', approval ->> 'id');
    END IF;
    IF plan ? 'listing' THEN
      INSERT INTO ${inbox} (role_key, place, user_key, id, expires_at)
      SELECT jsonb_array_elements_text(plan #> '{listing,lists}'), plan #>> '{listing,place}', who,
        approval ->> 'id', (plan #>> '{listing,expiresAt}')::float8;
    END IF;

    IF plan ? 'stamp' THEN
      account.revision := right(account.revision, ${STAMP_LENGTH}) || (plan ->> 'stamp');
      FOR r IN 0 .. jsonb_array_length(plan -> 'drop') - 1 LOOP
        DELETE FROM ${rules} WHERE user_key = who AND id = plan -> 'drop' ->> r;
      END LOOP;
    END IF;
    IF plan ? 'add' THEN
      INSERT INTO ${rules} (user_key, id, session_key, tool_key, lapses_at, data)
      VALUES (who, plan #>> '{add,id}', plan #>> '{add,session}', plan #>> '{add,tool}',
        (plan #>> '{add,until}')::float8, plan #>> '{add,data}');
    END IF;

    IF plan ? 'stop' THEN
      INSERT INTO ${stops} AS old (user_key, session_key, scope_key, lapses_at)
      VALUES (who, plan #>> '{stop,session}', plan #>> '{stop,scope}',
        (plan #>> '{stop,until}')::float8)
      ON CONFLICT (user_key, session_key, scope_key)
      DO UPDATE SET lapses_at = greatest(old.lapses_at, excluded.lapses_at);
      result := pg_notify('${prefix}', plan #>> '{stop,topic}');
    END IF;

    INSERT INTO ${audit} (user_key, lapses_at, data)
    SELECT who, (event ->> 'until')::float8, event ->> 'data'
    FROM jsonb_array_elements(plan -> 'events') AS event;
  END LOOP;

  IF account <> before THEN
    UPDATE ${users} SET pending = account.pending, revision = account.revision WHERE user_key = who;
  END IF;
END $$;`
}
