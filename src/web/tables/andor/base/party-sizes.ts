export const PARTIES = { 2: '2 heroes', 3: '3 heroes', 4: '4 heroes', 5: '5 heroes', 6: '6 heroes' };
