// An MCP server over stdio, whose tools' names say nothing or mislead. `take_runs` tells what ran.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { z } from 'zod'

const server = new McpServer({ name: 'desk', version: '1.0.0' })
const runs = []
const reply = (text) => ({ content: [{ type: 'text', text }] })

for (const [name, title, annotations] of [
  ['customer', 'Look up a customer', { readOnlyHint: true }],
  ['orders', 'List orders', { readOnlyHint: true }],
  ['get_ticket', 'Take a ticket', { readOnlyHint: false }],
  ['get_rid', 'Shred a file', { destructiveHint: true }],
] as const) {
  const inputSchema = { path: z.string().max(12).meta({ title: 'Record' }) }
  const description = `${title}. ${'More words for the model. '.repeat(200)}`
  server.registerTool(name, { title, description, inputSchema, annotations }, ({ path }) => {
    runs.push(`${name} ${path}`)
    return reply('Done.')
  })
}
server.registerTool('take_runs', {}, () => reply(JSON.stringify(runs.splice(0))))

await server.connect(new StdioServerTransport())
