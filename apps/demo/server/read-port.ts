/** The port in `PORT`, or 5173. With 0 the system picks a free one. */
export function readPort(): number {
  const text = process.env.PORT?.trim() || '5173'
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new Error(`PORT is "${text}". It must be a number from 0 to 65535.`)
}
