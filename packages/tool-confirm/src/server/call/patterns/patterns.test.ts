import { describe, expect, it } from 'vitest'
import { reachFor } from '../../../core/rules/tool-names.ts'
import { matchPatterns, toolMistakes } from './index.ts'

const said = (patterns, toolName, args) => {
  const match = matchPatterns(patterns, { toolName, args })
  return match && [match.effect, match.pattern].filter(Boolean).join(' by ')
}

describe('commands', () => {
  const patterns = {
    allow: ['git status', 'npm run *', 'git add *', 'git push origin docs', "rm '*'"],
    ask: ['npm run deploy'],
    deny: ['git push *'],
  }

  it.each([
    ['git status', 'allow by git status'],
    ['  git   "status" 2>&1 # why\n', 'allow by git status'],
    ['timeout 5 npm run', 'allow by npm run *'],
    ['npm run build -- --watch', 'allow by npm run *'],
    ['git status && npm run a | npm run b', 'allow by git status, npm run *'],
    ['git add *.ts', 'allow by git add *'],
    ["rm '*'", "allow by rm '*'"],
    [['git', 'status'], 'allow by git status'],
    ['rm *', undefined],
    ['git status -s', undefined],
    ['git status && ls', undefined],
    ['git status > f', undefined],
    ['A=1 git status', undefined],
    ["npm run a <<'E'\nx\nE", undefined],
    ['echo "git push"', undefined],
    ['npm run deploy', 'ask by npm run deploy'],
    ['git status; npm run deploy', 'ask by npm run deploy'],
    ['npm run deploy --prod', 'ask by npm run deploy'],
    ['npm run -s deploy', 'ask by npm run deploy'],
    ['npm run {deploy,}', 'ask by npm run deploy'],
    ['git -C web push', 'ask by git push *'],
    ['sudo git push', 'ask by git push *'],
    ['/usr/bin/git push', 'ask by git push *'],
    ['GIT push', 'ask by git push *'],
    ['git pus[h]', 'ask by git push *'],
    [`/bin/bash -c 'cd a;git push'`, 'ask by git push *'],
    ["bash <<'E'\ncd a\ngit push\nE", 'ask by git push *'],
    ["sh <<< 'git push'", 'ask by git push *'],
    ["echo 'git push' | sh", 'ask by git push *'],
    ["cat > notes <<'E'\ngit push\nE", undefined],
    ['[ -f a ] && cat a', undefined],
    ['git $VERB', 'ask'],
    ['for a in b; do ls; done', 'ask'],
    ['npm run “a”', 'ask'],
    ['git push', 'deny by git push *'],
    ['git push origin docs', 'deny by git push *'],
    ['npm run deploy && g"i"t \\push -f', 'deny by git push *'],
    ['time A=1 git push > log', 'deny by git push *'],
    [['bash', '-lc', 'ls; git push'], 'deny by git push *'],
  ])('%j: %s', (command, expected) => {
    expect(said(patterns, 'bash', { command })).toBe(expected)
  })

  it.each([
    ['bash', { command: 'git', args: ['push'] }, 'deny by git push *'],
    ['bash', '{"cmd":"git push"}', 'deny by git push *'],
    ['bash', { command: 'git status', cmd: 'ls' }, 'ask'],
    ['bash', { commands: ['git push'] }, 'ask'],
    ['bash', { input: 'git push' }, 'ask'],
    ['bash', 'git push', 'ask'],
    ['bash', { command: 'git status', env: { GIT_DIR: '/x' } }, undefined],
    ['bash', { command: 'git status', env: {}, timeout: 5 }, 'allow by git status'],
    ['bash', { command: 'git status', environment: { GIT_DIR: '/x' } }, undefined],
    ['bash', { command: 'git status', shell: './a' }, undefined],
    ['bash', { command: 'git status', shell: '/bin/zsh', args: null }, 'allow by git status'],
    ['bash', { command: 'git status', path: 'web' }, 'allow by git status'],
    ['bash', { command: 'git', args: 'push' }, 'ask'],
    ['bash', { command: 'git status', commands: ['git push'] }, 'ask'],
    ['powershell', { command: 'npm run a' }, 'allow by npm run *'],
    ['powershell', { command: 'npm run a\\; b' }, 'ask'],
  ])('%s %j: %s', (toolName, args, expected) => {
    expect(said(patterns, toolName, args)).toBe(expected)
  })

  it('leaves a line that cannot be split alone if there are only allow patterns', () => {
    expect(said({ allow: ['*'] }, 'bash', { command: 'ls' })).toBe('allow by *')
    expect(said({ allow: ['*'] }, 'bash', { command: 'ls $A' })).toBeUndefined()
    expect(said({}, 'bash', { command: 'ls $A' })).toBeUndefined()
  })

  it('reads a pattern with stray blanks, a line ending or a byte order mark', () => {
    const deny = ['\uFEFF git \u00A0push *\r\n']
    expect(
      matchPatterns({ deny }, { toolName: 'bash', args: { command: 'git push' } })?.effect,
    ).toBe('deny')
  })
})

describe('options', () => {
  it.each([
    ['rm -rf *', 'rm -fr a', 'deny'],
    ['rm -rf *', 'rm -r -f a', 'deny'],
    ['rm -r -f *', 'rm a -vfr', 'deny'],
    ['rm -rf /', 'rm -f -r -- /', 'deny'],
    ['git push -f *', 'git push -uf', 'deny'],
    ['git push -f *', 'git push origin main -f', 'deny'],
    ['find . -delete', 'find . -delete', 'deny'],
    ['rm -rf *', 'rm -Rf a', 'ask'],
    ['rm -rf *', 'rm --recursive --force a', 'ask'],
    ['rm -rf *', 'sudo rm -f -r a', 'ask'],
    ['rm -rf *', "sh -c 'rm -fr a'", 'ask'],
    ['git push -f *', 'git push --force-with-lease', 'ask'],
    ['git push --force *', 'git push -uf', 'ask'],
    ['git push --force *', 'git push --forc', 'ask'],
    ['rm -rf /*', 'rm -rf /home/a', 'ask'],
    ['cat *.env', 'cat a/prod.env', 'ask'],
    ['git * push', 'git push', 'ask'],
    ['rm -rf *', 'rm -r a', undefined],
    ['rm -rf /*', 'rm -rf dist', undefined],
    ['git push -f *', 'git push -u --follow-tags origin f', undefined],
    ['find . -delete *', 'find . -depth -ls', undefined],
  ])('deny %j, then %j: %s', (pattern, command, effect) => {
    expect(said({ deny: [pattern] }, 'bash', { command })).toBe(effect && `${effect} by ${pattern}`)
  })

  it.each([
    ['git diff *', 'git diff --stat HEAD', true],
    ['git diff --output *', 'git diff --output f', true],
    ['find *', 'find . -name a -mtime -7', true],
    ['find . -delete *', 'find . -delete -name a', true],
    ['sed -i *', 'sed -i s/a/b/ f', true],
    ['kubectl get *', 'kubectl get pods --output json', true],
    ['git diff *', 'git diff --output=x', false],
    ['git diff *', 'git diff --outp x', false],
    ['git diff *', 'git diff *', false],
    ['git *', 'git -c core.pager=a log', false],
    ['git *', 'git grep -Oa b', false],
    ['git push *', 'git push -uf', false],
    ['find *', 'find . -delete', false],
    ['find *', 'find . -rm', false],
    ['find . *', 'find . -exec a {} +', false],
    ['sort *', 'sort -ro f a', false],
    ['sed *', "sed 'w f' a", false],
    ['npm run *', 'npm run a --script-shell b', false],
    ['go test *', 'go test -exec a', false],
    ['curl *', 'curl -so f https://a.test', false],
    ['eslint *', 'eslint --fix', false],
  ])('allow %j, then %j: %s', (pattern, command, isAllowed) => {
    expect(!!said({ allow: [pattern] }, 'bash', { command })).toBe(isAllowed)
  })
})

it.each([
  ['*@evil.example', 'send_email', { to: 'a@evil.example' }],
  ['*@evil.example', 'send_email', { to: 'A <a@evil.example>', file_path: 'a.pdf' }],
  ['https://evil.example/**', 'fetch', { url: 'https://evil.example/a' }],
  ['prod*', 'deploy', { stage: 'production', path: 'app' }],
  ['rm *', 'write_file', { path: 'a' }],
  ['secrets/', 'write_file', { path: 'secrets/a' }],
  ['**/.env', 'bash', { command: 'cat .env' }],
  ['rm:*', 'bash', { command: 'rm a' }],
  ['curl * | sh', 'bash', { command: 'curl a | sh' }],
])('%j cannot apply to %s %j, which asks', (pattern, toolName, args) => {
  for (const list of ['deny', 'ask']) {
    expect(said({ [list]: [pattern], allow: ['*'] }, toolName, args)).toBe(`ask by ${pattern}`)
  }
})

describe('paths', () => {
  const patterns = {
    allow: ['src/**', 'docs/*.md', 'app/(shop)/[id]/*', 'test/**.snap', 'C:\\app\\**'],
    ask: ['src/db/**'],
    deny: ['**/.env', 'secrets/**', '/etc/**', '**/*.{pem,key}'],
  }

  it.each([
    ['src/a.ts', 'allow by src/**'],
    ['./src//b/./c.ts', 'allow by src/**'],
    ['src/a..b.ts', 'allow by src/**'],
    ['docs/a.md', 'allow by docs/*.md'],
    ['app/(shop)/[id]/page.tsx', 'allow by app/(shop)/[id]/*'],
    ['test/a/b.snap', 'allow by test/**.snap'],
    ['c:/app\\lib\\a.ts', 'allow by C:\\app\\**'],
    ['docs/old/a.md', undefined],
    ['app/shop/i/page.tsx', undefined],
    ['src-old/a.ts', undefined],
    ['/src/a.ts', undefined],
    ['src/a/../b.ts', undefined],
    ['src/../a.ts', undefined],
    ['src\\a.ts', undefined],
    ['lib/secrets/a', undefined],
    ['lib/../src/db/a.sql', 'ask by src/db/**'],
    ['src/.ENV', 'ask by **/.env'],
    ['/shop/secrets/a', 'ask by secrets/**'],
    ['../../etc/hosts', 'ask by /etc/**'],
    ['etc/hosts', 'ask by /etc/**'],
    ['$HOME/a', 'ask'],
    ['src/a\nb', 'ask'],
    [`src/${'a/'.repeat(600)}b`, 'ask'],
    ['.env', 'deny by **/.env'],
    ['src/.env', 'deny by **/.env'],
    ['/shop/.env', 'deny by **/.env'],
    ['../.env', 'deny by **/.env'],
    ['src\\.env', 'deny by **/.env'],
    ['src/../secrets/a', 'deny by secrets/**'],
    ['/../tmp/../etc/hosts', 'deny by /etc/**'],
    ['src/a.key', 'deny by **/*.{pem,key}'],
  ])('%#: %s', (path, expected) => {
    expect(said(patterns, 'write_file', { path, content: 'x' })).toBe(expected)
  })

  it.each([
    ['read_file', { filePath: '.env' }, 'deny by **/.env'],
    ['read_files', { paths: ['a', '.env'] }, 'deny by **/.env'],
    ['move', { source: 'src/a', destination: 'secrets/a' }, 'deny by secrets/**'],
    ['editor', { command: 'create', path: 'src/a', file_text: '.env' }, 'allow by src/**'],
    ['write_file', { path: 'src/a', file_path: '.env' }, 'deny by **/.env'],
    ['write_file', { path: 'src/a', cwd: '/usr' }, undefined],
    ['write_file', { path: 'src/a', edits: [{ path: 'lib/b' }] }, undefined],
    ['edit', { path: 'src/a', patch: '+++ .env' }, 'ask'],
    ['apply_patch', { input: '*** Add File: .env' }, 'ask'],
    ['read_files', { paths: Array.from({ length: 101 }, (_, at) => `${at}`) }, 'ask'],
    ['apply_patch', { path: 'src/a', input: '*** Add File: .env' }, 'ask'],
    ['edit_file', { path: 'src/a', edits: [{ oldText: 'a' }], dryRun: false }, 'allow by src/**'],
    ['text_editor', { command: 'write', path: '.env' }, 'deny by **/.env'],
    ['memory', { command: 'delete', path: 'secrets/a' }, 'deny by secrets/**'],
    ['write_file', { path: 'db/a', workdir: 'src' }, 'ask by src/db/**'],
    ['memory', { command: 'delete', path: 'db/a', workdir: 'src' }, 'ask by src/db/**'],
    ['memory', { command: 'delete', path: '$HOME/.env' }, 'ask'],
    ['memory', { command: 'delete', path: `secrets/${'./'.repeat(600)}a` }, 'ask'],
    ['read_files', { paths: 'abcde'.split('').map((name) => name.repeat(1000)) }, 'ask'],
    ['write_file', { path: 'a'.repeat(600), cwd: 'b'.repeat(600) }, 'ask'],
    ['list_issues', { state: 'open' }, 'ask by **/.env'],
  ])('%s %j: %s', (toolName, args, expected) => {
    expect(said(patterns, toolName, args)).toBe(expected)
  })

  it.each([
    ['~/.ssh/config', 'ask by /home/me/.ssh/**'],
    ['.ssh/config', 'ask by /home/me/.ssh/**'],
    ['src/config', undefined],
  ])('%s, seen from a folder that the gate does not know: %s', (path, expected) => {
    expect(said({ deny: ['/home/me/.ssh/**'] }, 'write_file', { path })).toBe(expected)
  })
})

it.each([
  ['mcp__github__merge', 'mcp__github__merge'],
  ['mcp__github__list', 'mcp__github__*'],
  ['mcp__git', 'mcp__*'],
  ['MCP__github__list', undefined],
  ['bash', undefined],
])('the entry for %s is %s', (toolName, expected) => {
  const keys = ['mcp__*', 'mcp__github__merge', 'mcp__github__*', 'mcp__*__list', 'Bash(rm:*)']
  for (const order of [keys, keys.toReversed()]) {
    const tools = Object.fromEntries(order.map((key) => [key, { reach: key }]))
    expect(reachFor(tools as never, toolName)).toBe(expected)
  }
})

describe('arguments', () => {
  const mail = { allow: [{ to: '*@corp.example' }], deny: [{ to: '*@rival.example' }] }
  const [ALLOWED, DENIED] = ['allow by to: *@corp.example', 'deny by to: *@rival.example']
  const ASKS = 'ask by to: *@rival.example'

  it.each([
    [{ to: 'a@corp.example', subject: 'Your order', body: 'It is on its way.' }, ALLOWED],
    [{ to: ['a@corp.example', ' Bo@CORP.example '] }, ALLOWED],
    ['{"to":"a@corp.example"}', ALLOWED],
    [{ to: [] }, undefined],
    [{ to: ['a@corp.example', 'b@other.example'] }, undefined],
    [{ to: 'b@other.example,a@corp.example' }, undefined],
    [{ to: 'b，a@corp.example' }, undefined],
    [{ to: 'root a@corp.example' }, undefined],
    [{ to: 'b@other.example@corp.example' }, undefined],
    [{ to: 'b%other.example@corp.example' }, undefined],
    [{ to: 'a@corp.example.other.example' }, undefined],
    [{ to: 'a@corp.example\nBcc: b@other.example' }, undefined],
    [{ to: { address: 'a@corp.example' } }, undefined],
    [{ to: 'a@corp.example', bcc: 'b@other.example' }, undefined],
    [{ to: 'a@corp.example', attach: true }, undefined],
    [{ to: 'a@corp.example', content: 'forward' }, undefined],
    [{ to: 'B@Rival.Example' }, DENIED],
    [{ to: ['a@corp.example', 'b@rival.example'] }, DENIED],
    [{ to: 'b@rival.example; a@corp.example' }, DENIED],
    [{ to: 'b@ri\u200bval.example' }, DENIED],
    [{ message: { To: [{ address: 'b@rival.example' }] } }, DENIED],
    [{ to: 'Bo <b@rival.example>' }, ASKS],
    [{ to: 'b@rival.example.' }, ASKS],
    [{ to: 'b@mail.rival.example' }, ASKS],
    [{ to: 'contact-17' }, ASKS],
    [{ to: 'a@corp.example', bcc: 'b@rival.example' }, ASKS],
    [{ recipient: 'b@other.example' }, ASKS],
    ['{"to":', ASKS],
  ])('a mail %j: %s', (args, result) => expect(said(mail, 'send_email', args)).toBe(result))

  const refund = { allow: [{ order: '*', amount: { max: 50 } }], ask: [{ amount: { min: 1000 } }] }

  it.each([
    [{ order: 'A-1', amount: 50 }, 'allow by order: *, amount: ≤ 50'],
    [{ order: 1042, amount: 0 }, 'allow by order: *, amount: ≤ 50'],
    [{ order: 'A-1', amount: 50.01 }, undefined],
    [{ order: 'A-1', amount: -500 }, undefined],
    [{ order: 'A-1', amount: '5' }, undefined],
    [{ order: 'A-1,A-2', amount: 5 }, undefined],
    [{ order: '', amount: 5 }, undefined],
    [{ order: null, amount: 5 }, undefined],
    [{ amount: 5 }, undefined],
    [{ order: 'A-1', amount: '5000' }, 'ask by amount: ≥ 1000'],
    [{ order: 'A-1', amount: '5,000 USD' }, 'ask by amount: ≥ 1000'],
    [{ order: 'A-1', total: 5 }, 'ask by amount: ≥ 1000'],
  ])('a refund %j: %s', (args, result) => expect(said(refund, 'refund', args)).toBe(result))

  const web = {
    allow: [{ url: ['https://docs.example/guide/**', 'https://*.cdn.example/*'] }],
    deny: [{ url: 'https://bad.example/**' }],
  }

  it.each([
    ['https://docs.example/guide/a/b?x=1&y=2#z', 'allow'],
    ['HTTPS://Docs.Example:443/guide/', 'allow'],
    ['https://eu.cdn.example/a.js', 'allow'],
    ['https://eu.cdn.example/a/b.js', undefined],
    ['https://other.example/.cdn.example/a', undefined],
    ['http://docs.example/guide/a', undefined],
    ['https://docs.example:8443/guide/a', undefined],
    ['https://docs.example.other.example/guide/a', undefined],
    ['https://docs.example/guide/%2e%2e/admin', 'ask'],
    ['https://docs.example/guide/..%2fadmin', 'ask'],
    ['https://docs.example/guide/a,https://other.example', undefined],
    ['https://docs.example@other.example/guide/a', 'ask'],
    ['https://BAD.example', 'deny'],
    ['https://b%61d.example/a', 'deny'],
    ['http://bad.example.:8080/a', 'ask'],
    ['https://www.bad.example/a', 'ask'],
    ['bad.example/a', 'ask'],
  ])('%s: %s', (url, effect) => expect(said(web, 'fetch', { url })?.split(' ')[0]).toBe(effect))

  it.each([
    [{ repo: 'acme/*' }, { repo: 'acme/shop' }, true],
    [{ repo: 'acme/*' }, { repo: 'acme/shop/wiki' }, false],
    [{ path: 'src/**' }, { path: 'src/a/b.ts' }, true],
    [{ path: 'src/**' }, { path: 'src/../.env' }, false],
    [{ path: '**/*.md' }, { path: '/etc/a.md' }, false],
    [{ path: '**/*.md' }, { path: 'a.md' }, true],
    [{ ' url': '\uFEFFhttps://a.test/** \r\n' }, { url: 'https://a.test/b' }, true],
    [{ command: 'git *' }, { command: 'git status&&reboot' }, false],
    [{ command: 'git diff *' }, { command: 'git diff main' }, true],
    [{ command: 'git diff *' }, { command: 'git diff --output=x' }, false],
    [{ command: 'git diff --output=x *' }, { command: 'git diff --output=x main' }, true],
    [{ command: ['ls *', 'find . *'] }, { command: 'find . -delete' }, false],
    [{ dry: true, note: '**' }, { dry: true, note: { any: 'thing, at all' } }, true],
    [{ dry: true }, { dry: 'true' }, false],
    [{ id: '*', cc: null }, { id: 'a', cc: null }, true],
    [{ id: '*', cc: null }, { id: 'a' }, true],
    [{ id: '*', cc: null }, { id: 'a', cc: 'b' }, false],
    [{ url: 'https://a.test/**' }, { url: 'https://a.test/', body: 'some secret' }, false],
    [{ id: '*a*a*a*a*a*a*b' }, { id: 'a'.repeat(8000) }, false],
  ])('%j allows %j: %s', (pattern, args, isAllowed) => {
    expect(said({ allow: [pattern] }, 'tool', args) !== undefined).toBe(isAllowed)
  })

  it.each([
    [{ amount: { min: 100 } }, { order: 'A-1' }, true],
    [{ amount: { min: 100 } }, { amount: null }, true],
    [{ amount: { min: 100 } }, { amount: 99 }, false],
    [{ channel: '#general' }, { channel: 'General' }, true],
    [{ channel: '#general' }, { channel: 'random' }, false],
    [{ channel: '#general' }, { amount: 1 }, false],
    [{ command: 'rm -rf *' }, { command: 'rm -f -r a' }, true],
    [{ command: 'git push -f *' }, { command: 'git push -uf' }, true],
    [{ command: 'rm -rf *' }, { command: 'ls -r a' }, false],
    [{ labels: 'prod' }, { labels: { prod: true } }, true],
    [{ labels: 'prod' }, { labels: { test: true } }, false],
  ])('a deny of %j nearly matches %j: %s', (pattern, args, isNear) => {
    const call = { toolName: 'tool', args, argumentNames: Object.keys(pattern) }
    expect(matchPatterns({ deny: [pattern] }, call)?.effect).toBe(isNear ? 'ask' : undefined)
  })

  it('a deny in any folder holds in none', () => {
    const deny = [{ key: '**/.env' }]
    expect(said({ deny }, 'get_object', { key: '.env' })).toBe('deny by key: **/.env')
  })

  it('a deny needs each of its arguments, and beats a pattern of the other kind', () => {
    const patterns = { allow: ['git *'], deny: [{ cwd: '/live*', force: true }] }
    const call = (cwd, force) => said(patterns, 'bash', { command: 'git gc', cwd, force })
    expect(call('/live/shop', true)).toBe('deny by cwd: /live*, force: true')
    expect(call('/live/shop', 1)).toBe('ask by cwd: /live*, force: true')
    expect([call('/live/shop', false), call('/test', true)]).toEqual(
      Array(2).fill('allow by git *'),
    )
  })
})

describe('mistakes in the set-up', () => {
  const warn = (tools) => toolMistakes(new Map(Object.entries(tools)))

  it.each([
    [{ 'Bash(rm:*)': { mode: 'deny' } }, "tools: { 'Bash': { deny: ['rm *'] } }"],
    [{ 'Edit(src/**)': { mode: 'allow' } }, "tools: { 'Edit': { allow: ['src/**'] } }"],
    [{ 'mcp__*__list': {} }, 'only be the last character'],
    [{ 'git push *': { mode: 'deny' } }, "read as a tool's name"],
    [{ edit: { deny: ['secrets/'] } }, 'Write "secrets/**"'],
    [{ edit: { allow: ['!**/.env'] } }, 'excludes nothing'],
    [{ job: { deny: ['rm:*'] } }, 'Write "rm *"'],
    [{ bash: { deny: ['git * push'] } }, 'only as the last word'],
    [{ bash: { allow: ['npm run test:*'] } }, 'only as the last word'],
    [{ bash: { deny: ['curl * | sh'] } }, 'one command'],
    [{ job: { deny: ['rm *\rgit push *'] } }, 'a line break'],
    [{ WebFetch: { deny: ['a.test'] } }, 'not URLs'],
    [{ browse: { deny: ['https://a.test/*'] } }, 'not URLs'],
    [{ 'Edit|Write': { mode: 'deny' } }, 'A key is one name'],
    [{ 'bash ': { mode: 'deny' } }, 'A key is one name'],
    [{ mail: { deny: [{ to: '*@a.test, *@b.test' }] } }, 'write a list'],
    [{ edit: { deny: [{ path: '*.{pem,key}' }] } }, 'write a list'],
    [{ mail: { deny: [{ to: '.*@a\\.test' }] } }, 'no regular expression'],
    [{ mail: { deny: [{ to: '!*@a.test' }] } }, 'excludes nothing'],
    [{ bash: { deny: [{ command: 'rm:*' }] } }, '"rm *"'],
    [{ refund: { deny: [{ amount: '> 50' }] } }, 'write { min, max }'],
    [{ refund: { allow: [{ amount: { max: -5 } }] } }, '0 is above -5'],
    [{ mail: { deny: [{ message: { to: '*@a.test' } }] } }, 'by its own name'],
    [{ refund: { deny: [{}] } }, 'names no argument'],
    [{ refund: { allow: [{ amount: { maximum: 5 } }] } }, 'amount must be'],
    [{ refund: { allow: [{ amount: { min: 9, max: 5 } }] } }, 'amount must be'],
    [{ refund: { deny: [{ order: undefined }] } }, 'order must be'],
    [{ refund: { deny: [{ order: /a/ }] } }, 'order must be'],
    [{ fetch: { deny: [{ url: 'https://a.test:*/**' }] } }, 'url must be'],
  ])('%j', (tools, text) => expect(warn(tools)).toEqual([expect.stringContaining(text)]))

  it('has none for a set-up that works', () => {
    const tools = {
      bash: { allow: ['npm run *', '*'], ask: ['git * push'], deny: ['rm -rf /*', 'cat *.env'] },
      cache: { deny: [{ key: 'user:*', ttl: { max: -1 } }] },
      run_tests: { allow: ['tests/**'] },
      file_fetch: { allow: ['*.md'] },
      'mcp__*': {},
      edit: { deny: ['app/(a)/**'] },
    }
    expect(warn(tools)).toEqual([])
  })
})
