import { describe, expect, it } from 'vitest'
import { call, edit, passes, rulesFor, sh } from '../../../test/rule-helpers.ts'
import { readParts } from './covered-part.ts'
import { equalArgumentsOf, partsOf, withoutArguments } from './describe.ts'
import { grantOf } from './grants.ts'
import { findAllow } from './matching.ts'

describe('files', () => {
  it.each([
    ['/shop/a.ts', 'folder', '/shop/'],
    ['a..b.ts', 'folder', './'],
    ['app/[...slug]/page.tsx', 'folder', './app/[...slug]/'],
    ['c:\\app\\lib/a.ts', 'folder', 'C:/app/lib/'],
    ['~/shop/a', 'folder', '~/shop/'],
    ['/shop/.github/ci.yml', 'file', '/shop/.github/ci.yml'],
    ['.env', 'file', './.env'],
    ['C:\\app\\GIT~1\\config', 'file', 'C:/app/GIT~1/config'],
    ['/a', 'file', '/a'],
    ['~/a', 'file', '~/a'],
    ['C:\\a', 'file', 'C:/a'],
  ])('%s is remembered as the %s %s', (path, kind, text) => {
    expect(grantOf(edit(path)).parts).toEqual([{ kind, text }])
    expect(passes([edit(path, { content: 'a' })], edit(path, { content: 'b' }))).toBe(true)
  })

  it.each([
    '../a',
    'a/..',
    'C:\\a\\..\\b',
    'a\\b',
    '\\\\host\\a',
    '//host/a',
    'C:a',
    '%A%/b',
    'file:///a',
  ])('%s always asks', (path) => expect(grantOf(edit(path)).alwaysAsks).toBe('path'))

  it.each(['path', 'file_path', 'filePath', 'notebook_path', 'target_file'])('reads %s', (name) => {
    const write = (path, more) => call('MultiEdit', { [name]: path, ...more })
    const first = write('/w/a', { oldString: 'a', newString: 'b', explanation: 'c' })
    expect(passes([first], write('/w/lib/b', { edits: [{ old_text: 'c' }] }))).toBe(true)
    expect(passes([first], write('/x/b', {}))).toBe(false)
  })

  it.each([
    [edit('/w/.env'), edit('/w/.env.local')],
    [edit('/w/.git/a'), edit('/w/.git/b')],
    [edit('a', { cwd: '/w' }), edit('a', { cwd: '/x' })],
    [edit('/w/a'), edit('/w/a', { mode: '777' })],
    [edit('/w/a'), edit('/w/a', { filePath: '/x/a' })],
    [edit('/w/a'), edit('/w/a', { edits: [{ path: '/x/a' }] })],
    [edit('/w/a', { patch: 'a' }), edit('/w/a', { patch: 'b' })],
  ])('%j does not cover %j', (first, second) => expect(passes([first], second)).toBe(false))

  it('takes an editor with a known verb for an edit tool', () => {
    const editor = (command, path) => call('str_replace_editor', { command, path })
    expect(passes([editor('create', '/w/a')], editor('str_replace', '/w/b'))).toBe(true)
    expect(passes([editor('write', '/w/a')], editor('write', '/w/b'))).toBe(true)
    expect(passes([editor('create', '/w/a')], editor('create', '/x/a'))).toBe(false)
    expect(passes([editor('view', '/w/a')], editor('create', '/w/a'))).toBe(false)
    expect(passes([editor('create', '/w/a')], editor('delete', '/w/a'))).toBe(false)
  })
})

it.each([
  ['tool', 'Read', { file_path: '/a' }],
  ['tool', 'mcp__fs__list_directory', { path: '/a' }],
  ['tool', 'search_code', { query: 'a' }],
  ['tool', 'send_email', { to: 'a', subject: 'b', description: 'c' }],
  ['tool', 'credit_account', { profile: 'a' }],
  ['origin', 'web_fetch', { url: 'https://a.test/b', prompt: 'c' }],
  ['exact-arguments', 'download', { url: 'https://a.test/b', path: '/a' }],
  ['exact-arguments', 'get_attachment', { id: 1, outputPath: '/a' }],
  ['exact-arguments', 'mysql', { query: 'a' }],
  ['exact-arguments', 'apply_patch', { input: 'a' }],
  ['exact-arguments', 'move_file', { source: 'a', destination: 'b' }],
  ['exact-arguments', 'deleteIssue', { id: 1 }],
  ['exact-arguments', 'find_and_replace', { glob: 'a' }],
  ['exact-arguments', 'mcp__search__upload', { path: '/a' }],
  ['exact-arguments', 'write_stdin', { chars: 'a' }],
  ['exact-arguments', 'interact_with_process', { pid: 1, input: 'a' }],
  ['exact-arguments', 'send_keys', { keys: 'a' }],
  ['exact-arguments', 'mcp__shell__send', { input: 'a' }],
  ['exact-arguments', 'ssh', { input: 'a' }],
  ['exact-arguments', 'git', { args: ['status'] }],
  ['exact-arguments', 'call_tool', { name: 'a', arguments: {} }],
  ['exact-arguments', 'mcp__postgres__query', { query: 'a' }],
  ['exact-arguments', 'drop_table', { table: 'a' }],
  ['exact-arguments', 'apply_patch', { path: 'src/a', content: 'b' }],
  ['tool', 'mcp__shell__list_sessions', {}],
  ['tool', 'process_refund', { order: 1 }],
  ['exact-arguments', 'python', { input: 'a' }],
  ['exact-arguments', 'job', { steps: [{ with: { shellCommand: 'a' } }] }],
  ['exact-arguments', 'notify', { targets: [{ webhookUrl: 'a' }] }],
])('%s: %s %j', (kind, toolName, args) => {
  expect(grantOf(call(toolName, args)).parts?.[0]?.kind).toBe(kind)
  expect(passes([call(toolName, args)], call(toolName, args))).toBe(true)
})

it('a rule for a whole tool does not cover arguments that look dangerous', () => {
  expect(passes([call('job', { id: 1 })], call('job', { id: 2 }))).toBe(true)
  expect(passes([call('job', { id: 1 })], call('job', { script: 'a' }))).toBe(false)
})

it('does not remember very long arguments, unless the host asks for that', () => {
  const long = call('apply_patch', { input: 'a'.repeat(70_000) })
  expect([grantOf(long).alwaysAsks, passes([long], long, 'exact')]).toEqual(['too-long', true])
})

it('names the rule that covers a whole line, or else the newest that covers a part', () => {
  const rules = rulesFor(
    ['cd a && ls', 'cd a && git log', 'npm test', 'rm a'].map((line) => sh(line)),
  )
  const named = (line) => findAllow(rules, rules[0], grantOf(sh(line)))?.covers
  expect(named('cd a && git log -3')).toBe('cd a, git log … in a')
  expect(named('ls; npm test')).toBe('npm test …')
})

describe('describing a rule', () => {
  const calls = [
    sh('cd a; ls && git log && curl -H token', { cwd: '/w' }),
    edit('/w/token.ts'),
    edit('/w/.token'),
    call('fetch', { url: 'https://a.test/token' }),
    call('job', {}),
    call('python', { code: 'token' }),
  ]

  it.each(calls)('gives the parts that the card showed for %j', (one) => {
    const [rule] = rulesFor([one])
    expect(partsOf(rule)).toEqual(grantOf(one).parts)
    expect(JSON.stringify(withoutArguments(partsOf(rule)))).not.toContain('token')
  })

  it('keeps what is no argument, and gives the other arguments as JSON', () => {
    const [line, folder] = rulesFor(calls)
    expect(withoutArguments(partsOf(line)).covers).toBe(
      'cd a, read-only commands, git log … in . or a, one exact command',
    )
    expect([line, folder].map(equalArgumentsOf)).toEqual(['{"cwd":"/w"}', undefined])
  })

  it('reads no parts if one is unknown or damaged', () => {
    for (const part of [{ kind: 'new' }, { kind: 'cd', folders: 'a' }, { kind: 'file', text: 1 }]) {
      expect(readParts([{ kind: 'read-only' }, part])).toBeUndefined()
    }
    expect(partsOf({ match: { reach: 'command', keys: ['{'], context: 'v2 {}' } })).toBeUndefined()
  })
})
