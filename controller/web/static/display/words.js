import { translator } from "../shared/language.js";

export const words = {
  progressive: ["Progressive jackpot", "Jackpot progressivo"],
  jackpot_offline: ["Jackpot unavailable", "Jackpot indisponível"],
  raise_pays: ["Raise pays", "A aposta paga"],
  pair_or_less: ["Pair or less", "Par ou menos"],
  jackpot_pays: ["Jackpot pays", "O jackpot paga"],
  recent: ["Recent winners", "Últimos prémios"],
  no_hits: ["None yet", "Ainda nenhum"],
  limits: ["Ante {min} to {max}", "Ante de {min} a {max}"],
  fixed: ["Ante {ante}", "Ante {ante}"],
  jackpot_bet: ["Jackpot bet {bet}", "Aposta de jackpot {bet}"],
  cap: ["Raise wins up to {cap}", "A aposta paga até {cap}"],
  responsible: [
    "Play for fun, and within your means. Ask us if you would like help.",
    "Jogue com moderação. Se precisar de ajuda, fale connosco.",
  ],
  simulation: ["Simulation", "Simulação"],
  "call.betting": ["Place your bets", "Façam as vossas apostas"],
  "call.dealing": ["No more bets", "Apostas fechadas"],
  "call.deciding": ["Raise or fold", "Apostar ou desistir"],
  "call.held": ["Play is paused", "Jogo suspenso"],
  "call.service": ["One moment, please", "Um momento, por favor"],
  "call.closed": ["Table closed", "Mesa fechada"],
  needs: ["Dealer needs ace-king or better", "A banca joga com ás-rei ou melhor"],
  dealer_shows: ["Dealer shows", "Carta da banca"],
  was_void: ["The last round was void", "A última jogada foi anulada"],
  playing: ["Playing", "Em jogo"],
  raised: ["Raised", "Apostou"],
  winner: ["Jackpot winner", "Prémio de jackpot"],
  unpriced: ["Amount to follow", "Valor a apurar"],
};

export const t = translator(words);
