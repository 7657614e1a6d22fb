import { sse } from './sse-helpers.ts'

const EVENT_STREAM = { headers: { 'content-type': 'text/event-stream' } }
const CHOICES = [
  { id: 'once', effect: 'allow' },
  { id: 'chat', effect: 'allow', remember: 'session', covers: 'mail' },
  { id: 'no', effect: 'deny' },
]

const json = (body, status = 200) => Response.json(body, { status })

/**
 * A backend that shares no code with the gate, as a function from Request to Response. It keeps
 * every promise, apart from its one `bug`. `change` rewrites each frame, and `deadlines` gives the
 * time to answer by the number of the turn.
 */
export function ownBackend({ bug = '', change = (frame) => frame, deadlines = {} } = {}) {
  const runs = []
  const turns = []
  let rules = []

  function emit(turn, frame) {
    turn.frames.push(frame === '[DONE]' ? frame : change(frame))
    for (const reader of turn.readers) reader.enqueue(Buffer.from(sse(turn.frames.at(-1))))
  }

  function stream(turn, frames = turn.frames) {
    let own
    const body = new ReadableStream({
      start(reader) {
        own = reader
        reader.enqueue(Buffer.from(sse(...frames)))
        turn.readers.add(reader)
      },
      cancel: () => void turn.readers.delete(own),
    })
    return new Response(body, EVENT_STREAM)
  }

  function startOf({ id, session, scope, status, deadline }) {
    return {
      type: 'tool_start',
      tool_name: 'mail',
      arguments: { to: 'ada' },
      approval_id: id,
      awaiting_confirmation: status === 'pending',
      session_id: session,
      scope,
      choices: CHOICES,
      expires_in_ms: deadline - Date.now(),
    }
  }

  function end(turn, status) {
    clearTimeout(turn.timer)
    turn.status = status
    if (status === 'allowed' && bug === 'has a slow tool') return
    const mayRun = status === 'allowed' && bug !== 'never runs'
    const isAdmitted = bug === `runs when ${status}, and says so`
    if (mayRun || bug.startsWith(`runs when ${status}`)) runs.push(turn.id)
    if (mayRun && bug === 'runs twice') runs.push(turn.id)
    const ending = status === 'allowed' || isAdmitted ? 'done' : status
    emit(turn, { type: 'tool_end', approval_id: turn.id, status: ending, result: null })
    emit(turn, '[DONE]')
  }

  function play({ session_id: session, scope }) {
    const waitMs = deadlines[turns.length] ?? 600_000
    const own = rules.filter((rule) => rule.session === session || bug === 'shares rules')
    const isRuled = own.some(({ toolName }) => toolName === 'mail')
    const turn = {
      id: `call-${bug === 'numbers calls by turn' ? 0 : turns.length}`,
      session,
      scope,
      status: isRuled ? 'allowed' : 'pending',
      deadline: Date.now() + waitMs,
      frames: [],
      readers: new Set(),
    }
    turns.push(turn)
    emit(turn, startOf(turn))
    if (bug === 'runs at once') runs.push(turn.id)
    if (isRuled || bug === 'runs at once, and says so') end(turn, 'allowed')
    else if (bug !== 'never expires') turn.timer = setTimeout(end, waitMs, turn, 'expired').unref()
    return stream(turn)
  }

  async function answer({ approval_id, session_id, decision }) {
    const turn =
      bug === 'ignores the id' ? turns.at(-1) : turns.findLast(({ id }) => id === approval_id)
    if (!turn || (turn.session !== session_id && bug !== 'ignores the chat')) {
      return json({ resolved: false }, 404)
    }
    if (turn.status !== 'pending' && bug !== `takes answers when ${turn.status}`) {
      return json({ resolved: false, status: turn.status }, 409)
    }
    if (bug === 'looks, then writes') await new Promise(setImmediate)
    if (decision === 'chat' && bug !== 'saves no rule') {
      const rule = { id: turn.id, effect: 'allow', toolName: 'mail', covers: 'mail' }
      rules.push({ ...rule, session: turn.session })
    }
    end(turn, ['no', 'deny'].includes(decision) ? 'denied' : 'allowed')
    return json({ resolved: bug === 'replies with text' ? 'yes' : true })
  }

  function stop(scope) {
    const turn = turns.find((one) => one.scope === scope && one.status === 'pending')
    if (turn && bug !== 'ignores Stop') end(turn, 'cancelled')
    return json({ stopped: true })
  }

  function pending(session) {
    if (bug === 'lists nothing') return []
    const own = turns.filter((turn) => turn.session === session && turn.status === 'pending')
    if (bug === 'lists the first frame') return own.map(({ frames }) => frames[0])
    if (bug === 'lists other arguments')
      return own.map((one) => ({ ...startOf(one), arguments: {} }))
    return own.map(startOf)
  }

  function history(query) {
    const turn = turns.findLast(({ session }) => session === query.get('session_id'))
    const { scope, frames, status } = turn
    if (!query.has('scope')) {
      return json({ turns: [{ scope, text: 'Go', frames, done: status !== 'pending' }] })
    }
    return stream(turn, bug === 'replays a new id' ? [startOf({ ...turn, id: 'new' })] : frames)
  }

  async function serve(request) {
    const { pathname, searchParams: query } = new URL(request.url)
    const [, id] = /^\/confirm\/\w+\/(.+)/.exec(pathname) ?? []
    const route = `${request.method} ${id ? pathname.slice(0, -id.length) : pathname}`
    if (route === 'POST /chat') return play(await request.json())
    if (route === 'POST /confirm') return answer(await request.json())
    if (route === 'GET /runs') return json(runs)
    if (bug === 'has no other route') return json({ detail: 'Not Found' }, 404)
    if (route === 'GET /chat') return history(query)
    if (route === 'DELETE /confirm/runs/') return stop(id)
    if (route === 'GET /confirm/pending') return json({ pending: pending(query.get('session_id')) })
    if (route === 'GET /confirm/rules') {
      return json({ rules: bug === 'lists bare rules' ? [{ id: 'a', covers: 'mail' }] : rules })
    }
    if (route !== 'DELETE /confirm/rules/') return json({ detail: 'Not Found' }, 404)
    rules = rules.filter((rule) => rule.id !== id)
    return json({ revoked: true })
  }

  return { serve, runs, turns, rules: () => rules }
}
