interface Figures {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
}

export function statFigures({ played, won, streak, bestStreak }: Figures): [name: string, figure: string][] {
  return [
    ["Played", `${played}`],
    ["Win rate", `${played && Math.round((100 * won) / played)}%`],
    ["Daily streak", `${streak}`],
    ["Best streak", `${bestStreak}`],
  ];
}
