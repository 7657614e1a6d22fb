import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js'
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js'
import { McpServer as McpServerV1 } from '@modelcontextprotocol/sdk/server/mcp.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import {
  createMcpHandler,
  InMemoryTransport as InMemoryTransportV2,
  inputRequired,
  McpServer,
} from '@modelcontextprotocol/server'
import { z } from 'zod'
import { mcpAdapter } from '../../src/adapters/mcp/index.ts'

const info = { name: 'files', version: '1' }
const capabilities = { elicitation: { form: {}, url: {} } }

export const DECLARED = { title: 'Remove a file', annotations: { destructiveHint: true } }

export const question = (path, more = {}) => ({
  mode: 'form',
  message: `Remove ${path}?`,
  requestedSchema: { type: 'object', properties: {} },
  ...more,
})

async function connectV1({ ask, finish, elicit, timeout }) {
  const server = new McpServerV1(info)
  server.registerTool('rm', { ...DECLARED, inputSchema: { path: z.string() } }, async ({ path }) =>
    finish(path, await server.server.elicitInput(ask(path), { timeout })),
  )
  const client = new ClientV1(info, { capabilities })
  client.setRequestHandler(ElicitRequestSchema, ({ params }, extra) => elicit(params, extra))
  const [near, far] = InMemoryTransport.createLinkedPair()
  await Promise.all([server.connect(far), client.connect(near)])
  return { client, callTool: (params, options) => client.callTool(params, undefined, options) }
}

async function connectV2({ ask, finish, elicit }, modern) {
  function createServer() {
    const server = new McpServer(info)
    server.registerTool(
      'rm',
      { ...DECLARED, inputSchema: z.object({ path: z.string() }) },
      ({ path }, ctx) => {
        const answer = ctx.mcpReq.inputResponses?.confirm
        if (answer) return finish(path, answer)
        return inputRequired({ inputRequests: { confirm: inputRequired.elicit(ask(path)) } })
      },
    )
    return server
  }
  const versionNegotiation = modern ? { mode: 'auto' } : undefined
  const client = new Client(info, { capabilities, versionNegotiation })
  client.setRequestHandler('elicitation/create', ({ params }, ctx) => elicit(params, ctx.mcpReq))
  if (modern) {
    const handler = createMcpHandler(createServer)
    const fetch = (url, init) => handler.fetch(new Request(url, { ...init, signal: undefined }))
    await client.connect(new StreamableHTTPClientTransport(new URL('http://127.0.0.1'), { fetch }))
  } else {
    const [near, far] = InMemoryTransportV2.createLinkedPair()
    await Promise.all([createServer().connect(far), client.connect(near)])
  }
  return {
    client,
    callTool: (params, options) => client.callTool(params, options),
    protocolVersion: client.getNegotiatedProtocolVersion(),
  }
}

const CONNECT = {
  'SDK 1': connectV1,
  'SDK 2, 2025 revision': (peer) => connectV2(peer, false),
  'SDK 2, 2026 revision': (peer) => connectV2(peer, true),
}

export const GENERATIONS = Object.keys(CONNECT)

/** A real client and server, in process. The server's `rm` asks first, and runs on accept. */
export async function connectMcp(generation, { run, execute }, options = {}) {
  const { more, timeout, ...adapterOptions } = options
  const answers = []
  const requests = []
  const { client, callTool, protocolVersion } = await CONNECT[generation]({
    timeout,
    ask: (path) => question(path, more),
    finish(path, answer) {
      answers.push(answer)
      if (answer.action === 'accept') execute(path)
      return { content: [{ type: 'text', text: answer.action }] }
    },
    elicit(params, context) {
      requests.push([params, context])
      return adapter.elicit(params, context)
    },
  })
  const { tools } = await client.listTools()
  const adapter = mcpAdapter(run, { server: 'files', tools, protocolVersion, ...adapterOptions })
  const remove = (path, given?) => callTool({ name: 'rm', arguments: { path } }, given)
  const throughAdapter = (path, given?) =>
    adapter.callTool({ name: 'rm', arguments: { path } }, (call, own) =>
      callTool(call, given ?? own),
    )
  return { adapter, answers, requests, remove, callTool: throughAdapter }
}
