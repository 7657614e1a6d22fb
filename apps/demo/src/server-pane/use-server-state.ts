'use client'
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import type { Fault, ServerState } from 'mock-agent'
import { useEffect } from 'react'
import type { ConfirmationStore } from 'tool-confirm'
import { api } from '../api.ts'

const queryKey = ['demo-server']

async function callServer(init: RequestInit): Promise<ServerState> {
  const response = await fetch(api.serverUrl, init)
  if (!response.ok) throw new Error(`The server answered ${response.status}.`)
  return response.json()
}

/** What the server says it has executed, and the fault that it injects. */
export function useServerState(store: ConfirmationStore): {
  state?: ServerState
  unreachable: boolean
  setFault: (fault: Fault) => void
} {
  const client = useQueryClient()
  const query = useQuery({
    queryKey,
    queryFn: ({ signal }) => callServer({ signal }),
    refetchInterval: 1000,
    retry: false,
  })
  // The list must not lag behind a card that says that its tool has run.
  useEffect(
    () =>
      store.watch((ref) => {
        const { execution = 'running' } = store.get(ref) ?? {}
        if (execution !== 'running') void client.invalidateQueries({ queryKey })
      }),
    [store, client],
  )
  // A browser says when its network is back, and the kit then tries again at once.
  const isOffline = query.data?.fault === 'offline'
  useEffect(
    () => (isOffline ? () => void dispatchEvent(new Event('online')) : undefined),
    [isOffline],
  )
  const { mutate } = useMutation({
    networkMode: 'always',
    mutationFn: (fault: Fault) =>
      callServer({
        method: 'PUT',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ fault }),
      }),
    onSettled: () => client.invalidateQueries({ queryKey }),
  })
  return { state: query.data, unreachable: query.isError, setFault: mutate }
}
