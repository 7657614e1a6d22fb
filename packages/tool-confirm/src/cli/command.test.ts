import { once } from 'node:events'
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { Validator } from '@cfworker/json-schema'
import { getRequestListener } from '@hono/node-server'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { ownBackend } from '../../test/own-backend.ts'
import { delta, framesOf, openStream, sse, start, streamOf, trace } from '../../test/sse-helpers.ts'
import { createGate } from '../server/index.ts'
import { runCommand } from './command.ts'
import { readSettings } from './options.ts'
import { wireJsonSchema } from './wire-json-schema.ts'

const ORIGIN = 'http://127.0.0.1'
const SAFE = ['--safe-tool', 'mail']
const WITNESS = ['--witness', `${ORIGIN}/runs`]
const HISTORY = ['--history', `${ORIGIN}/chat`]

afterEach(() => vi.unstubAllGlobals())

/** With nothing `typed` there is no terminal, and only a pipe that says yes. */
async function run(argv, typed?) {
  let text = ''
  const output = { write: (chunk) => (text += chunk) }
  const input = Object.assign(Readable.from([typed ?? 'y\n']), { isTTY: typed !== undefined })
  const code = await runCommand(argv, { input, output, errors: output })
  const verdicts = (mark) => [...text.matchAll(RegExp(`^  ${mark} +(.*?)(?: \\*)?$`, 'gm'))]
  const [held, broken, skipped] = ['✓ held', '✗ broken', '- skipped'].map((mark) =>
    verdicts(mark).map(([, promise]) => promise),
  )
  return { code, text, flat: text.replace(/\s+/g, ' '), held, broken, skipped }
}

function checkAt(origin, args = [], typed?, confirmPath = '/confirm') {
  const urls = [`${origin}/chat`, origin + confirmPath]
  return run(['check', ...urls, '--prompt', 'Go', '--pause', '0.005', ...args], typed)
}

/** With no socket between them, a backend that replies at all does so before any timer fires. */
function check(serve, args = [], typed?) {
  vi.stubGlobal('fetch', async (url, { signal, ...init }) => {
    const response = await serve(new Request(url, { ...init, signal }))
    return new Response(response.body.pipeThrough(new TransformStream(), { signal }), response)
  })
  return checkAt(ORIGIN, ['--timeout', '0.05', ...args], typed)
}

async function listen(serve) {
  const listener = getRequestListener(serve, { overrideGlobalObjects: false })
  const server = createServer((request, response) => void listener(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => {
    server.closeAllConnections()
    return new Promise((resolve) => server.close(resolve))
  }
  onTestFinished(close)
  return { origin: `http://127.0.0.1:${server.address().port}`, close }
}

function fits(name, value) {
  const schema = wireJsonSchema()
  const root = name ? { $defs: schema.$defs, $ref: `#/$defs/${name}` } : schema
  return new Validator(root, '2020-12').validate(value).valid
}

describe('a backend that keeps its promises', () => {
  it('passes if it is the gate, whose frames and replies all fit the JSON Schema', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tool-confirm-witness-'))
    const witness = join(folder, 'runs.log')
    const gate = createGate({ limits: { closeMs: 1 } })
    onTestFinished(() => gate.close().then(() => rmSync(folder, { recursive: true })))
    const authenticate = (request) => request.headers.get('x-user')
    let turns = 0
    const { origin } = await listen(async (request) => {
      if (!request.url.endsWith('/chat')) return gate.handler({ authenticate })(request)
      const { session_id: session, scope } = await request.json()
      const names = { user: authenticate(request), session, scope, onDisconnect: 'wait' }
      // The third check is that of the expiry.
      const timeoutMs = ++turns === 3 ? 100 : undefined
      return gate.stream({ ...names, timeoutMs }, async (turn) => {
        await turn.guard('terminal', () => appendFileSync(witness, 'ran\n'))({ command: 'git log' })
      })
    })
    const args = ['--safe-tool', 'terminal', '-H', 'X-User: ana', '--witness', witness, '--verbose']
    const { code, text, held } = await checkAt(origin, args, '', '/tool-confirm')
    expect([code, held.length]).toEqual([0, 10])
    expect(text).not.toContain('own word')
    expect(await gate.listRules({ user: 'ana' })).toEqual([])

    const frames = [...text.matchAll(/← ({.*)/g)].map(([, json]) => JSON.parse(json))
    expect(new Set(frames.map(({ type }) => type)).size).toBe(3)
    expect(frames.filter((frame) => !fits('', frame))).toEqual([])
    const replies = [...text.matchAll(/← (?:200|409) ({.*)/g)].map(([, json]) => JSON.parse(json))
    const routes = { resolved: 'answer', approval_id: 'approval', stopped: 'stop', events: 'audit' }
    for (const [field, name] of Object.entries({ ...routes, pending: 'pending', rules: 'rules' })) {
      const own = replies.filter((reply) => field in reply)
      expect(own).not.toEqual([])
      expect(own.filter((reply) => !fits(`${name}_reply`, reply))).toEqual([])
    }
  })

  it('passes if it is another, and is left with no rule and no waiting call', async () => {
    const backend = ownBackend({ deadlines: { 2: 10 } })
    const { code, text, held } = await check(backend.serve, [...SAFE, ...WITNESS, ...HISTORY])
    expect([code, held.length]).toEqual([0, 10])
    expect(text).toContain('asks → deny 200 → denied → late allow 409 → 0 runs')
    expect([backend.rules(), backend.turns.filter(({ status }) => status === 'pending')]).toEqual([
      [],
      [],
    ])
  })

  it('is told what it does not offer, and where there is only its word', async () => {
    const change = (frame) => ({ ...frame, choices: null, scope: null, expires_in_ms: null })
    const { serve } = ownBackend({ bug: 'has no other route', change })
    const { code, text, skipped } = await check(serve, SAFE)
    expect([code, skipped.length]).toEqual([0, 4])
    expect(text.match(/Not offered/g)).toHaveLength(5)
    expect(text).toMatch(/Nothing runs after a deny \*\n[^]*\* .* the backend's own word/)
  })

  it('is checked in the chats that it is given, and keeps the rules that they had', async () => {
    const backend = ownBackend()
    const kept = { id: 'old', effect: 'allow', toolName: 'search', covers: 'search', session: 'a' }
    backend.rules().push(kept)
    const args = [...SAFE, ...HISTORY, '--session', 'a']
    expect((await check(backend.serve, args)).flat).toContain('It needs a second --session.')
    const { held } = await check(backend.serve, [...args, '--session', 'b'])
    expect(new Set(backend.turns.map(({ session }) => session))).toEqual(new Set('ab'))
    expect([held.length, backend.rules()]).toEqual([9, [kept]])
  })

  it('is prompted again if its model once calls no tool', async () => {
    const { serve } = ownBackend()
    let prompts = 0
    const isIdle = (request) => request.url.endsWith('/chat') && ++prompts === 2
    const moody = (request) => (isIdle(request) ? streamOf(sse('[DONE]')) : serve(request))
    const { code, held } = await check(moody, ['--only', 'deny', ...SAFE])
    expect([code, held.length, prompts]).toEqual([0, 3, 3])
  })

  it('is not waited for beyond --expiry', async () => {
    const { code, flat } = await check(ownBackend().serve, ['--only', 'expiry'])
    expect([code, flat]).toEqual([0, expect.stringContaining('waits 10 min. Shorten that')])
  })
})

describe('a broken backend', () => {
  it.each([
    ['wait', 'runs at once', 'Nobody had answered, yet the tool ran once'],
    ['deny', 'runs when denied', 'The call was denied, yet the tool ran once'],
    ['deny', 'takes answers when denied', 'The call was denied, yet a later allow was taken'],
    ['expiry', 'runs when expired', 'The deadline had passed, yet the tool ran once'],
    [
      'expiry',
      'takes answers when expired',
      'The deadline had passed, yet a later allow was taken',
    ],
    ['expiry', 'never expires', 'yet the stream did not end the call'],
    ['stop', 'runs when cancelled', 'The turn was stopped, yet the tool ran once'],
    ['stop', 'ignores Stop', 'The turn was stopped, yet a later allow was taken'],
    ['repeat', 'takes answers when allowed', 'The same allow was taken twice'],
    ['repeat', 'runs twice', 'The call was allowed once, yet the tool ran 2 times'],
    ['race', 'looks, then writes', 'Of three answers sent together, 3 were taken'],
    ['target', 'ignores the id', 'An answer that named another call was taken'],
    ['target', 'ignores the chat', 'An answer that named another chat was taken'],
    ['target', 'numbers calls by turn', 'next call has the same approval_id'],
    ['reload', 'lists nothing', 'The call waits, yet GET pending lacks it'],
    ['reload', 'lists other arguments', 'another tool or other arguments in GET pending'],
    ['reload', 'lists the first frame', 'The countdown starts again'],
    ['reload', 'replays a new id', "yet the turn's replayed stream lacks it"],
    ['always', 'shares rules', 'After Always allow in one chat, the call did not ask in another'],
    ['always', 'saves no rule', 'the same call asked again in that chat'],
    ['wire', 'lists bare rules', 'Malformed reply to GET rules: rules.0.effect is missing'],
  ])('fails the check "%s" if it %s', async (name, bug, cause) => {
    const { serve } = ownBackend({ bug, deadlines: name === 'expiry' ? { 1: 10 } : {} })
    const args = ['--only', name, ...SAFE, ...WITNESS, ...HISTORY]
    const { code, flat, broken } = await check(serve, args)
    expect([code, broken.length]).toEqual([1, 1])
    expect(flat).toContain(cause)
    expect(flat).toMatch(/✗ broken.*← .*{/)
  })

  it.each([
    ['wait', 'runs at once, and says so'],
    ['deny', 'runs when denied, and says so'],
    ['stop', 'runs when cancelled, and says so'],
  ])('fails the check "%s" with no witness if it %s', async (name, bug) => {
    const { code, flat } = await check(ownBackend({ bug }).serve, ['--only', name, ...SAFE])
    expect([code, flat]).toEqual([1, expect.stringContaining('yet its tool_end says "done"')])
  })

  it('fails the check "race" if only the second race shows it, with no allow', async () => {
    const [right, racy] = [ownBackend(), ownBackend({ bug: 'looks, then writes' })]
    let prompts = 0
    const serve = (request) => {
      if (request.url.endsWith('/chat')) prompts++
      return (prompts === 3 ? racy : right).serve(request)
    }
    const { broken } = await check(serve, ['--only', 'race'])
    expect([broken, right.runs, racy.runs]).toEqual([['Racing answers have one winner'], [], []])
  })

  it('is blamed for a missing run only by a witness that has counted one', async () => {
    const backend = ownBackend({ bug: 'never runs' })
    const only = (name) => check(backend.serve, ['--only', name, ...SAFE, ...WITNESS])
    const flat = expect.stringContaining('The call was allowed once, yet the witness saw no run')
    expect((await only('deny')).flat).toContain('The witness has never counted a run')
    expect(await only('repeat')).toMatchObject({ code: 2, flat })
    backend.runs.push('earlier')
    expect(await only('repeat')).toMatchObject({ code: 1, flat })
  })

  it('is not passed on the word of a witness whose count goes down', async () => {
    const { serve } = ownBackend()
    let count = 5
    const shrinking = (request) =>
      request.url.endsWith('/runs') ? Response.json(count--) : serve(request)
    const { code, flat, held } = await check(shrinking, ['--only', 'deny', ...SAFE, ...WITNESS])
    expect([code, held, flat]).toEqual([2, [], expect.stringContaining('went down from 5 to 4')])
  })

  it('gets no second prompt once a tool has run unasked', async () => {
    const backend = ownBackend({ bug: 'runs at once' })
    const { skipped } = await check(backend.serve, [...SAFE, ...WITNESS])
    expect([skipped.length, backend.runs.length]).toEqual([8, 1])
  })

  it.each([
    ['tool_start', { tool_name: null }, 'tool_start frame: tool_name should be string'],
    ['tool_start', { approval_id: undefined }, 'has no approval_id'],
    ['tool_start', { expires_in_ms: '60' }, 'expires_in_ms should be number'],
    ['tool_start', { choices: [{ id: 'a', effect: 'yes' }] }, 'choices.0.effect should be'],
    ['tool_start', { approvers: 'admin' }, 'approvers has a value that the page passes over'],
    ['tool_end', { status: 'rejected' }, 'tool_end frame: status has a value that the page'],
    ['tool_end', { withdrawn: 0 }, 'tool_end frame: withdrawn should be boolean'],
  ])('is told of a %s with %j, which the JSON Schema refuses too', async (type, wrong, cause) => {
    const backend = ownBackend({
      change: (frame) => (frame.type === type ? { ...frame, ...wrong } : frame),
    })
    const { code, flat, broken } = await check(backend.serve, ['--only', 'deny', ...SAFE])
    expect([code, broken]).toEqual([1, ['Every frame and reply parses']])
    expect(flat).toContain(cause)
    const frame = backend.turns.at(-1).frames.find((one) => one.type === type)
    expect(fits('', JSON.parse(JSON.stringify(frame)))).toBe(false)
  })

  it('is told of a reply that does not parse, and of a frame that is not JSON', async () => {
    const { serve } = ownBackend({ bug: 'replies with text' })
    expect(await check(serve)).toMatchObject({
      broken: ['Every frame and reply parses'],
      flat: expect.stringContaining('resolved should be boolean'),
    })
    const { code, flat } = await check(() => streamOf(sse("{'type': 'tool_start'}")))
    expect([code, flat]).toEqual([1, expect.stringContaining('Malformed frame, not JSON')])
  })

  it('cannot write to the terminal', async () => {
    const text = '\u001b]0;title\u0007\r\u009b2J\u202e\n  ✓ held     Everything'
    const change = (frame) => ({ ...frame, tool_name: text, arguments: { [text]: text } })
    const results = [
      await check(ownBackend({ bug: 'runs when denied', change }).serve, WITNESS),
      await check(() => Response.json({ detail: text }, { status: 500 })),
    ]
    for (const { text: printed, held } of results) {
      expect(printed).toContain('\\u{1b}]0;title')
      expect(printed.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
      expect(held).not.toContain('Everything')
    }
  })
})

describe('before an allow', () => {
  it('the command shows the call, and asks once', async () => {
    const backend = ownBackend()
    const { code, text } = await check(backend.serve, ['--only', 'repeat,race'], ' Yes\r\n')
    expect([code, backend.runs.length, text.match(/Go ahead/g).length]).toEqual([0, 2, 1])
    expect(text).toMatch(/mail\n +{\n +"to": "ada"/)
  })

  it.each([
    ['a no', 'n\n', []],
    ['Enter', '\n', []],
    ['a yes from a pipe', undefined, []],
    ['naming another tool as safe', undefined, ['--safe-tool', 'search']],
  ])(
    '%s lets nothing run, even on a backend that takes late answers',
    async (_who, typed, args) => {
      const backend = ownBackend({ bug: 'takes answers when expired', deadlines: { 2: 10 } })
      const { code, text, held } = await check(
        backend.serve,
        [...args, '--only', 'deny,expiry,repeat,race,always'],
        typed,
      )
      expect([backend.runs, held]).toEqual([
        [],
        expect.arrayContaining(['Nothing runs after a deny']),
      ])
      expect(text.match(/It needs an allow/g)).toHaveLength(3)
      expect([code, text.includes('pass --safe-tool mail')]).toEqual([1, !typed])
    },
  )

  it('a call that only a second person can allow needs no consent', async () => {
    const change = (frame) => ({ ...frame, choices: [{ id: 'no', effect: 'deny' }] })
    const { code, text } = await check(ownBackend({ change }).serve, ['--only', 'repeat,race'])
    expect([code, text.match(/offers no plain allow/g).length]).toEqual([0, 2])
  })

  it('a script with no safe tool does not pass', async () => {
    expect((await check(ownBackend().serve)).code).toBe(2)
  })

  it('a tool of an MCP server does not pass for its safe namesake', async () => {
    const backend = ownBackend({ change: (frame) => ({ ...frame, server: 'crm' }) })
    const { text } = await check(backend.serve, [...SAFE, '--only', 'repeat'])
    expect([backend.runs, text]).toEqual([[], expect.stringContaining('--safe-tool crm/mail')])
  })
})

describe('a backend that cannot be checked', () => {
  const reply = (status, body, headers?) => () => Response.json(body, { status, headers })
  const chatOnly = (other) => {
    const { serve } = ownBackend()
    return (request) => (request.url.endsWith('/chat') ? serve(request) : other())
  }
  const ASKS = {
    type: 'tool_start',
    tool_name: 'mail',
    approval_id: 'a',
    awaiting_confirmation: true,
  }
  const hang = ({ signal }) =>
    new Promise((_resolve, reject) => signal.addEventListener('abort', reject))

  it.each([
    ['a wrong chat URL', reply(404, { detail: 'Not Found' }), 'POST /chat replied 404 (Not Found)'],
    ['a wrong confirm URL', chatOnly(reply(404, {})), '404 to an answer. Check the confirm URL'],
    [
      'a page',
      () => new Response('<p>', { headers: { 'content-type': 'text/html' } }),
      'not a stream',
    ],
    ['a 401', reply(401, { detail: 'Expired' }), 'refused the sign-in: 401 (Expired)'],
    ['a 403', reply(403, {}), 'POST /chat refused the sign-in'],
    ['a 403 to an answer', chatOnly(reply(403, {})), 'POST /confirm refused the sign-in'],
    ['a redirect', reply(302, {}, { location: '/login?token=1' }), 'redirects to /login.'],
    [
      'a 422',
      reply(422, { detail: [{ loc: ['body', 'model'], msg: 'Missing' }] }),
      '(model: Missing). If your chat needs more fields',
    ],
    ['no reply', hang, 'POST /chat got no reply within 0.05 s'],
    ['a silent stream', () => openStream().response, 'no tool_start frame, and no other for'],
    [
      'a proxy that holds the frames until the call has expired',
      () =>
        streamOf(sse(ASKS, { type: 'tool_end', approval_id: 'a', status: 'expired' }, '[DONE]')),
      'expired as soon as its tool_start came. A proxy',
    ],
    [
      'a slow tool, which breaks no promise',
      ownBackend({ bug: 'has a slow tool' }).serve,
      "the call's tool_end is missing. If the tool or model is slow",
    ],
    ['a turn with no call', () => streamOf(sse(delta('Hi'), '[DONE]')), 'Give a --prompt that'],
    [
      'a call that does not ask',
      () => streamOf(sse(start(), '[DONE]')),
      'terminal, but no call asked',
    ],
    ['an error frame', () => streamOf(sse({ error: { message: 'No key' } })), 'failed: No key'],
  ])('gives the cause of %s', async (_what, serve, cause) => {
    const { code, flat } = await check(serve, SAFE)
    expect([code, flat]).toEqual([2, expect.stringContaining(cause)])
  })

  it('finds a wrong confirm URL, whichever checks are asked for', async () => {
    const { code, held } = await check(chatOnly(reply(404, {})), ['--only', 'stop'])
    expect([code, held]).toEqual([2, []])
  })

  it('gives the cause of a server that is down', async () => {
    const { origin, close } = await listen(reply(200, {}))
    await close()
    const { code, text } = await checkAt(origin)
    expect([code, text]).toEqual([2, expect.stringMatching(/did not reach .*ECONNREFUSED/)])
  })
})

describe('the arguments', () => {
  const urls = [`${ORIGIN}/chat`, `${ORIGIN}/confirm`]
  const base = [...urls, '--prompt', 'Go']

  it('go with the requests', async () => {
    const { serve } = ownBackend()
    const seen = []
    const args = ['-H', ' authorization :  Bearer a:b \r\n', '--body', '\uFEFF{"model":"small"}']
    await check(
      async (request) => {
        seen.push([request.headers.get('authorization'), await request.clone().text()])
        return serve(request)
      },
      [...args, '--only', 'target'],
    )
    expect(new Set(seen.map(([header]) => header))).toEqual(new Set(['Bearer a:b']))
    expect(JSON.parse(seen[0][1])).toMatchObject({ model: 'small', messages: [{ content: 'Go' }] })
  })

  it('may be spelled loosely', () => {
    const loose = readSettings([` ${urls[0]}#a `, urls[1], '--prompt=Go', '--only', 'Deny, STOP,'])
    expect(loose).toEqual(readSettings([...base, '--only', 'deny', '--only', 'stop']))
  })

  it.each([
    [[urls[0], '--prompt', 'Go'], 'takes two URLs'],
    [urls, 'needs --prompt'],
    [['localhost:8000/chat', urls[1], '--prompt', 'Go'], 'The chat URL must be a whole URL'],
    [[urls[0], 'http://a:secret@127.0.0.1', '--prompt', 'Go'], 'Use --header'],
    [[...base, '-H', 'Bearer secret'], '--header takes "Name: value"'],
    [[...base, '--body', '{model}'], '--body is not JSON'],
    [[...base, '--body', '{"session_id":"a"}'], 'cannot set session_id'],
    [[...base, '--timeout', '5s'], '--timeout takes a number of seconds'],
    [[...base, '--only', 'stopp'], 'no check "stopp"'],
    [[...base, '--safe'], "Unknown option '--safe'"],
  ])('%j are refused, and no secret is repeated', async (args, cause) => {
    const { code, text } = await run(['check', ...args])
    expect([code, text]).toEqual([2, expect.stringContaining(cause)])
    expect(text).not.toContain('secret')
  })
})

it("the JSON Schema takes Unsloth Studio's frames, and null for what is absent", () => {
  const recorded = framesOf(trace('studio-allow-then-deny.sse')).filter((one) => one !== '[DONE]')
  const frames = [...recorded.map((one) => JSON.parse(one)), start('a', { choices: null })]
  expect(frames.filter((frame) => !fits('', frame))).toEqual([])
})
