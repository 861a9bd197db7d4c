import type { Language } from '../language.ts';

export const PORTUGUESE: Language = {
  mainNoun: 'first',
  secrets: `senha, palavra-passe, chave secreta|privada|api, chave de|da api|acesso|recuperação|criptografia,
    código de verificação|segurança|autenticação|confirmação|recuperação|validação,
    código de uso|utilização único|única, token de|da acesso|api|autenticação, segredo do cliente,
    frase de recuperação, número|nº do|de seu? cartão de crédito|débito`,
  plainSecrets: 'número|nº do|de? seu? cartão, cartão de crédito|débito, segredo',
  codes: 'código, código de acesso|ativação',
  signs: 'dígitos|autenticador, mensagem de texto',
  deliveries: 'enviado|enviamos|recebido|recebeu',
  requests: 'digite|insira|informe|introduza|inserir|digitar|confirme|repita|cole',
  negations: 'não|nunca|esqueceu|esqueci',
  topics: 'nome|dica|lembrete|descrição|tamanho|validade|pesquisar|pesquisa|busca|receber',
  ordinary: `cep|desconto|cupom|cupão|presente|encomenda|rastreio|rastreamento|fatura|produto|fidelidade|cidadão|convite|cpf|cnpj`,
  numbers: 'número',
  cards: 'cartão|pagamento',
  links: 'de|do|da|para|por|pelo|em|no|na|com|que|ao',
  fillers: 'o|a|um|uma|seu|sua|você|nova|novo|atual|antiga|novamente|aqui|confirmação',
};
