import type { Client, ElicitRequest, ElicitResult } from '@modelcontextprotocol/client'
import type { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js'
import * as v1 from '@modelcontextprotocol/sdk/types.js'
import { expectTypeOf } from 'vitest'
import type { ConfirmationRun } from '../../core/index.ts'
import type { McpReply } from '../shared/requests/elicitation.ts'
import { mcpAdapter, type McpElicitation } from './index.ts'

declare const run: ConfirmationRun
declare const client: Client
declare const clientV1: ClientV1
declare const showForm: (params: ElicitRequest['params']) => Promise<ElicitResult>

type ReadFields = Exclude<keyof McpElicitation, 'serverName' | 'environmentId'>

expectTypeOf<ReadFields>().toExtend<keyof v1.ElicitRequestFormParams>()
expectTypeOf<v1.ElicitRequest['params']>().toExtend<McpElicitation>()
expectTypeOf<ElicitRequest['params']>().toExtend<McpElicitation>()
expectTypeOf<v1.ElicitResult>().toExtend<McpReply>()

clientV1.setRequestHandler(v1.ElicitRequestSchema, ({ params }, extra) =>
  mcpAdapter(run).elicit(params, extra),
)

const protocolVersion = client.getNegotiatedProtocolVersion()
client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) =>
  mcpAdapter(run, { protocolVersion, other: showForm }).elicit(params, mcpReq),
)

const mcp = mcpAdapter(run, { tools: (await client.listTools()).tools })
const rm = { name: 'rm', arguments: { path: 'a.txt' } }
void mcp.callTool(rm, (call, options) => client.callTool(call, options))
mcpAdapter(run, { tools: (await clientV1.listTools()).tools })
void mcp.callTool(rm, (call, options) => clientV1.callTool(call, undefined, options))
