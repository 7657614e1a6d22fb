/**
 * Sends the window an event. SWR, which `@ai-sdk/react` loads, hands `focus` and `online` events to
 * `setTimeout` as their delay, and Node warns of a delay that is not a number.
 */
export function fire(type) {
  dispatchEvent(Object.assign(new Event(type), { valueOf: () => 0 }))
}
