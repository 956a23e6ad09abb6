## The workshop's first page

change-cards = Change the cards
my-cards = My cards
classics-blurb = Paint a map, arm the figures and set the goals.
build-fight = Build a fight
andor-blurb = Write the cards, the goals and the enemy, and learn whether it can be won.
write-legend = Write a legend
my-legend = My legend
grendel-blurb = Change any card, the track or the hits.
valhalla-blurb = Change the warriors, tactics, jarls and monsters.
not-stored = Not stored: export it before you close the page.
open-file = Open a file
or-start-from = Or start from:
open-as-read = Open it as it was read
work-deleted = That work has been deleted in another tab.
copy-of = { $name } (copy)
your-works = Your works
works-unreadable = This browser does not let the page read the works that it has stored.
no-works = None yet. What you make is kept in this browser.
delete-text = { $name } will be gone from this browser. Links that you have shared keep working.
untitled = Untitled
open-work = Open { $name }
open = Open
copy = Copy
delete = Delete
confirm-delete = Delete it?
workshop = Workshop

## Around an editor

no-such-work = No such work is kept in this browser. To pass one on, use Share.
# As in "2 faults and 1 warning".
findings = { $counted }.
no-faults = No faults.
clashed = Another tab has changed the same thing since, so that step is left as it is.
storage-refused = This browser will not store your work. Export it before you close the page.
deleted-elsewhere = This work was deleted in another tab, and is gone once you leave.
keep-it = Keep it
stored = Every change is kept.
storing = Storing…
undo = Undo
redo = Redo
export = Export
play = Play
test-in-lab = Test in the lab
share = Share
print = Print
share-by-link = Share by link
share-text = The whole { $file } is in this link, as it stands now. Whoever opens it can play it and keep a copy.
link-to-share = Link to share

## A work that somebody has shared

nothing-to-share = { $game } has no files to share.
a-file = { CAPITAL($file, "a") }
keep-a-copy = Keep a copy, and edit it
number-cell = { $column } { $value }
card-changes =
    { $rows ->
        [one] A card list of { $rows } row.
       *[other] A card list of { $rows } rows.
    } Beside the built-in one, it has { $changed } new or changed, and { $gone } left out.
without-cards = Without { $names }

## The grid of a card list

list-name = Name
find = Find
show-all = Show all
how-to-write = How to write a card
row = Row
copy-or-remove = Copy or remove
cell = { $card }: { $column }
copy-row = Copy { $card }
remove-row = Remove { $card }
no-row-found = No row has these words.
