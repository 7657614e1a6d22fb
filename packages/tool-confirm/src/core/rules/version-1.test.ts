import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { grantOf as releasedGrantOf } from '../../../test/fixtures/matcher-5c9d208/reach.js'
import * as releasedRules from '../../../test/fixtures/matcher-5c9d208/rules.js'
import { call, edit, remembering, rulesFor, runs, seeded, sh } from '../../../test/rule-helpers.ts'
import { shellLines } from '../../../test/shell-lines.ts'
import { offerFor } from '../store/rule-answers.ts'
import { partsOf } from './describe.ts'
import { grantOf } from './grants.ts'
import { findAllow, ruleFor } from './matching.ts'

// The matcher as 5c9d208 built it.
const released = remembering({ ...releasedRules, grantOf: releasedGrantOf })
const fetchOf = (url) => call('fetch', { url })

describe('a version 1 rule', () => {
  it.each([
    [sh('git log'), sh('git log -3', { timeout: 5 })],
    [sh('ls | head'), sh('head a; ls -a')],
    [sh('npm install'), sh('npm install -D other')],
    [sh('git commit'), sh('git commit --amend -m "It’s done"')],
    [sh('kubectl get'), sh('kubectl get pods -o wide')],
    [sh('kubectl get'), sh('kubectl get pods --output=json')],
    [sh('go test'), sh('go test -timeout 30s ./...')],
    [sh('terraform plan'), sh('terraform plan -lock-timeout=5m')],
    [sh('cargo build'), sh('cargo build --target wasm32-wasip1')],
    [sh('pip install a'), sh('pip install --pre a')],
    [sh('git diff'), sh('git diff --text')],
    [sh('rm a'), sh(' rm a\n')],
    [sh('if ls; then ls; fi'), sh('if ls; then ls; fi')],
    [edit('/w/a'), edit('/w/lib/b', { repo: 'other' })],
    [edit('~/a'), edit('~/b')],
    [fetchOf('https://a.test/1'), fetchOf('https://a.test/2')],
    [call('apply_patch', { input: 'a' }), call('apply_patch', { input: 'b' })],
  ])('for %j still covers %j', (first, second) => {
    const rules = released.rulesFor([first])
    expect([released.runs(rules, second), runs(rules, second)]).toEqual([true, true])
  })

  it.each([
    [sh('git log'), sh('git status')],
    [sh('git log'), sh('git log 2>&1')],
    [sh('ls'), sh('cat a')],
    [sh('rm a'), sh('rm "a"')],
    [sh('rm a'), sh('rm a; rm a')],
    [edit('C:/w/a'), edit('C:\\w\\b')],
  ])('for %j still does not cover %j', (first, second) => {
    const rules = released.rulesFor([first])
    expect([released.runs(rules, second), runs(rules, second)]).toEqual([false, false])
  })

  it.each([
    [sh('git diff'), sh('git diff --output=f')],
    [sh('git fetch'), sh('git fetch --upload=a')],
    [sh('npm test'), sh('npm test --script-shell a')],
    [sh('go test'), sh('go test -exec a')],
    [sh('go build'), sh('go build --o=f')],
    [sh('cargo build'), sh('cargo build --config a')],
    [sh('terraform plan'), sh('terraform plan -out=f')],
    [sh('git diff'), sh('git diff *')],
    [sh('cat a'), sh('cat .env')],
    [call('cmd', { command: 'echo a' }), call('cmd', { command: "echo 'a & calc'" })],
    [edit('/w/a'), edit('/w/.git/hooks/pre-push')],
  ])('for %j no longer covers %j', (first, second) => {
    const rules = released.rulesFor([first])
    expect([released.runs(rules, second), runs(rules, second)]).toEqual([true, false])
  })

  it('covers its part of a line, beside a new rule', () => {
    const rules = [...released.rulesFor([sh('git log')]), ...rulesFor([sh('ls')])]
    expect(runs(rules, sh('git log | head; cat a'))).toBe(true)
    expect(runs(rules, sh('git log | head; git status'))).toBe(false)
  })

  it('holds under a reach that the host sets', () => {
    for (const reach of ['exact', 'tool', 'folder']) {
      expect(runs(released.rulesFor([edit('/w/a')], reach), edit('/w/a'), reach)).toBe(true)
    }
  })

  it('is described as it was', () => {
    const rules = released.rulesFor([sh('ls; git log'), sh('rm a'), edit('/w/a')])
    expect(rules.map(partsOf)).toEqual([
      [
        { kind: 'command', text: 'ls' },
        { kind: 'command', text: 'git log' },
      ],
      [{ kind: 'exact-command', text: 'rm a' }],
      [{ kind: 'folder', text: '/w/' }],
    ])
  })

  it('is what an answer saves if a version 1 gate made the offer', () => {
    const choice = { id: 'a', effect: 'allow', remember: 'session', covers: 'ls …' } as const
    const rule = ruleFor(choice, { toolName: 'terminal' }, grantOf(sh('ls')))
    expect(rule).toMatchObject(releasedGrantOf(sh('ls')))
  })

  it('is matched on the page against the call as it was asked', () => {
    const request = { approvalId: 'a', ...sh('rm a') }
    const context = { options: {}, ruleBook: { isDurable: () => false } }
    const { grant } = offerFor(context, request, 'chat-1')
    request.args.command = 'ls'
    const [forLs, forRm] = released.rulesFor([sh('ls'), sh('rm a')])
    expect(findAllow([forLs, forRm], forRm, grant)).toBe(forRm)
  })

  it('is read from any line as 5c9d208 read it, or no longer matches', async () => {
    const isSame = (line) => {
      const [before, old] = [releasedGrantOf(sh(line)), grantOf(sh(line)).readOld()]
      const isCorrected =
        !old && before?.match.reach === 'command' && /git.*(-.*[-o]|[*?])/s.test(line)
      expect(old && { match: old.match, covers: old.covers }).toEqual(
        isCorrected ? undefined : before,
      )
    }
    await fc.assert(fc.property(shellLines, isSame), seeded(3000))
  })
})

it('a new rule is well-formed to the released matcher, and allows nothing there', () => {
  const calls = [sh('git log'), sh('rm a'), edit('/w/a'), edit('/w/.a'), fetchOf('https://a.test')]
  calls.push(call('job', {}), call('python', { code: 'a' }))
  const rules = rulesFor(calls)
  expect(rules.filter(releasedRules.isRule)).toHaveLength(calls.length)
  for (const reach of [undefined, 'exact', 'tool']) {
    expect(calls.filter((one) => released.runs(rules, one, reach))).toEqual([])
  }
  // A version 1 context is always JSON, so no arguments can imitate the mark.
  for (const { match } of rules) expect(() => JSON.parse(match.context)).toThrow(SyntaxError)
})
