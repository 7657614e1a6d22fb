/** Ways in which a stored rule can be unreadable, and what the refusal must say of each. */
export const DAMAGED_RULES = [
  {
    name: 'newer',
    damage: (json: string) => json.replace('"v":2', '"v":3'),
    message: /rule \w+ has format 3/,
  },
  {
    name: 'cut short',
    damage: (json: string) => json.slice(0, -9),
    message: /rule \w+ is corrupt \(not JSON\)/,
  },
  {
    name: 'narrowed by an unknown field',
    damage: (json: string) => json.replace('"effect"', '"sesion":"chat-2","effect"'),
    message: /rule \w+ is corrupt \(.*sesion/,
  },
]
