import type { Language } from '../language.ts';

export const FRENCH: Language = {
  mainNoun: 'first',
  secrets: `mot|phrase de passe, phrase secrète, phrase de récupération, clé|clef secrète|privée|api|d’api|d’accès,
    clé de chiffrement|récupération|l’api,
    code de vérification|sécurité|confirmation|validation|récupération|secours|connexion,
    code secret|confidentiel|d’authentification, code à usage unique, cryptogramme,
    jeton d’accès|d’api|api|d’authentification, secret du? client, numéro|nº de? la|votre? carte bancaire|bleue,
    numéro|nº de? la|votre? carte de crédit|paiement`,
  plainSecrets: 'numéro|nº de? la|votre? carte, carte bancaire, carte de crédit, jeton',
  codes: 'code, code d’accès|d’activation',
  signs: 'chiffres|courriel|d’authentification|texto',
  deliveries: 'envoyé|reçu|transmis',
  requests: 'saisissez|saisir|entrez|entrer|tapez|retapez|renseignez|indiquez|confirmez|confirmer|répétez|collez',
  negations: 'jamais|pas|oublié',
  topics: 'nom|indice|libellé|longueur|rechercher|recherche|recevoir|enverrons',
  ordinary: `postal|réduction|promotionnel|cadeau|pays|commande|suivi|colis|facture|réservation|référence|série|produit|barres|fidélité|bibliothèque|identité|vitale|parrainage|étudiant`,
  numbers: 'numéro|identifiant',
  cards: 'carte|paiement|bancaire',
  links: 'de|du|des|pour|par|sur|dans|que|qui|au|avec|affiché|généré',
  fillers: 'veuillez|le|la|un|une|votre|ton|vous|nous|avons|nouveau|nouvelle|ancien|actuel|actuelle|ici|quatre',
};
