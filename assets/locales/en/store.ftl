store-damaged = { $file } could not be read ({ $cause }). It has been kept as { $kept }.
store-newer = { $file } is from a newer version of Runout. It has been kept as { $kept }.
store-disk-full = The disk is full, so { $file } was not saved. You can play on.
store-read-only = The folder is read-only, so { $file } was not saved. You can play on.
store-busy = Another copy of Runout is holding { $file }. It will be saved later.
store-no-home = There is no home folder, so nothing will be saved. Use --data-dir to choose one.
store-failed = { $file } could not be used ({ $cause }). You can play on.
