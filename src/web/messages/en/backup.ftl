backup-offer = Back up or restore
backup-urged = This browser may delete what you keep here. Safari does so after seven days without a visit.
backup-file = backup
    .a = a backup
restored =
    Restored: { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $works ->
        [one] { $works } work
       *[other] { $works } works
    }.
restored-known = This browser had { $known } more already.
restored-key = Its key is in use here.
choose-key = Choose between its key and this browser’s
backup-lacks = The backup lacks your stored { $missing }: this browser does not let the page read them.
stored-games = games
stored-works = works
backup = Backup
backup-text = One file holds all your games on this device, your works, and the key to your games online. Keep it to yourself: whoever has it can play your seats.
save-backup = Save a backup
restore-backup = Restore a backup
restoring-adds = Restoring only adds. Nothing that is here now is changed.

## What can go wrong

from-a-backup = { $name } (from a backup)
will-not-store = This browser will not store it.
backup-not-json = This is not a Meadhall backup, or it is cut off: it is not complete JSON.
not-a-backup = This is not a Meadhall backup. A game’s record is imported in the lobby.
backup-too-new = This backup has format version { $version }. A newer Meadhall may open it.
backup-damaged = This backup is damaged: { $field } is missing or wrong.
game-not-restored = Game { $number }: { $why }
work-not-restored = Work { $number }: { $why }
entry-damaged = It is damaged.
