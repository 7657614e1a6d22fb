import type { IncomingMessage, Server } from 'node:http'
import { createInterface } from 'node:readline'
import { type WebSocket, WebSocketServer } from 'ws'
import { type AgentChoice, startAgent } from './agent-process.ts'

/** Any site can open a WebSocket to loopback, and whoever holds this one can allow a command. */
function isOwnPage({ headers, socket }: IncomingMessage): boolean {
  return ['127.0.0.1', 'localhost'].some(
    (host) => headers.origin === `http://${host}:${socket.localPort}`,
  )
}

/** A message on the socket is a line on the agent's stdio. Either one's end ends the other. */
function relay(page: WebSocket, choice: AgentChoice): void {
  const agent = startAgent(choice)
  createInterface(agent.stdout).on('line', (line) => page.send(line))
  page.on('message', (message: Buffer) => agent.stdin.write(`${message.toString()}\n`))
  page.on('close', () => {
    agent.stdin.end()
    agent.kill()
  })
  agent.on('close', () => page.close())
  for (const end of [page, agent, agent.stdin]) end.on('error', () => page.close())
}

/** Gives each page that connects to `/agent` an agent process of its own. */
export function bridgeAgent(server: Server, choice: AgentChoice): void {
  const sockets = new WebSocketServer({ noServer: true })
  server.on('upgrade', (request, socket, head) => {
    if (request.url !== '/agent') return
    if (isOwnPage(request))
      sockets.handleUpgrade(request, socket, head, (page) => relay(page, choice))
    else socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
}
