import type { Sentence } from '../../react/labels/sentences.ts'

/** The fixed sentences in French. Model-translated, and not checked by a native speaker. */
export const sentences: Record<Sentence, string> = {
  "The server's policy denies this tool.": 'La stratégie du serveur interdit cet outil.',
  "The server's policy denies this call.": 'La stratégie du serveur interdit cet appel.',
  'The server\'s policy denies calls that match "{pattern}".':
    'La stratégie du serveur interdit les appels qui correspondent à «\u00a0{pattern}\u00a0».',
  'The review denied it.': 'La vérification l’a refusé.',
  'The review failed:': 'La vérification a échoué\u00a0:',
  'This tool is hidden in this run.': 'Cet outil est masqué pour cette exécution.',
  'It needs approval, and this run has no approver.':
    'Une approbation est nécessaire, et personne ne peut la donner pour cette exécution.',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    'Une approbation est nécessaire, mais l’appel vient d’un autre outil, où personne ne peut être consulté.',
  'The user already denied this same call {times} times. Do not send it again.':
    'Ce même appel a déjà été refusé {times} fois.',
  'The user has blocked this tool for this session, so it did not run.':
    'Cet outil est bloqué dans cette discussion et n’a pas été exécuté.',
  "The user's rules kept changing while it was being checked.":
    'Les règles n’ont cessé de changer pendant le contrôle.',
  'Too many calls are waiting:': 'Trop d’appels sont en attente\u00a0:',
  'The calls that are waiting are too large together:':
    'Les appels en attente sont trop volumineux au total\u00a0:',
  'The arguments are larger than {limit}.': 'Les arguments dépassent {limit}.',
  'The arguments nest deeper than {limit}.': 'L’imbrication des arguments dépasse {limit}.',
  'The arguments hold more objects and arrays than {limit}.':
    'Les arguments contiennent plus d’objets et de tableaux que {limit}.',
  'It was allowed, but was not used in time.': 'L’autorisation n’a pas été utilisée à temps.',
  'It was not answered.': 'Aucune réponse n’a été donnée.',
  "This tool now needs a second person's approval.":
    'Cet outil exige désormais l’approbation d’une autre personne.',
  'This tool now needs approval for every call.':
    'Cet outil exige désormais une approbation à chaque appel.',
  'This call now needs approval.': 'Cet appel exige désormais une approbation.',
  'The rule that allowed it was revoked.': 'La règle qui l’autorisait a été révoquée.',
  'The server process that was waiting for this call is gone.':
    'Le processus serveur qui attendait cet appel n’existe plus.',
  'The server has no record of this approval.': 'Le serveur n’a aucune trace de cette approbation.',
  'The store lost its record.': 'Le stockage a perdu son enregistrement.',
  'The approval store failed:': 'Le stockage des approbations a échoué\u00a0:',
  'The request could not be shown:': 'La demande n’a pas pu être affichée\u00a0:',
  'The call was refused, so the tool did not run.':
    'L’appel a été rejeté, l’outil n’a donc pas été exécuté.',
  'The call was cancelled, so the tool did not run.':
    'L’appel a été annulé, l’outil n’a donc pas été exécuté.',
  'The approval expired, so the tool did not run.':
    'L’approbation a expiré, l’outil n’a donc pas été exécuté.',
  'You are not signed in.': 'Aucune session n’est ouverte.',
  'Only someone else, with the role {roles}, can allow this call.':
    'Seule une autre personne, avec le rôle {roles}, peut autoriser cet appel.',
  'This call cannot be remembered. Use allow_once.':
    'Cet appel ne peut pas être mémorisé. Autorisez-le une seule fois.',
  'This chat has moved on. Reload it.': 'Cette discussion a avancé. Rechargez-la.',
  'The answer is for another tool or other arguments than the approval.':
    'La réponse vise un autre outil ou d’autres arguments que la demande.',
  'The reason is longer than {limit}.': 'Le motif dépasse {limit}.',
  'The body is larger than {limit} allows.': 'La réponse dépasse ce que permet {limit}.',
  'The edited arguments are not valid:': 'Les arguments modifiés ne sont pas valides\u00a0:',
  'validate refused them': 'l’application ne les accepte pas.',
  'The edited arguments were refused.': 'Les arguments modifiés ont été rejetés.',
  'The review denied them.': 'La vérification les a refusés.',
  "They would need a second person's approval.":
    'Ils exigeraient l’approbation d’une autre personne.',
  'A second person decides a call as it is.': 'Une autre personne décide de l’appel tel quel.',
  'No reply': 'Aucune réponse',
  'Malformed reply to GET {detail}.': 'La réponse du serveur n’a pas la forme attendue.',
  'The turn was stopped.': 'Le tour a été arrêté.',
  'The thread has moved on.': 'La discussion a avancé.',
  'The thread is busy.': 'La discussion est occupée.',
  'The resumed run did not finish.': 'L’exécution reprise ne s’est pas terminée.',
  'Two calls in this message share one id.': 'Deux appels de ce message ont le même identifiant.',
  'Nothing was sent: {tool} needs an answer.':
    'Rien n’a été envoyé\u00a0: {tool} attend une réponse.',
  'The edit was not sent: {path} must be of type {type}.':
    'La modification n’a pas été envoyée\u00a0: {path} doit être de type {type}.',
  'The edit was not sent: {path} must have "{name}".':
    'La modification n’a pas été envoyée\u00a0: {path} doit contenir «\u00a0{name}\u00a0».',
  'The edit was not sent: {path} must be one of {values}.':
    'La modification n’a pas été envoyée\u00a0: {path} doit valoir l’un de {values}.',
  'The edit was not sent: {path} is not an argument of this tool.':
    'La modification n’a pas été envoyée\u00a0: {path} n’est pas un argument de cet outil.',
  'Codex did not say what it would change, so this cannot be allowed.':
    'Codex n’a pas indiqué ce qu’il modifierait, cela ne peut donc pas être autorisé.',
  'The decision is unknown, or is not one that this request offers.':
    'La décision est inconnue, ou cette demande ne la propose pas.',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    'Les règles de «\u00a0{key}\u00a0» sont illisibles. Elles sont ignorées et laissées telles quelles.',
  'A rule could not be stored, and ends on reload: {detail}.':
    'Une règle n’a pas pu être enregistrée et prendra fin au rechargement.',
  'A rule could not be removed, and returns on reload: {detail}.':
    'Une règle n’a pas pu être supprimée et reviendra au rechargement.',
}
