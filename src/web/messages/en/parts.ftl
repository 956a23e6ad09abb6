## Every page

meadhall = Meadhall
date-and-time = { DATETIME($time, dateStyle: "medium", timeStyle: "short") }
# A bold title, which a text follows.
lead-in = { $title }.
page-title = { $title } · Meadhall
home = Meadhall lobby
settings = Settings
loading = Laying the table…
new-release = A new release
cannot-open = This cannot be opened
upgraded = Meadhall has been upgraded since this tab was opened. Your games and works are kept.
back-to-lobby = Back to the lobby
try-again = Try again
load-release = Load the new release
close = Close
cancel = Cancel
link-damaged = This link is cut off or damaged. Ask for it again, and copy the whole of it.
link-too-large = This link holds too much: the limit is 1 MB.

## Settings

theme = Theme
as-the-device = As the device
theme-dark = Firelight (dark)
theme-light = Daylight (light)
others-pace = Pace of scenes and other players
pace-touch = Scenes wait for my touch
pace-slow = Slow
pace-steady = Steady
pace-brisk = Brisk
pace-instant = Instant, without scenes
motion = Motion
motion-reduced = Reduced
sounds = Sounds
auto-pass = Answer for me when there is one sensible answer
auto-pass-help = A quick pass may tell a watchful foe that your hand is no help.
ask-less = Also when a card would change nothing
ask-less-help = In Grendel, you are then not asked about a hindrance that leaves the foe the same spaces, nor about healing at full hits.

## Pieces of a table

die = Die showing { $face }
change = { SIGNED($by) }
meter = { $label }: { $shown } of { $most }
meter-at-most = { $label }: at most { $shown } of { $most }
card-now = Now:
cards = Cards
card = Card
cards-in-play = Cards in play
map = { $label }. The arrow keys move between its places.
zone-advice = Touch an outlined zone to magnify it
zoom-in = Zoom in
zoom-out = Zoom out
zoom-back = ← Back
overview = The whole map, or the action
choose = Choose
put-away = Put away: { $label }
with-news = with news

## Users' files

faults =
    { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
show-finding = Show
encoding =
    { $encoding ->
       *[windows-1252] Western European
        [windows-1250] Central European
        [windows-1251] Cyrillic
        [utf-16le] Unicode text
        [utf-16be] Unicode text
        [macintosh] Old Mac
        [windows-1253] Greek
        [windows-1254] Turkish
        [windows-1257] Baltic
        [windows-1255] Hebrew
        [windows-1256] Arabic
        [windows-874] Thai
        [shift_jis] Japanese
        [gb18030] Simplified Chinese
        [big5] Traditional Chinese
        [euc-kr] Korean
    } ({ $encoding })
not-a-text-file = This is not a text file, so it cannot be { FORM($file, "a") }.
which-encoding = Which of these reads right?
not-utf-8 = { $name } is not saved as UTF-8, so its encoding must be chosen. Here are words from it in each.
