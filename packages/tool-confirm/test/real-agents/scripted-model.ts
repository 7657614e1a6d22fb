import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 }

function responsesEvents(call, id) {
  const item = call
    ? {
        type: 'function_call',
        call_id: id,
        ...call,
        args: undefined,
        arguments: JSON.stringify(call.args),
      }
    : { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text: 'done' }] }
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id, usage } },
  ]
}

function messagesEvents(call, id) {
  const [content_block, delta] = call
    ? [
        { type: 'tool_use', id, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.args) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: 'done' },
      ]
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', usage }
  return [
    { type: 'message_start', message: { ...message, content: [] } },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]
}

function geminiEvents(call) {
  const parts = [call ? { functionCall: call } : { text: 'done' }]
  return [{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }]
}

/** Each API's route, how a tool's result is marked in a request, and the events of a reply. */
const APIS = [
  { route: /\/v1\/responses$/, result: '"type":"function_call_output"', events: responsesEvents },
  { route: /\/v1\/messages(\?|$)/, result: '"type":"tool_result"', events: messagesEvents },
  { route: /:streamGenerateContent/, result: '"functionResponse":', events: geminiEvents },
]

/**
 * A model on loopback that makes the scripted calls one by one, and then says "done". It finds its
 * place by the results in the request, so a side request cannot take a step.
 */
export async function startModel() {
  let calls = []
  let requests = []
  let replies = 0

  async function reply(request, response) {
    const body = await text(request)
    const api = APIS.find(({ route }) => route.test(request.url))
    if (!api) return response.writeHead(404).end()
    const hasTools = JSON.parse(body).tools?.length > 0
    if (hasTools) requests.push(body)
    const call = hasTools ? calls[body.split(api.result).length - 1] : undefined
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of api.events(call, `call_${++replies}`)) {
      if (event.type) response.write(`event: ${event.type}\n`)
      response.write(`data: ${JSON.stringify(event)}\n\n`)
    }
    return response.end()
  }

  const server = createServer((request, response) => void reply(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Sets the calls, each `{ name, args }`, for the next conversation. */
    script(next) {
      calls = next
      requests = []
    },
    /** The text of each request since then. */
    requests: () => requests,
    close: () => server.close().closeAllConnections(),
  }
}
