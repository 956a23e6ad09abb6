## A player's key

key-file = Open this link to get your Meadhall seats back:
your-key = Your key
key-text = This link holds all your seats on this server, now and later. Open or scan it on another device to play there too.
key-keep = Keep a copy.
key-why = A browser may clear its storage. Show the link to nobody.
key-link = Link with your key
save-as-file = Save as a file
key-saved = Saved.
have-a-copy = I have a copy
earlier-key = Go back to an earlier key
earlier-key-numbered = Go back to an earlier key ({ $number })
no-whole-key = There is no whole key in this. Its link ends in “key_” and 32 or more letters and digits.
get-seats-back = Get your seats back
key-field = The link with your key
key-field-help = Any device on which you have played shows it under “Your key”. Without it, ask the server’s host for a new link to your seat.
use-key = Use this key
open-key-entry = Get your seats back…

## A link with another key, or with a seat

key-cut-off = This link does not hold a whole key. Was a part of it cut off?
another-key = Another key
key-holdings =
    { $games ->
        [0] no games on this server
        [one] { $games } game
       *[other] { $games } games
    }{ COUNT($names) ->
        [0] { "" }
       *[other] , played as { $names }
    }
offered-key = The key in this link holds { key-holdings }.
present-key = This browser has another, which holds { key-holdings }.
join-keys = Both are mine: join them
join-keys-help = Whoever has this link can then play all these games.
use-offered-key = Use the key in the link
present-key-kept = The present key is kept, and “Your key” in the lobby leads back to it.
leave-keys = Leave everything as it is
another-seat = Another seat
seat-of-another = This link holds the seat of { $holder }. You have a seat of your own at that table.
go-to-own-seat = Go to my own seat
play-both = Play both, and see the secrets of both
