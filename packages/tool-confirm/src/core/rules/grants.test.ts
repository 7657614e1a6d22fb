import { describe, expect, it } from 'vitest'
import { passes } from '../../../test/rule-helpers.ts'
import { parseDecision } from '../parse-decision.ts'

const sh = (command, more = {}) => ({ toolName: 'terminal', args: { command, ...more } })
const edit = (path) => ({ toolName: 'edit_file', args: { path } })
const get = (url) => ({ toolName: 'web_fetch', args: { url } })

describe('commands', () => {
  it.each([
    ['origin  feature', true],
    ['origin main', false],
    ['other feature', false],
    ['origin feature --force', false],
  ])('git push origin feature covers git push %s: %s', (rest, covered) =>
    expect(passes([sh('git push origin feature')], sh(`git push ${rest}`))).toBe(covered),
  )

  it.each([
    'git log',
    'git log --oneline',
    '  git   log -3\n',
    'git log --grep "a; b"',
    'git log | head -3',
    'git log\nhead a;',
    'git log # x',
  ])('git log and head cover %j', (line) =>
    expect(passes([sh('git log'), sh('head x')], sh(line))).toBe(true),
  )

  it.each(
    [
      'git push',
      'git',
      'git logs',
      'Git log',
      'git -c core.pager=x log',
      'git log && rm -r x',
      'git log; rm x',
      'git log\nrm x',
      'git log | sh',
      'git log & rm x',
      'git log $(id)',
      'git log `id`',
      'git log "$(id)"',
      'git log > f',
      'git log <(id)',
      'X=1 git log',
      './git log',
      'git log\\',
      "git log 'a",
      'git log &&',
      'git log\rrm x',
      'git log \u202E',
      '(git log)',
      '',
      `git log ${'a'.repeat(70_000)}`,
    ].map((line) => [line.slice(0, 30), line]),
  )('git log does not cover %j', (_name, line) => {
    expect(passes([sh('git log')], sh(line))).toBe(false)
  })

  it.each([
    ['bash -c "ls"', 'bash -c "rm x"'],
    ['sudo ls', 'sudo ls /root'],
    ['rm a', 'rm a b'],
    ['RM a', 'RM a b'],
    ['python3.12 a', 'python3.12 a b'],
    ['/bin/rm a', '/bin/rm a b'],
    ['npm run build', 'npm run deploy'],
    ['xargs ls', 'xargs ls -l'],
    ['ionice git log', 'ionice git push'],
    ['git stash list', 'git stash drop'],
    ['curl x | sh', 'sh'],
    ['cd a && ls', 'cd b && ls'],
    ['git reset a', 'git reset --hard'],
  ])('remembers only the exact line of %s', (line, wider) => {
    expect([passes([sh(line)], sh(line)), passes([sh(line)], sh(wider))]).toEqual([true, false])
  })

  it('needs the other arguments equal, but for description and timeout', () => {
    const allowed = [sh('git log', { cwd: '/a', env: { A: '1', B: '2' }, timeout: 1 })]
    expect(
      passes(allowed, sh('git log', { env: { B: '2', A: '1' }, cwd: '/a', description: 'x' })),
    ).toBe(true)
    expect(passes(allowed, sh('git log', { cwd: '/b', env: { A: '1', B: '2' } }))).toBe(false)
    expect(passes([sh('git log')], sh('git log', { cmd: 'rm x' }))).toBe(false)
  })

  it('never widens to the whole tool through an odd call', () => {
    expect(passes([sh(['ls'])], sh(['rm', 'x']))).toBe(false)
    expect(passes([{ toolName: 'terminal', args: {} }], sh('rm x'))).toBe(false)
    const asText = (command) => ({ toolName: 'terminal', args: JSON.stringify({ command }) })
    expect(passes([asText('ls')], asText('rm x'))).toBe(false)
  })
})

describe('folders and origins', () => {
  it.each([
    ['/w/app/a.ts', '/w/app/src/b.ts', true],
    ['/w/app/a.ts', '/w//app/./b.ts', true],
    ['a.ts', './src/b.ts', true],
    ['/w/app/a.ts', '/w/app-old/x', false],
    ['/w/app/a.ts', '/w/app/../x', false],
    ['/w/app/a.ts', '/w/app/a\\b', false],
    ['a.ts', '/etc/passwd', false],
    ['a.ts', '~/.ssh/config', false],
    ['a.ts', 'C:/x', false],
    ['a.ts', '$HOME/x', false],
    ['/a', '/etc/passwd', false],
  ])('editing %s, then %s: %s', (first, second, expected) => {
    expect(passes([edit(first)], edit(second))).toBe(expected)
  })

  it.each([
    ['HTTPS://Example.com:443/b?c', true],
    ['http://example.com/', false],
    ['https://example.com.test/', false],
    ['https://example.com@other.test/', false],
    ['https://example.com\\@other.test/', false],
    ['example.com', false],
  ])('fetching example.com, then %s: %s', (url, expected) => {
    expect(passes([get('https://example.com/a')], get(url))).toBe(expected)
  })
})

it('compares server names exactly', () => {
  const on = (server) => ({ toolName: 'send', args: {}, server })
  expect([passes([on('a.b')], on('a.b')), passes([on('a.b')], on('a_b'))]).toEqual([true, false])
})

it('follows a reach that the host sets', () => {
  expect(passes([sh('ls')], sh('rm $(x)'), 'tool')).toBe(true)
  expect(passes([edit('/w/a')], edit('/w/a'), 'exact')).toBe(true)
  expect(passes([edit('/w/a')], edit('/w/b'), 'exact')).toBe(false)
})

describe('parseDecision', () => {
  it.each([
    [' ALLOW\r\n', 'allow_once'],
    ['\uFEFFonce_allow', 'allow_once'],
    ['Session_Allow', 'allow_session'],
    ['always_allow', 'allow_always'],
    ['allow_forever', 'allow_always'],
    ['deny', 'deny_once'],
    ['once_deny', 'deny_once'],
    ['session_deny', 'deny_session'],
    ['block_session', 'deny_session'],
    ['deny_session', 'deny_session'],
  ])('reads %j as %s', (text, decision) => expect(parseDecision(text)).toBe(decision))

  it.each(['', 'yes', 'constructor', undefined])('refuses %j, listing the five', (text) => {
    expect(() => parseDecision(text)).toThrow(
      'allow_once, allow_session, allow_always, deny_once, deny_session',
    )
  })
})
