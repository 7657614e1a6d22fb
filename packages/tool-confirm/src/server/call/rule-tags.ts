export * from '../ledger/rule-tags.ts'
