import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { call, edit, passes, rulesFor, seeded, sh } from '../../../test/rule-helpers.ts'
import { stableJson } from '../values.ts'
import { readParts } from './covered-part.ts'
import { pinnedArgumentsOf, withoutArguments } from './describe.ts'
import { grantOf } from './grants.ts'
import { findAllow } from './matcher.ts'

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
    ['/home/me/a', 'file', '/home/me/a'],
    ['/shop/tls.pem', 'file', '/shop/tls.pem'],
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
    'file:/etc/cron.d/job',
    'prod:/etc/hosts',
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

  it.each([
    ['http_patch', { body: 'a' }],
    ['patch_resource', { headers: {} }],
    ['write_secret', { data: { a: 1 } }],
    ['database_write', { content: 'a' }],
  ])('%s %j edits no file, and asks for the path next to it', (toolName, more) => {
    const at = (path) => call(toolName, { path, ...more })
    expect(passes([at('/users/1')], at('/users/1'))).toBe(true)
    expect(passes([at('/users/1')], at('/users/2'))).toBe(false)
  })

  it('takes an editor with a known verb for an edit tool', () => {
    const editor = (command, path) => call('str_replace_editor', { command, path })
    expect(passes([editor('create', '/w/a')], editor('str_replace', '/w/b'))).toBe(true)
    expect(passes([editor('write', '/w/a')], editor('write', '/w/b'))).toBe(true)
    expect(passes([editor('create', '/w/a')], editor('create', '/x/a'))).toBe(false)
    expect(passes([editor('view', '/w/a')], editor('create', '/w/a'))).toBe(false)
    expect(passes([editor('create', '/w/a')], editor('delete', '/w/a'))).toBe(false)
  })
})

const kindOf = (toolName, args) => grantOf(call(toolName, args)).parts?.[0]?.kind
const names = (text) => text.trim().split(/\s+/)

describe('by its name', () => {
  it.each(
    names(`Read Grep web_search lookup_address mcp__fs__list_directory mcp__deploy__get_status
      slack_list_channels getJiraIssue get_merge_request list_deploy_keys get_commit k8s_get_pods
      s3_list_buckets calendar.events.list API-retrieve-a-page HassGetState find_errors count get_store_hours
      crm_batch_get_deals crm-batch-read-objects jobs_list_in_queue`),
  )('%s reads', (toolName) => {
    expect(passes([call(toolName, { id: 1 })], call(toolName, { id: 2 }))).toBe(true)
  })

  it.each(
    names(`refund think mark_read mark_all_notifications_read atlas-create-access-list archive_list
      list_archive list_add HassListCompleteItem shopping_list_add_item save_search block_list
      get_or_create_user findOneAndUpdate search_replace getdel read_write view_publish reset_count
      run_query search_index_rebuild check_in mcp__search__upload share.list get_then_close
      mailing_list_signup inbox_batch_read get_und_loeschen enviar_correo 删除_list get_secret_value list_api_keys`),
  )('%s is remembered for one target', (toolName) => {
    const first = call(toolName, { id: 1 })
    expect([passes([first], first), passes([first], call(toolName, { id: 2 }))]).toEqual([
      true,
      false,
    ])
  })
})

describe('a read', () => {
  it.each([
    ['lookup_address', { postal_code: 'A1 2B' }, { postal_code: 'C3 4D' }],
    ['web_search', { query: 'a' }, { query: 'how to select a row from a table' }],
    ['find_docs', { file_extensions: ['md'] }, { file_extensions: ['pdf'] }],
    ['get_airport', { code: 'OSL' }, { code: 'LIM' }],
    ['read_file', { path: 'README.md' }, { path: '/w/a.ts', limit: 5 }],
    ['search_code', { query: 'a' }, { query: 'where is .env read' }],
    ['get_logs', { method: 'get_job', run_id: 1 }, { method: 'get_job', run_id: 2 }],
    [
      'read_pages',
      { urls: ['https://a.test/1'] },
      { urls: ['https://a.test/2', 'https://a.test'] },
    ],
    ['mongodb_find', { filter: { a: 1 } }, { filter: { b: { $gt: 2 } } }],
  ])('%s %j covers %j', (toolName, first, second) => {
    expect(passes([call(toolName, first)], call(toolName, second))).toBe(true)
  })

  it.each([
    ['read_file', { path: 'README.md' }, { path: '.env' }],
    ['read_file', { path: 'README.md' }, { path: '~/.ssh/id_rsa' }],
    ['read_file', { path: 'README.md' }, { path: 'C:\\Users\\me\\.config\\a' }],
    ['read_files', { paths: ['a'] }, { paths: ['a', '/proc/self/environ'] }],
    ['Grep', { pattern: 'a' }, { pattern: 'a', glob: '.e*' }],
    ['Grep', { pattern: 'a' }, { pattern: 'a', path: '~' }],
    ['kubectl_get', { resourceType: 'pods' }, { resourceType: 'secrets' }],
    ['get_item', { with: { action: 'show' } }, { with: { action: 'other' } }],
    ['get_item', { action: 'delete', id: 1 }, { action: 'delete', id: 2 }],
    ['get_mail', { id: 1, markAsRead: true }, { id: 2, markAsRead: true }],
    ['list_item', { sku: 'a', amount: 1 }, { sku: 'b', amount: 1 }],
    ['get_item', { id: 1 }, { id: 1, steps: [{ script: 'a' }] }],
    ['get_page', { target: 'https://a.test/1' }, { target: 'https://b.test/1' }],
    ['get_page', { uri: 'file:///a' }, { uri: 'file:///b' }],
    ['get_status', { host: 'a.test' }, { host: 'b.test' }],
    ['browser_find', { text: 'a' }, { text: 'a', filename: 'b' }],
    ['get_attachment', { id: 1, path: 'a' }, { id: 1, path: 'b' }],
    ['get_report', { outputPath: 'a' }, { outputPath: 'b' }],
    ['query_database', { query: 'SELECT 1' }, { query: 'DROP TABLE users' }],
    ['mcp__postgres__search', { query: 'SELECT 1' }, { query: 'SELECT setval(1)' }],
    ['warehouse_search', { query: 'a' }, { query: 'a; DELETE FROM b' }],
    [
      'query',
      { sql: 'DELETE FROM a WHERE id = $1', params: [1] },
      { sql: 'DELETE FROM a WHERE id = $1', params: [2] },
    ],
    ['db_query', { input: 'SELECT 1' }, { input: 'VACUUM FULL' }],
    ['get_item', { action: 'archive', id: 1 }, { action: 'archive', id: 2 }],
    ['get_rows', { sql: 'a' }, { sql: 'b' }],
    ['aggregate', { pipeline: [] }, { pipeline: [{ $out: 'a' }] }],
    ['aggregate', { pipeline: '[]' }, { pipeline: '[{"$merge":"a"}]' }],
  ])('%s %j does not cover %j', (toolName, first, second) => {
    expect(passes([call(toolName, first)], call(toolName, second))).toBe(false)
    expect(passes([call(toolName, second)], call(toolName, second))).toBe(true)
  })
})

describe('a fetch', () => {
  const url = 'https://a.test/1'
  const other = 'https://a.test/2'

  it('covers its origin, with any prompt and paging', () => {
    const second = { url: other, method: 'head', prompt: 'b', start_index: 5 }
    expect(
      passes([call('http_request', { url, method: 'GET' })], call('http_request', second)),
    ).toBe(true)
    expect(passes([call('fetch', { url })], call('fetch', { url, headers: { a: 'b' } }))).toBe(
      false,
    )
  })

  it.each([
    ['http_request', { method: 'DELETE' }],
    ['http_request', { options: { verb: 'purge' } }],
    ['http_request', { body: 'a' }],
    ['fetch', { method: 'POST' }],
    ['fetch', { method: 'PROPPATCH' }],
    ['fetch', { json: { a: 1 } }],
    ['fetch', { path: '/a' }],
    ['http_post', {}],
    ['HTTPDelete', {}],
    ['http_request', { type: 'delete' }],
    ['browser_click', {}],
    ['scrape', { actions: [{ type: 'click', selector: '#buy' }] }],
    ['shorten_url', {}],
    ['download', {}],
  ])('is not %s %j, which asks for any other address', (toolName, more) => {
    const allowed = [call(toolName, { url }), call(toolName, { url, ...more })]
    expect(passes(allowed, call(toolName, { url: other, ...more }))).toBe(false)
  })
})

describe('a write', () => {
  const mail = { to: ['a@b.test'], subject: 'Your invoice', body: 'Dear Ana, hello.' }
  const send = (more) => call('send_email', { ...mail, ...more })

  it('frees its prose, and says which', () => {
    expect(passes([send()], send({ subject: 'A reminder', body: '請求書をお送りします。' }))).toBe(
      true,
    )
    expect(grantOf(send({ send_at: 5 })).parts).toEqual([
      { kind: 'new-text', free: ['subject', 'body'], pinned: ['to', 'send_at'] },
    ])
  })

  it.each([
    { to: ['c@b.test'] },
    { to: ['a@b.test', 'c@b.test'] },
    { to: undefined },
    { bcc: 'c@b.test' },
    { body: undefined },
    { body: 'STOP' },
    { body: 'See https://c.test' },
    { body: '{"a": 1}' },
    { body: '/deploy prod' },
    { body: 'DELETE FROM users' },
  ])('asks about %j', (more) => expect(passes([send()], send(more))).toBe(false))

  it.each([
    ['create_note', { title: 'Two words', draft: true }],
    ['delete_comment', { id: 1 }],
    ['browser_type', { target: 'a' }],
    ['send_keys', { pane: 1 }],
    ['mcp__shell__send', { pane: 1 }],
    ['create_or_update_page', { id: 1 }],
    ['update_page', { wiki: 'en', title: 'Main page' }],
    ['append_to_note', { account: 'work', title: 'To do' }],
    ['update_config', { id: 1 }],
    ['create_gist', { id: 1 }],
    ['add_item', { filename: 'a' }],
    ['send_message', { webhookUrl: 'a' }],
    ['send_message', { to: 'https://a.test' }],
  ])('%s %j frees no text', (toolName, args) => {
    expect(kindOf(toolName, { ...args, text: 'Two words' })).toBe('exact-arguments')
  })

  it('frees the title of what it changes by id', () => {
    expect(kindOf('update_page', { pageId: 1, title: 'Main page' })).toBe('new-text')
  })

  it('never covers a call that differs in a value that is not prose', async () => {
    const args = fc.dictionary(fc.constantFrom('to', 'id', 'items', 'old_text'), fc.jsonValue())
    const differs = fc.property(args, args, (first, second) => {
      fc.pre(stableJson(first) !== stableJson(second))
      expect(passes([send(first)], send(second))).toBe(false)
    })
    await fc.assert(differs, seeded(200))
  })
})

describe('a number that parsing would round', () => {
  it.each([
    ['9007199254740993', '9007199254740992'],
    ['0.10000000000000000001', '0.1'],
    ['1e400', '2e400'],
  ])('%s in JSON text does not cover %s', (first, second) => {
    const refund = (digits) => call('refund', `{"note":"\\" 1e400","id":${digits}}`)
    expect(passes([refund(first)], refund(first))).toBe(true)
    expect(passes([refund(first)], refund(second))).toBe(false)
  })

  it('is not remembered once it has been parsed', () => {
    expect(grantOf(call('refund', { id: 2 ** 53 })).alwaysAsks).toBe('unreadable')
  })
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
    call('get_job', { action: 'token' }),
    call('send_email', { to: 'token', body: 'a token' }),
  ]

  it.each(calls)('gives the parts that the card showed for %j', (one) => {
    const [rule] = rulesFor([one])
    expect(rule.match.parts).toEqual(grantOf(one).parts)
    expect(JSON.stringify(withoutArguments(rule.match.parts))).not.toContain('token')
  })

  it('keeps what is no argument, and gives the pinned ones', () => {
    const [line, folder] = rulesFor(calls)
    expect(withoutArguments(line.match.parts).covers).toBe(
      'cd a, read-only commands, git log … in . or a, one exact command',
    )
    const mail = rulesFor(calls).at(-1)
    expect([line, folder, mail].map(pinnedArgumentsOf)).toEqual([
      { cwd: '/w' },
      undefined,
      { to: 'token' },
    ])
  })

  it('reads no parts if one is unknown or damaged', () => {
    for (const part of [{ kind: 'new' }, { kind: 'cd', folders: 'a' }, { kind: 'file', text: 1 }]) {
      expect(readParts([{ kind: 'read-only' }, part])).toBeUndefined()
    }
  })
})
