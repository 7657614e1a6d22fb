'use client'
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import type { Fault, ServerState } from 'mock-agent'
import { api } from '../api.ts'

const queryKey = ['demo-server']

async function callServer(init: RequestInit): Promise<ServerState> {
  const response = await fetch(api.serverUrl, init)
  if (!response.ok) throw new Error(`The server answered ${response.status}.`)
  return response.json()
}

/** What the server says it has executed, and the fault that it injects. */
export function useServerState(): {
  state?: ServerState
  unreachable: boolean
  setFault: (fault: Fault) => void
} {
  const client = useQueryClient()
  const query = useQuery({
    queryKey,
    queryFn: ({ signal }) => callServer({ signal }),
    refetchInterval: 500,
    retry: false,
  })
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
