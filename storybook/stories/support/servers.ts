import { http } from 'msw'
import { type SetupWorker, setupWorker } from 'msw/browser'

/** What answers a story's requests below `/api`. */
export type Server = (request: Request) => Response | Promise<Response>

const servers = new Map<string, Server>()
let latest: Server | undefined
let worker: Promise<SetupWorker> | undefined

/**
 * Gives a story its server. A docs page runs all its stories at once, so each is reached at
 * `/<story id>/api`. A plain `/api` reaches the one that started last.
 */
export function serve(storyId: string, server: Server): void {
  servers.set(storyId, server)
  latest = server
}

function dispatch({ request }: { request: Request }): ReturnType<Server> | undefined {
  const [, storyId = ''] = new URL(request.url).pathname.split('/')
  return (servers.get(storyId) ?? latest)?.(request)
}

async function start(): Promise<SetupWorker> {
  const started = setupWorker(http.all('/api/*', dispatch), http.all('/:story/api/*', dispatch))
  await started.start({
    // Beside the page, since the published site lives below a path.
    serviceWorker: { url: new URL('mockServiceWorker.js', location.href).pathname },
    quiet: true,
    onUnhandledFrame: 'bypass',
  })
  return started
}

/** The page's one service worker. */
export function startWorker(): Promise<SetupWorker> {
  return (worker ??= start())
}
