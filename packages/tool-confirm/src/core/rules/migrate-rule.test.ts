import { describe, expect, it } from 'vitest'
import { call, edit, rulesFor, runs, sh } from '../../../test/rule-helpers.ts'
import { migrateRule } from './migrate-rule.ts'
import { ruleProblem } from './rule-format.ts'

/** A rule as 0.1.0 stored it, or as 0.2.0 did if its context starts with `v2 `. */
const old = (toolName, reach, keys, context = '{}') => ({
  id: 'a',
  effect: 'allow',
  user: 'ana',
  toolName,
  match: { reach, keys, context },
  covers: 'as it was',
  createdAt: 1,
})
const command = (...keys) => old('terminal', 'command', keys)
const line = (text) => old('terminal', 'exact', [text])
const whole = (toolName, context?) => old(toolName, 'tool', [toolName], context)
const fetchOf = (more) => call('fetch', { url: 'https://a.test/b', ...more })

describe('a migrated rule', () => {
  it.each([
    [command('git log'), sh('git log -3'), [sh('git status'), sh('git log --output=f')]],
    [
      command('ls', 'head'),
      sh('head a; ls -a'),
      [sh('cat a'), sh('ls ~/.ssh'), sh('ls 2>&1'), sh('time ls'), sh(['ls'])],
    ],
    [line('rm a'), sh(' rm a\n'), [sh('rm "a"'), sh('rm a; rm a'), sh('rm a', { cwd: '/' })]],
    [line('cd a && rm b | wc'), sh('cd a && rm b | wc'), [sh('cd a && rm b')]],
    [
      old('terminal', 'command', ['{"kind":"command","text":"git push"}'], 'v2 {}'),
      sh('git push origin main'),
      [sh('git push -f')],
    ],
    [old('edit_file', 'folder', ['c:/w/']), edit('c:/w/a/b'), [edit('c:/a'), edit('c:/w/.git/a')]],
    [old('fetch', 'origin', ['https://a.test']), fetchOf(), [fetchOf({ method: 'DELETE' })]],
    [
      old('read_file', 'exact', [''], 'v2 {"path":"a"}'),
      call('read_file', { path: 'a' }),
      [call('read_file', { path: 'b' })],
    ],
    [
      whole('apply_patch'),
      call('apply_patch', { input: 'b' }),
      [call('apply_patch', { path: 'a' })],
    ],
    [whole('terminal'), call('terminal', { script: 'a' }), [sh('rm a'), sh('ls $A')]],
    [
      whole('send_email', 'v2 {}'),
      call('send_email', { to: 'anyone' }),
      [call('send_email', { with: [{ filePath: 'a' }] }), call('send_email', { script: 'a' })],
    ],
    [
      whole('read_file', 'v2 {}'),
      call('read_file', { path: 'a' }),
      [call('read_file', { path: 'a', saveTo: 'b' }), call('read_file', '{')],
    ],
  ])('%j covers %j, and no more', (stored, covered, others) => {
    const rule = migrateRule(stored)
    expect([ruleProblem(rule), migrateRule(rule) === rule]).toEqual([undefined, true])
    expect(rule).toMatchObject({ id: 'a', covers: 'as it was', createdAt: 1 })
    expect([covered, ...others].filter((one) => runs([rule], one))).toEqual([covered])
  })

  it.each([
    [command('npm install'), sh('npm install')],
    [command('git push'), sh('git push')],
    [
      old('editor', 'exact', ['view'], '{"path":"a"}'),
      call('editor', { command: 'view', path: 'a' }),
    ],
    [line('if ls; then ls; fi'), sh('if ls; then ls; fi')],
    [old('edit_file', 'folder', ['/w/.git/']), edit('/w/.git/a')],
    [old('job', 'tool', ['job'], '{'), call('job', {})],
    [old('get_job', 'read', ['get_job']), call('get_job', {})],
    [old('terminal', 'command', ['ls'], 'v2 {}'), sh('ls')],
  ])('%j stays, and is marked as no longer answering', (stored, once) => {
    const rule = migrateRule(stored)
    expect([ruleProblem(rule), runs([rule], once)]).toEqual([undefined, false])
    expect(rule).toMatchObject({
      match: { parts: [{ kind: 'retired' }] },
      covers: expect.stringContaining('no longer answers'),
    })
  })

  it('keeps the commands that it can, and covers its part of a line beside a new rule', () => {
    const rules = [migrateRule(command('kubectl get', 'git log')), ...rulesFor([sh('ls')])]
    expect([runs(rules, sh('git log | head')), runs(rules, sh('kubectl get a'))]).toEqual([
      true,
      false,
    ])
  })

  it('follows the reach that the host sets', () => {
    const rules = [migrateRule(whole('terminal'))]
    expect(runs(rules, sh('rm $(a)'), 'tool')).toBe(true)
    expect(runs(rules, call('terminal', {}), 'exact')).toBe(false)
    const exact = migrateRule(old('job', 'exact', [''], '"{\\"a\\":1}"'))
    expect(runs([exact], call('job', '{"a":1}'), 'exact')).toBe(true)
  })
})

it.each([
  [null, 'not an object'],
  [{ ...command('ls'), sesion: 'a' }, 'sesion'],
  [{ ...command('ls'), match: { ...command('ls').match, only: 1 } }, 'match.reach'],
  [command(), 'match.reach'],
])('%j is no rule after migration either', (stored, problem) => {
  expect(ruleProblem(migrateRule(stored))).toContain(problem)
})
