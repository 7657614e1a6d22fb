// An MCP server with one tool, which makes an empty file at the path that it is given.
import { writeFileSync } from 'node:fs'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { z } from 'zod'

const server = new McpServer({ name: 'files', version: '1' })
const config = {
  description: 'Makes a marker.',
  inputSchema: { path: z.string() },
  annotations: { readOnlyHint: false, destructiveHint: true },
}
server.registerTool('mark', config, ({ path }) => {
  writeFileSync(path, '')
  return { content: [{ type: 'text', text: 'marked' }] }
})
await server.connect(new StdioServerTransport())
