// Our own set, not the published one, in the format in which anybody can write theirs.
export const OUR_CARDS = `kind,name,copies,clan,strength,weapons,glory,cost,effects
warrior,Bear Cub,3,bear,2,axe,1,,kin 1 + offering 3
warrior,Hall Guard,3,bear,2,shield,1,,defence 1
warrior,Berserker,3,bear,4,axe axe,3,,attack 2
warrior,Housecarl,3,bear,4,axe shield,2,,kin 1
warrior,Troll-Wrestler,3,bear,4,axe sword,2,,giant-slayer 2
warrior,Bear Champion,2,bear,7,axe sword shield,4,,
warrior,Young Raider,3,wolf,2,sword,1,,attack 1
warrior,Pack Runner,3,wolf,2,spear,1,,kin 1
warrior,Wolfskin,3,wolf,4,sword sword,3,,kin 2
warrior,Outlaw,3,wolf,4,sword bow,2,,lone 2
warrior,Sea Reaver,3,wolf,4,sword spear,2,,attack 1
warrior,Wolf Champion,2,wolf,7,sword spear axe,4,,
warrior,Lookout,3,raven,2,bow,1,,defence 1
warrior,Fowler,3,raven,2,bow,1,,giant-slayer 2
warrior,Keen-Eye,3,raven,4,bow bow,3,,outnumbered 3
warrior,Rune-Carver,3,raven,3,bow shield,3,,
warrior,Valkyrie,3,raven,4,bow spear,2,,kin 1
warrior,Raven Champion,2,raven,7,bow spear sword,4,,
warrior,Farmhand,3,boar,2,spear,1,,outnumbered 2 + offering 3
warrior,Shield-Boy,3,boar,2,shield,1,,kin 1
warrior,Shieldmaiden,3,boar,4,shield shield,3,,defence 2
warrior,Spear Wall,3,boar,4,spear shield,2,,defence 1
warrior,Boar Hunter,3,boar,4,spear axe,2,,lone 2
warrior,Boar Champion,2,boar,7,spear shield bow,4,,
warrior,Rime Thrall,4,frost giants,3,axe,0,,offering 4
warrior,Ice Hurler,4,frost giants,6,spear spear,2,,
warrior,Mountain Jotun,4,frost giants,9,axe axe shield,4,,
tactic,War Cry,6,,,,,,strength 2
tactic,Boar's Snout,5,,,,,,attack 3
tactic,Shield Wall,5,,,,,,defence 3
tactic,Raven Banner,5,,,,,,rally 1
tactic,Norns' Favour,5,,,,,,reroll 2
tactic,Spare Blade,6,,,,,,turn 1
tactic,Fresh Arms,5,,,,,,die 2
tactic,Odin's Eye,3,,,,,,strength 1 + turn 1
jarl,The Red Jarl,1,,,,,,attack 3 + defence 4
jarl,The Grey Jarl,1,,,,,,defence 3 + reroll 1
jarl,The Lucky Jarl,1,,,,,,reroll 2 + defence 1
jarl,The Rich Jarl,1,,,,,,die 1 + defence 2
jarl,The Sea Jarl,1,,,,,,plunder 1 + turn 1
jarl,The Hearth Jarl,1,,,,,,defence 4 + rally 1
jarl,The Cunning Jarl,1,,,,,,turn 1 + sight 2
jarl,The Banner Jarl,1,,,,,,strength 3 + sight 1
monster,Draugr,1,,,,,0,strength 3
monster,Huldra,1,,,,,0,turn 2
monster,Hraesvelg,1,,,,,0,reroll 2 + die 1
monster,Garm,1,,,,,0,defence 5
monster,Kraken,1,,,,,1,attack 5 + die 1
monster,Lindworm,1,,,,,1,rally 2 + turn 1
`;
