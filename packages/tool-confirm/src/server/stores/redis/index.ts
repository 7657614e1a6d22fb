export { redisStore } from './redis-store.ts'
