## The games

grendel = Grendel & Beowulf
grendel-blurb = Hero and monster stalk each other from the hall to the pit, with one deck between them.
grendel-players = 2 players · 15 min
classics = Classics Simulated
classics-blurb = Eleven fights on hexes, from Heorot to Troy, where footwork and spells decide.
classics-players = 1–2 players · 15 min
learn-magic = Learn magic
tavern-turmoil = Tavern Turmoil
tavern-turmoil-blurb = A legend of Andor. Cure the innkeeper, mend her tavern and find out who put the Troll up to it.
tavern-turmoil-players = 1–6 players, together · 90 min
valhalla = Valhalla
valhalla-blurb = Arm your warriors with the dice and send them to glory, while Fenrir changes sides.
valhalla-players = 2–6 players · 25 min
andor = Legends of Andor
andor-blurb = Learn Andor in a short first legend, raise a drowned bell, or play a legend that you have written.
andor-players = 1–6 players, together · 20–90 min

## The lobby

welcome = Games out of myth, with every rule kept for you. Take a seat by the fire.
waiting-for-you = Waiting for you
you-play = You play { $sides }
last-played = Last played { $time }
play-game = Play { $title }
learn-game = Learn { $title }
lab-for-game = Lab for { $title }
play = Play
learn = Learn
lab = Lab
workshop = Workshop
workshop-blurb = Stage a battle, write a legend or change a card, and let the lab find the balance.
credits = Meadhall is unofficial. Pictures by Lorc, Delapouite and others of { $site }, CC BY 3.0.

## Saved games

saved-games = Games on this device
storage-blocked = This browser blocks storage. You can play, but games are not saved.
no-saved-games = None yet. Each game is saved here as you play it.
under-way-with-moves =
    { $moves ->
        [one] Under way, { $moves } move
       *[other] Under way, { $moves } moves
    }
continue = Continue
replay = Replay
delete = Delete
import-record = Import a record
delete-game = Delete this game?
delete-game-text = It cannot be brought back, unless you have exported its record.
no-such-save = No such game is saved on this device.

## Setting up a game

with = With
without = Without
with-file = With { $name }
your-own-file = your own { $file }
work-deleted = That work has been deleted in another tab.
remove-file = Remove { $name }
from-workshop = From your workshop
from-workshop-choose = From your workshop…
untitled = Untitled
use-own-file = Use your own { $file }
make-one = Make one in the workshop
mend-in-grid = Mend it in the grid
mend-in-workshop = Mend it in the workshop
person-here = A person here
friend-online = A friend, online
seats-of =
    { $seats ->
        [one] { $player }
       *[other] { $player } ×{ $seats }
    }
name-first = Give your name first.
who-plays = Who plays
real-dice = Roll real dice
real-dice-help = Once the game is set up, the page asks what you rolled.
online = Online
mend-file-first = Mend or remove the file first.
begin = Begin
