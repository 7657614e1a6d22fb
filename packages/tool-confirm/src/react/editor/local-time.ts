/** The date and the time of day at an offset from UTC, with seconds. */
function clockAt(moment: Date, offsetMinutes: number): string {
  return new Date(moment.getTime() + offsetMinutes * 60_000).toISOString().slice(0, -1)
}

/** A moment as a `datetime-local` box spells it, in the viewer's zone. */
export function localText(moment: Date): string {
  return clockAt(moment, -moment.getTimezoneOffset()).slice(0, moment.getSeconds() ? 19 : 16)
}

/** A moment at the offset of the time that it replaces, since a tool may read the clock off it. */
export function zonedText(moment: Date, replaced: unknown): string {
  const [zone = 'Z', sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(String(replaced)) ?? []
  const offset = sign ? Number(sign + hours) * 60 + Number(sign + minutes) : 0
  return clockAt(moment, offset).replace('.000', '') + zone
}
