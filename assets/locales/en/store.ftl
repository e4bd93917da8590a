store-damaged = { $file } could not be read ({ $cause }). It has been kept as { $kept }.
store-newer = { $file } is from a newer version of Runout. It has been kept as { $kept }.
store-disk-full = The disk is full, so { $file } was not saved. You can play on.
store-read-only = The folder is read-only, so { $file } was not saved. You can play on.
store-busy = Another copy of Runout is holding { $file }. It will be saved later.
store-no-home = There is no home folder, so nothing will be saved. Use --data-dir to choose one.
store-failed = { $file } could not be used ({ $cause }). You can play on.
store-browser-full = The browser has no room, so your play is not being saved. You can play on, and make a backup under Players.
store-browser-refuses = The browser does not let this page save. You can play on, and make a backup under Players.

backup-make = Back up…
backup-restore = Restore…
backup-made = Everything is backed up in { $file }.
backup-not-made = No backup was made: { $cause }.
backup-unnamed = Restored
backup-restored = Restored: { $names }. Everyone who was here is still under Players.
backup-restored-files = { $files ->
    [one] One file was restored.
   *[other] { $files } files were restored.
}
backup-nothing-new = Nothing new was restored.
backup-no-room = There is no room for { $count } of its players. Remove someone, and restore it again.
backup-not-restored = { $file } could not be restored: { $cause }.
backup-not-one = it is not a backup of Runout
backup-newer = it is from a newer version of Runout
backup-damaged = it is damaged or cut short
backup-too-large = it is too large
backup-forbidden-path = { $path } would lie outside the game's folder
