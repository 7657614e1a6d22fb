import type { Names } from './names.ts'

/**
 * The function that writes one `Change`, as `commitValues` lays it out. It runs in the database so
 * that a process which freezes or dies between two round trips can hold no lock.
 */
export function commitFunction(names: Names): string {
  const { prefix, commit, format, users, approvals, inbox, rules, audit, stops } = names
  return `CREATE FUNCTION ${commit}(plan jsonb, approval_data text, rule_data text, events text[])
RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  who text COLLATE "C" := plan ->> 'user';
  approval jsonb := plan -> 'approval';
  approval_id text COLLATE "C" := approval ->> 'id';
  added jsonb := plan -> 'addRule';
  stored_format integer := (SELECT max(version) FROM ${format});
  account ${users};
  condition jsonb;
  fact text;
BEGIN
  IF stored_format IS DISTINCT FROM (plan ->> 'format')::integer THEN
    RETURN concat('format ', stored_format);
  END IF;
  PERFORM set_config('lock_timeout', plan ->> 'lockMs', true);

  -- Locks the user. As an update, it also fails a stricter isolation level's stale snapshot.
  INSERT INTO ${users} AS u (user_key) VALUES (who)
  ON CONFLICT (user_key) DO UPDATE SET pending = u.pending RETURNING * INTO account;

  FOR condition IN SELECT jsonb_array_elements(plan -> 'conditions') LOOP
    CASE condition ->> 'fact'
      WHEN 'phase' THEN
        fact := coalesce(
          (SELECT phase FROM ${approvals} WHERE user_key = who AND id = approval_id), '');
      WHEN 'stopped' THEN
        fact := (
          SELECT count(*) FROM ${stops} WHERE user_key = who
          AND session_key = approval ->> 'session'
          AND scope_key = ANY (ARRAY(SELECT jsonb_array_elements_text(plan -> 'scopes'))));
      WHEN 'revision' THEN fact := account.revision;
      WHEN 'pending' THEN fact := account.pending;
    END CASE;
    IF condition ->> 'below' IS NOT NULL THEN
      CONTINUE WHEN fact::numeric < (condition ->> 'below')::numeric;
    ELSE
      CONTINUE WHEN fact = condition ->> 'equals';
    END IF;
    RETURN condition ->> 'otherwise';
  END LOOP;

  IF approval IS NOT NULL THEN
    INSERT INTO ${approvals}
      (user_key, id, session_key, tool_key, phase, expires_at, keep_until, data)
    VALUES (
      who, approval_id, approval ->> 'session', approval ->> 'tool', approval ->> 'phase',
      (approval ->> 'expiresAt')::float8, (approval ->> 'keepUntil')::float8, approval_data)
    ON CONFLICT (user_key, id) DO UPDATE SET phase = excluded.phase,
      expires_at = excluded.expires_at, keep_until = excluded.keep_until, data = excluded.data;
  END IF;

  IF plan ->> 'wait' = 'begins' THEN
    UPDATE ${users} SET pending = pending + 1 WHERE user_key = who;
    INSERT INTO ${inbox} (role_key, place, user_key, id)
    SELECT jsonb_array_elements_text(approval -> 'roles'), approval ->> 'place', who, approval_id;
  ELSIF plan ->> 'wait' = 'ends' THEN
    UPDATE ${users} SET pending = pending - 1 WHERE user_key = who;
    DELETE FROM ${inbox} WHERE user_key = who AND id = approval_id;
    PERFORM pg_notify('${prefix}', approval_id);
  END IF;

  IF plan ->> 'revision' IS NOT NULL THEN
    UPDATE ${users} SET revision = plan ->> 'revision' WHERE user_key = who;
    DELETE FROM ${rules} WHERE user_key = who
    AND id = ANY (ARRAY(SELECT jsonb_array_elements_text(plan -> 'dropRules')));
  END IF;
  IF added IS NOT NULL THEN
    INSERT INTO ${rules} (user_key, id, session_key, tool_key, keep_until, data)
    VALUES (
      who, added ->> 'id', added ->> 'session', added ->> 'tool',
      (added ->> 'keepUntil')::float8, rule_data);
  END IF;

  INSERT INTO ${audit} (user_key, keep_until, data)
  SELECT who, (plan -> 'eventsUntil' ->> (n - 1)::integer)::float8, event
  FROM unnest(events) WITH ORDINALITY AS listed (event, n) ORDER BY n;
  RETURN 'ok';
END $$;
`
}
