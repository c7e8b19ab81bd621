saved = Saved
saved-none = Nothing yet. Whatever you play is saved here, on this device.
saved-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
saved-earlier = An earlier version
saved-more = Show more ({ $count } left)
saved-remove = Remove from the list
saved-removed = Removed.
saved-put-back = Put it back

backup = Back up
restore = Restore
backup-help = A browser may clear what is saved here. A backup is one file with your work on every page.
restored = { $games ->
        [0] Restored. All the games in that file were here already.
        [one] Restored: 1 game was added, on its own page.
       *[other] Restored: { $games } games were added, each on its own page.
    }

fault-storage-denied = This browser does not let the page save anything. Your work lasts until the page is closed or reloaded; to keep it, keep the link or make a backup.
fault-storage-full = The browser’s storage is full, so your latest work is not saved. Remove some saved games to make room, or make a backup.
fault-storage-damaged = Something saved here is damaged, or was saved by a newer release. It has been left untouched.
fault-file-not-kept = The browser would not store this file, so the list will close if the page is reloaded.
fault-backup-foreign = That file is not a backup made by Quay Lui. Nothing was changed.
fault-backup-newer = That backup was made by a newer release. Reload the page and try again.
fault-backup-damaged = That backup is cut short or has been edited. Nothing was changed.
