import type { ReasonCode } from '../../core/reasons.ts'

/** Each reason in French. Model-translated, and not checked by a native speaker. */
export const reasons: Record<ReasonCode, string> = {
  "The server's policy denies this tool.": 'Cette application n’autorise pas cet outil.',
  "The server's policy denies this call.": 'Cette application n’autorise pas cet appel.',
  'The server\'s policy denies calls that match "{pattern}".':
    'Cette application n’autorise pas les appels tels que «\u00a0{pattern}\u00a0».',
  'The review denied it.': 'L’application a vérifié cet appel et l’a refusé.',
  'The review failed:': 'L’application n’a pas pu vérifier cela et l’a refusé par prudence.',
  'This tool is hidden in this run.': 'Cet outil n’est pas disponible ici.',
  'It needs approval, and this run has no approver.':
    'Une approbation est nécessaire, et personne ne peut être consulté ici.',
  'It needs approval, but the model call that made it runs inside another tool, where nobody can be asked.':
    'Une approbation est nécessaire, mais l’appel vient d’un autre outil, où personne ne peut être consulté.',
  'The user already denied this same call {times} times. Do not send it again.':
    'Ce même appel a déjà été refusé {times} fois.',
  'The user has blocked this tool for this session, so it did not run.':
    'Cet outil est bloqué dans cette discussion et n’a pas été exécuté.',
  "The user's rules kept changing while it was being checked.":
    'Les règles n’ont cessé de changer pendant le contrôle.',
  'Too many calls are waiting:': 'Trop d’appels sont en attente. Répondez d’abord à quelques-uns.',
  'The calls that are waiting are too large together:':
    'Les appels en attente sont trop volumineux au total. Répondez d’abord à quelques-uns.',
  'The arguments are larger than {limit}.': 'Cet appel est trop volumineux.',
  'The arguments nest deeper than {limit}.': 'Cet appel est trop complexe pour être vérifié.',
  'The arguments hold more objects and arrays than {limit}.':
    'Cet appel comporte trop d’éléments pour être vérifié.',
  'It was allowed, but was not used in time.': 'L’autorisation n’a pas été utilisée à temps.',
  'It was not answered.': 'Aucune réponse n’a été donnée.',
  "This tool now needs a second person's approval.":
    'Cet outil exige désormais l’approbation d’une autre personne.',
  'This tool now needs approval for every call.':
    'Cet outil exige désormais une approbation à chaque appel.',
  'This call now needs approval.': 'Cet appel exige désormais une approbation.',
  'The rule that allowed it was revoked.': 'La règle qui l’autorisait a été révoquée.',
  'The server process that was waiting for this call is gone.':
    'Le serveur a redémarré ou s’est arrêté pendant que cet appel attendait.',
  'The server has no record of this approval.': 'Le serveur n’a aucune trace de cette approbation.',
  'The store lost its record.': 'Le serveur a perdu la trace de cet appel.',
  'The approval store failed:': 'Le serveur n’a pas pu accéder à ses données.',
  'The request could not be shown:': 'La demande n’a pas pu être affichée\u00a0:',
  'The call was refused, so the tool did not run.':
    'L’appel a été rejeté, l’outil n’a donc pas été exécuté.',
  'The call was cancelled, so the tool did not run.':
    'L’appel a été annulé, l’outil n’a donc pas été exécuté.',
  'The approval expired, so the tool did not run.':
    'L’approbation a expiré, l’outil n’a donc pas été exécuté.',
  'It has not been approved yet.': 'L’approbation n’a pas encore été donnée.',
  'The call is not valid.': 'L’application n’a pas pu comprendre cet appel.',
  'The tool is no longer available, so it did not run.':
    'L’outil n’est plus disponible, il n’a donc pas été exécuté.',
  'The turn was stopped.': 'La réponse a été arrêtée.',
  'The turn ended first.': 'La réponse s’est terminée avant.',
  'The connection to the chat was closed.': 'La connexion à la discussion a été fermée.',
  'The server is shutting down.': 'Le serveur était en train de s’arrêter.',
  'The agent withdrew this call.': 'L’agent a retiré cet appel.',
  'It was withdrawn.': 'L’appel a été retiré.',
  'Who must approve it changed while it waited. Ask again.':
    'Les personnes qui doivent l’approuver ont changé pendant l’attente. Refaites la demande.',
  'A newer message took its place.': 'Un message plus récent l’a remplacé.',
  'The tool failed.': 'L’outil a échoué.',
  'Something went wrong on the server.': 'Un problème est survenu sur le serveur.',
  'The tool ran, but its result cannot be shown.':
    'L’outil a été exécuté, mais son résultat ne peut pas être affiché.',
  'You are not signed in.': 'Aucune session n’est ouverte.',
  'Only someone else, with the role {roles}, can allow this call.':
    'Seule une autre personne, avec le rôle {roles}, peut autoriser cet appel.',
  'This call cannot be remembered. Use allow_once.':
    'Cet appel ne peut pas être mémorisé. Autorisez-le une seule fois.',
  'The rule that allowed it is used up.': 'La règle qui l’a autorisé est épuisée.',
  'This answer takes no reach and no times.':
    'Cette réponse ne peut pas être mémorisée avec une portée ou un nombre de fois.',
  'reach must be "tool" or "exact", or name arguments once under any or upTo.':
    'Ce que la règle doit couvrir n’est pas clair.',
  'This call has no argument "{name}".':
    'Cet appel ne contient rien qui s’appelle «\u00a0{name}\u00a0».',
  '"{name}" and its limit must be numbers, and the limit 0 or more.':
    '«\u00a0{name}\u00a0» ne peut pas avoir cette limite. Une limite porte sur un nombre, et vaut 0 ou plus.',
  'This app does not let a rule for this tool reach that far.':
    'Cette application n’autorise pas une règle aussi large pour cet outil.',
  'times must be a whole number from 1 to {max}.':
    'Le nombre de fois doit être un entier de 1 à {max}.',
  'This chat has moved on. Reload it.': 'Cette discussion a avancé. Rechargez-la.',
  'The answer is for another tool or other arguments than the approval.':
    'Votre réponse ne correspond pas à l’appel en attente.',
  'The reason is longer than {limit}.':
    'Votre motif est trop long. Utilisez au plus {limit} caractères.',
  'The body is larger than {limit} allows.':
    'Votre réponse est trop volumineuse pour être envoyée.',
  'The edited arguments are not valid:': 'Vos modifications ne sont pas valides\u00a0:',
  'validate refused them': 'L’application n’accepte pas vos modifications.',
  'The edited arguments were refused.': 'Vos modifications ont été rejetées.',
  'The review denied them.': 'L’application a vérifié vos modifications et les a refusées.',
  "They would need a second person's approval.":
    'Avec vos modifications, il faudrait l’approbation d’une autre personne.',
  'A second person decides a call as it is.': 'Une autre personne décide de l’appel tel quel.',
  'This needs a value.': 'Il manque une valeur ici.',
  'The tool does not take this argument.': 'L’outil n’accepte pas ce champ.',
  'The tool does not take this value.': 'L’outil n’accepte pas cette valeur.',
  'This must be one of {values}.': 'La valeur doit être parmi {values}.',
  'This must be at least {limit}.': 'La valeur doit être d’au moins {limit}.',
  'This must be more than {limit}.': 'La valeur doit être supérieure à {limit}.',
  'This must be at most {limit}.': 'La valeur ne doit pas dépasser {limit}.',
  'This is too short.': 'C’est trop court.',
  'This is too long.': 'C’est trop long.',
  'This call cannot be edited.': 'Cet appel ne peut pas être modifié.',
  'The request is not valid.': 'Le serveur n’a pas compris la demande de cette application.',
  'No reply': 'Aucune réponse n’est arrivée.',
  'Malformed reply to GET {detail}.': 'La réponse du serveur n’a pas la forme attendue.',
  'The thread has moved on.': 'La discussion a avancé.',
  'The thread is busy.': 'La discussion est occupée.',
  'This chat cannot withdraw an earlier request, so it still waits.':
    'Cette discussion ne peut pas retirer une demande antérieure, qui reste donc en attente.',
  'The resumed run did not finish.': 'La réponse s’est interrompue avant la fin.',
  'An Allow may already have reached the server. Another answer could run a tool twice, so none is sent. If this chat stays stuck, start a new one.':
    'Une autorisation a peut-être déjà atteint le serveur. Une autre réponse pourrait exécuter un outil deux fois, donc aucune n’est envoyée. Si cette discussion reste bloquée, commencez-en une nouvelle.',
  'Two calls in this message share one id.':
    'Deux appels de ce message ne peuvent pas être distingués.',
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
  'This app cannot answer this request, only turn it down:':
    'Cette application ne peut pas répondre à cette demande, seulement la refuser\u00a0:',
  'The decision is unknown, or is not one that this request offers.':
    'Cet appel n’accepte pas cette réponse.',
  'The rules in "{key}" are ignored and left unchanged: {detail}.':
    'Les règles enregistrées dans ce navigateur sont illisibles. Elles sont ignorées et laissées telles quelles.',
  'A rule could not be stored, and ends on reload: {detail}.':
    'Une règle n’a pas pu être enregistrée et prendra fin au rechargement.',
  'A rule could not be removed, and returns on reload: {detail}.':
    'Une règle n’a pas pu être supprimée et reviendra au rechargement.',
}
