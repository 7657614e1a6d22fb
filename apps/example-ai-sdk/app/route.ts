import { redirect } from 'next/navigation'

/** Each visit starts a chat with an address of its own, which a second tab can open. */
export function GET(): never {
  redirect(`/${crypto.randomUUID()}`)
}
