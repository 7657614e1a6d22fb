// The first release's own code, for tests in which it shares a store with today's.
export { createGate, memoryStore, redisStore, sqliteStore } from './fixtures/5c9d208/server.js'
