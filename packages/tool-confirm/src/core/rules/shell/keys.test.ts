import { describe, expect, it } from 'vitest'
import { call, passes, sh } from '../../../../test/rule-helpers.ts'
import { grantOf } from '../grants.ts'

const covers = (command) => grantOf(sh(command)).covers
const kinds = (command) => grantOf(sh(command)).parts?.map(({ kind }) => kind)
const after = (allowed: unknown[], command) =>
  passes(
    allowed.map((line) => sh(line)),
    sh(command),
  )
const message = (body) => `git commit -m "$(cat <<'EOF'\n${body}\nEOF\n)"`

describe('read-only commands', () => {
  it.each([
    'cat a | grep -n "b$" | head -5; wc -l *.ts',
    'grep -r process.env . 2>/dev/null || true # none',
    'time timeout 5 ls -la ~ 2>&1 >/dev/null',
    "'l's \\\n  {a,b}",
    'find . -name "*.ts" -type f ! -path \'*/x/*\' -print',
    'rg --pretty -n a src/*.ts',
    'sort -rn a | uniq -c',
    'uniq -c a',
    'tree -L 2',
    'sort -t, -k2,2 a',
    'find . -mtime -7 -size +1M',
    'grep -rnA5 --include=*.ts a *',
    'jq -r .engines.env a.json',
    'cat /home/me/app/.gitignore .github/ci.yml',
    'date -u +%F',
    "printf '%s\\n' a",
    "sed -n '1,20p;$p' a",
    "sed -n '/^a[0-9]/,+5p' a b",
    "sed -E 's/a\\/(b)/\\1/g' a",
    ['ls', '; rm x'],
    ['/bin/bash', '-lc', 'ls | head'],
  ])('include %j', (line) => expect(kinds(line)).toEqual(['read-only']))

  it.each([
    'cat .env',
    'cat a/.env.local',
    'ls ~/.ssh',
    'cat ~/".aws"/config',
    'head .NPMRC',
    'cat a.pem',
    'cat *.pem',
    'grep -f.env a',
    'grep -r --include=*.env a',
    'cat .e*',
    'find . -delete',
    'find . -rm',
    'grep --filter=a b c',
    'jq -f a b',
    'find . -exec a {} \\;',
    'find . -fprint f',
    'find * -name a',
    'rg --pre a b',
    'rg --pre=a b',
    'rg -iz a',
    'tree -ao f',
    'diff -l a b',
    'sort -o f',
    'sort -ro f',
    'sort --out=f',
    'sort -t -- -o f',
    'sort {-o,f}',
    'sort -*',
    'uniq a b',
    'uniq - b',
    'uniq a -c',
    'uniq -- -a -b',
    'uniq a*',
    'uniq a 12>/dev/null',
    'date -s now',
    'date --se=now',
    'date 01010000',
    'printf -v a b',
    'printf %n a',
    'sed -i s/a/b/ f',
    'sed -ni 1p f',
    'sed 1p f -i',
    'sed -f s f',
    'sed -n -e 1p -e wf a',
    "sed 'w f'",
    'sed 1e',
    "sed 's/a/b/e'",
    "sed 's/a/b/w f'",
    "sed 's/[/]/p;s/w x/y/'",
    'ls > f',
    'ls >&f',
    'cat < f',
    'cat <<< a',
    "cat <<'E'\na\nE",
    'A=1 ls',
    './ls',
    "'ls -l'",
    'timeout -s 9 5 ls',
    'sudo ls',
    'test -v a',
  ])('leave out %j', (line) => expect(kinds(line)).toEqual(['exact-command']))

  it.each([
    'cat .env',
    'jq -n env',
    "jq -n '$ENV.KEY'",
    'cat /proc/self/environ',
    'cat //./proc/1/cmdline',
    'cat /p*/self/e*',
    'cat ~/.docker/config.json',
    'cat ~/.config/gh/hosts.yml',
    'cat ~me/./.zshrc',
    'head /home/me/.config/a',
    'head /Users/me/.config/a',
    'cat ../../.config/a',
    'cd ~ && cat .config/a',
    'cd / && cat proc/1/cmdline',
    'grep -r password ~',
    'rg password /home/me/',
    'cd ~ && grep -r password',
    'cat tls/site.key',
  ])('leave out %j, and say that it may read a secret', (line) => {
    expect(after(['ls', 'cd ~', 'cd /'], line)).toBe(false)
    expect(grantOf(sh(line)).parts.at(-1)).toMatchObject({ kind: 'exact-command', secret: true })
  })

  it("see a path from the call's working folder", () => {
    const inHome = (line) => sh(line, { cwd: '/home/me' })
    expect(passes([inHome('ls')], inHome('cat notes'))).toBe(true)
    expect(passes([inHome('ls')], inHome('cat .config/a'))).toBe(false)
  })

  it('are covered in any folder but a secret one', () => {
    expect(after(['cd a && ls', 'cd b'], 'cd b && cat c')).toBe(true)
    expect(after(['cd ~/.ssh && ls'], 'cd ~/.ssh && cat key')).toBe(false)
  })
})

describe('looks and tasks', () => {
  it.each([
    ['git diff --stat HEAD~1 -- src/*.ts', 'git diff'],
    ['git log --format="%h %s" -S output', 'git log'],
    ['git branch -avv', 'git branch'],
    ['docker compose ps -a', 'docker compose ps'],
    ['git commit -am "Fix it!"', 'git commit'],
    [message('Use `a` and $(b)\n\nSay "EOF"'), 'git commit'],
    ['git fetch origin main', 'git fetch'],
    ['npm test -- a.test.ts', 'npm test'],
    ['pnpm test:e2e:ci', 'pnpm test:e2e:ci'],
    ['npx tsc --noEmit', 'npx tsc'],
    ['python -m pytest -xq tests/a.py::b', 'python -m pytest'],
    ['uv run ruff format --check .', 'uv run ruff format --check'],
    ['cargo test a -- --nocapture', 'cargo test'],
    ['go test -count=1 -run A ./...', 'go test'],
    ['make test -j4', 'make test'],
    ['mkdir -p a/{b,c}', 'mkdir'],
  ])('%j is remembered as %s', (line, name) => expect(covers(line)).toBe(`${name} …`))

  it.each([
    'git diff --output=f',
    'git log --outp f',
    'git show --ext-diff',
    'git diff *',
    'git grep -nOa b',
    'git -C a log',
    'git log:a',
    'git show HEAD:.env',
    'git branch a',
    'git branch -D a',
    'git commit --amend',
    'git commit -nm a',
    'git add -f a',
    'git pull --rebase=interactive',
    'git push -u origin feature/a',
    'git pull origin main',
    'pytest /tmp/a.py',
    'pytest a/../../b.py',
    'mkdir -p ~/a',
    'mkdir {a,/b}',
    'git push a/b.git',
    'git fetch https://a.test/b',
    'git fetch origin a:b',
    'npm install',
    'npm run deploy',
    'npm run tests',
    'npm run build -w a',
    'npm test -- --config a',
    'npx other',
    'tsc --outDir a',
    'tsc @a',
    'eslint --fix',
    'prettier --check --write a',
    'pytest -p a',
    'cargo test --config a',
    'go test -exec a',
    'go build -o a',
    'mkdir -m 777 a',
    'make test CC=a',
    'make test install',
  ])('%j is exact', (line) => expect(kinds(line)).toEqual(['exact-command']))
})

describe('an exact command', () => {
  it.each([
    ['rm a', ' rm  "a" 2>&1 # old', true],
    ['rm "a b"', ['rm', 'a b'], true],
    ['rm a && ls', 'cat b; rm a', true],
    ['rm "a b"', 'rm a b', false],
    ["rm '*'", 'rm *', false],
    ["rm '{a,b}'", 'rm {a,b}', false],
    ["rm '~'", 'rm ~', false],
    ["'A=1' b", 'A=1 b', false],
    ['A=1 b', 'A=2 b', false],
    ["a '>' b", 'a > b', false],
    ['a > b', 'a >> b', false],
    ["sh <<'A'\nls\nA", 'sh <<"B"\nls\nB\n', true],
    ["sh <<'A'\nls\nA", "sh <<'A'\nrm a\nA", false],
    ["a <<'A' && b <<'B'\n1\nA\n2\nB", "a <<'A' && b <<'B'\n2\nA\n1\nB", false],
    ['echo a | sh | head', 'echo a | sh | tail', true],
    ['echo a | sh; ls', 'echo b | sh', false],
    ['ls | xargs rm; ls', 'ls | grep a | xargs rm', false],
    ['ls; git commit', 'ls | git commit', false],
  ])('%j, then %j: %s', (first, second, expected) => expect(after([first], second)).toBe(expected))

  it.each([
    'export A=1',
    'source a',
    '. a',
    'alias a=b',
    'eval a',
    'A=1',
    'time A=1',
    'A=1 export B',
    'cd',
    'cd -',
    'cd a*',
    "cd '~'",
    'cd a b',
    'time cd a',
    'cd a | ls',
    'pushd a',
    '{cd,a}',
    'command cd a',
    'time -p cd a',
    'printf -v PATH a',
    'echo “a”',
  ])('%j makes its whole line exact', (start) => {
    expect(covers(`${start} && ls`)).toBe(`${start} && ls`)
    expect(after([`${start} && ls`, 'ls'], `${start} && ls -a`)).toBe(false)
  })

  it.each([['ls;'.repeat(101)], [`cd ${'a'.repeat(1100)} && b`]])('so does size: %#', (line) => {
    expect(kinds(line)).toEqual(['exact-command'])
  })
})

describe('cd', () => {
  it.each([
    ['cd ./a/ && cd b && git log', 'cd a, cd a/b, git log … in a/b'],
    ['cd a && cd /b && rm c', 'cd a, cd /b, rm c in /b'],
    ['cd ~/a && cd .. && git log', 'cd ~/a, cd ~/a/.., git log … in ~/a/..'],
    ['cd ./~ && git log', 'cd ./~, git log … in ./~'],
    ['cd a; git log', 'cd a, git log … in . or a'],
    ['cd a && ls\ngit log', 'cd a, read-only commands, git log … in . or a'],
    ['ls || cd a && git log', 'read-only commands, cd a, git log … in . or a'],
  ])('%j covers %s', (line, text) => expect(covers(line)).toBe(text))

  it.each([
    'git log',
    'cd b && git log',
    'cd a; git log',
    'cd a || git log',
    'cd a && cd a && git log',
  ])('a rule for git log in a does not cover %j', (line) =>
    expect(after(['cd a && git log', 'cd b'], line)).toBe(false),
  )
})

describe('what always asks', () => {
  const reasons = {
    expansion: [
      'ls $A',
      'ls "${A}"',
      'ls `a`',
      "ls $'a'",
      'ls "$((1))"',
      'ls <(a)',
      'ls > $A',
      'ls "$\\\n(a)"',
      'cat <<E\na\nE',
      'echo {PATH}>/dev/null',
      message('EOF)"; rm a #'),
      message('EOFa'),
      "echo $(cat <<'E'\na\nE\n)",
    ],
    compound: [
      'for a in b; do ls; done',
      'if ls; then ls; fi',
      '[[ a ]]',
      '{ ls; }',
      '(ls)',
      'a() { b; }',
      'time ! ls',
      'ls &',
      'ls & ls',
      'ls &>/dev/null rm a',
    ],
    'control-character': ['ls\r\n', 'ls \u202E', '\uFEFFls', 'ls\u00A0a', ['ls', '\0']],
    unreadable: [
      '',
      ' ',
      '# a',
      'ls "a',
      "ls 'a",
      'ls &&',
      '| ls',
      'ls;;',
      'ls;&>/dev/null',
      'ls >',
      'ls \\',
      'l\\\ns',
      'a[ ; ]=1',
      "cat <<'E'\na",
      [],
      ['ls', 1],
      5,
    ],
    'too-long': [`ls ${'a'.repeat(65_534)}`],
  }

  it.each(Object.entries(reasons))('%s', (reason, lines) => {
    const said = lines.map((line) => [line, grantOf(sh(line)).alwaysAsks, covers(line)])
    expect(said).toEqual(lines.map((line) => [line, reason, undefined]))
  })

  it('two commands that disagree', () => {
    expect(grantOf(sh('ls', { cmd: 'rm a' })).alwaysAsks).toBe('conflict')
    expect(grantOf(sh('ls', { cmd: 'ls' })).alwaysAsks).toBeUndefined()
  })
})

describe.each([
  ['PowerShell', {}],
  ['run_cmd', {}],
  ['terminal', { shell: 'pwsh.exe' }],
])('%s %j', (toolName, more) => {
  const line = (command) => call(toolName, { command, ...more })

  it('takes plain words as any shell does', () => {
    expect(passes([line('git log')], line('git log -3 src/a.ts'))).toBe(true)
  })

  it.each(["echo 'a & calc'", 'echo a\\; calc', 'echo a # & calc', 'sort /O f', 'dir C:\\'])(
    'remembers only the very line %j',
    (command) => {
      expect(passes([line('echo a')], line(command))).toBe(false)
      expect(passes([line(command)], line(command))).toBe(true)
    },
  )

  it.each(['echo %A%', "echo '$a'"])('always asks about %j', (command) => {
    expect(grantOf(line(command)).alwaysAsks).toBe('expansion')
  })
})

it('needs other arguments equal, apart from explanations, timeouts and output budgets', () => {
  const incidental = { justification: 'a', timeoutMs: 1, yield_time_ms: 2, max_output_tokens: 3 }
  expect(passes([sh('ls')], sh('ls', incidental))).toBe(true)
  expect(passes([sh('ls')], sh('ls', { sandbox_permissions: 'require_escalated' }))).toBe(false)
  const args = ['.', '-delete']
  expect(passes([sh('echo', { args })], sh('find', { args }))).toBe(false)
})
