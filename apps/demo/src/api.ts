const urlOf = (route: string): string => new URL(`api/${route}`, location.href).pathname

/** The backend's routes. They sit beside the page, so the demo works under any path. */
export const api = {
  chatUrl: urlOf('chat'),
  confirmUrl: urlOf('tool-confirm'),
  serverUrl: urlOf('server'),
}

/** Whether the backend is a Node process, which outlives this page, and not a mock inside it. */
export const hasRealServer = import.meta.env.MODE === 'server'
